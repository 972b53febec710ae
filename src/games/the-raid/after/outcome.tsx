import { Copy, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { copyText } from '../../../ui/share';
import type { Play } from '../../game';
import { sideHue } from '../table/look';
import { ApplyRewards } from './apply-rewards';
import { BoxList } from './box-list';
import { GangCard } from './gang-rewards';
import { sheetText } from './sheet-text';
import { useReveal } from './use-reveal';

/** The Victory Points line by line, then the reward sheet. After a declared result the boxes are still to be opened. */
export function Outcome({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const reveal = useReveal(play);
  return (
    <>
      <BoxList view={view} />
      {view.step === 'sealed' && view.boxes.length > 0 && (
        <Button look="primary" large onClick={reveal.run}>
          <LockOpen size={22} /> {reveal.label}
        </Button>
      )}
      {reveal.sheet}
      {view.rewards && (
        <>
          {view.rewards.map((rewards, seat) => (
            <div key={seat} style={sideHue(view, seat)}>
              <GangCard play={play} rewards={rewards} seat={seat} />
            </div>
          ))}
          {view.campaign && !play.sample && <ApplyRewards play={play} />}
          <Button onClick={() => void copyText(sheetText(view))}>
            <Copy size={18} /> Copy the sheet as text
          </Button>
        </>
      )}
    </>
  );
}
