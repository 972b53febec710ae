import { Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { enemiesOf, rewardsTaken } from '../../../../machines/the-raid';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Button } from '../../../ui/button';
import { copyText } from '../../../ui/share';
import { FinishedSequence } from '../post-battle/outcomes';
import { Awards } from '../table/awards';
import { sideHue } from '../table/look';
import { ownFirst } from '../table/own-phone';
import type { PlayProps } from '../table/props';
import { creditQuestion } from '../wording/prompts';
import { sheetText } from '../wording/rewards';
import { BoxList } from './box-list';
import { GangCard } from './gang-rewards';
import { SheetStatus, useSavedGangs } from './sheet-status';
import { Stake } from './stake';
import { WhoEarned } from './who-earned';

/** An Out of Action that nobody was credited with at the table can still earn its XP. */
function Credit({ play, index }: PlayProps & { index: number }): JSX.Element {
  const { view } = play;
  const victim = at(view.fighters, index);
  const answers = [...enemiesOf(view.fighters, victim), { index: null, name: 'Nobody' }];
  return (
    <Question text={creditQuestion(victim.name)} class="rounded-3xl bg-surface p-4" style={sideHue(view, victim.seat)}>
      {answers.map(({ index: by, name }) => (
        <Key key={by} caption={name} class="basis-[5em]!" onClick={() => play.submit({ type: 'credit', index, by })} />
      ))}
    </Question>
  );
}

/** The Victory Points line by line, then the reward sheet, read against the saved gangs as they are now. */
export function Outcome({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const loaded = useSavedGangs(view);
  const saved = loaded ?? [];
  const taken = rewardsTaken(view.rewards ?? [], saved, play.key);
  const isLapsed = taken.some(({ lapses }) => lapses.some(({ reason }) => reason === 'turf'));
  return (
    <>
      <BoxList view={view} />
      <Awards play={play} />
      {view.rewards && view.campaignId && !isLapsed && <Stake play={play} />}
      {view.step === 'rewards' && view.due.credits.map((index) => <Credit key={index} play={play} index={index} />)}
      {view.step === 'rewards' && <WhoEarned play={play} />}
      {view.rewards && (
        <>
          {ownFirst(play).map((seat) => (
            <div key={seat} style={sideHue(view, seat)}>
              <GangCard play={play} rewards={at(taken, seat)} seat={seat} />
            </div>
          ))}
          {view.step === 'applied' && <FinishedSequence play={play} />}
          {view.campaign && loaded && <SheetStatus play={play} saved={saved} />}
          <Button onClick={() => void copyText(sheetText(view, taken))}>
            <Copy size={18} /> Copy the sheet as text
          </Button>
        </>
      )}
    </>
  );
}
