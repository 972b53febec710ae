import { Heart, LogOut, PackageX, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { BOX_WOUNDS, carryDistance } from '../../../../machines/the-raid';
import { Key, KeyRow, PadCaption } from '../../../table/keys';
import { Button } from '../../../ui/button';
import { listed } from '../../../ui/words';
import { fighterName, gangName, roleName } from '../wording/names';
import { sideHue } from './look';
import type { PlayProps } from './props';
import { insist } from './use-selection';

interface Props extends PlayProps {
  box: number;
  carriers: readonly number[];
  onDone: () => void;
}

/** What can happen to the selected box. */
export function BoxPad({ play, box, carriers, onDone }: Props): JSX.Element {
  const { view } = play;
  const { woundsLost, by, fate, score, carriers: carriedBy } = at(view.boxes, box);
  const lead = `Box ${box + 1}`;
  const names = (indexes: readonly number[]): string => listed(indexes.map((index) => fighterName(view, index)));
  const inches = carryDistance(carriers.map((index) => at(view.fighters, index)));

  function hit(lost?: number, seat?: number): void {
    if (play.submit({ type: 'hit-box', box, woundsLost: lost, by: seat }).ok) onDone();
  }

  if (by !== null) {
    return (
      <>
        <PadCaption lead={lead}>
          {fate === 'carried' ? `Carried off by ${names(carriedBy)}` : `Destroyed by ${gangName(view, by)}`}, so{' '}
          {score.points > 0 ? `${score.points} VP to ${gangName(view, score.seat)}` : 'nobody scores it'}.
          {fate === 'carried' && ' Putting it back brings its carriers back too.'}
        </PadCaption>
        <div class="grid grid-cols-2 gap-1">
          <Button large onClick={() => hit()}>
            <Undo2 size={20} /> Put it back
          </Button>
          <Button large onClick={onDone}>
            Done
          </Button>
        </div>
      </>
    );
  }

  return (
    <>
      <PadCaption lead={lead}>
        {carriers.length === 0
          ? 'Toughness 4, 4+ save. Tap one or two carriers.'
          : `${names(carriers)} can carry it ${inches === null ? '1″ for each point of Strength' : `${inches}″`}.`}
      </PadCaption>
      <KeyRow class="tall-keys">
        <Key caption={woundsLost > 0 ? 'Regain a Wound' : 'Lose a Wound'} onClick={() => hit(woundsLost > 0 ? 0 : 1)}>
          <Heart size="0.8em" /> {woundsLost > 0 ? '+1' : '−1'}
        </Key>
        {[view.attacker, view.defender].map((seat) => (
          <Key
            key={seat}
            look="tinted"
            style={sideHue(view, seat)}
            caption={`Destroyed by ${roleName(view, seat).toLowerCase()}`}
            onClick={() => hit(BOX_WOUNDS, seat)}
          >
            <PackageX size="1em" />
          </Key>
        ))}
        <Key caption="Done" onClick={onDone}>
          <X size="1em" />
        </Key>
      </KeyRow>
      <Button
        large
        look="primary"
        disabled={carriers.length === 0}
        onClick={() => insist(play, { type: 'carry', box, carriers: [...carriers] }) && onDone()}
      >
        <LogOut size={20} /> Carry off the battlefield
      </Button>
    </>
  );
}
