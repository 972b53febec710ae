import { Heart, Lock, Package, PackageX, LogOut, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import { BOX_WOUNDS, carryDistance } from '../../../../machines/the-raid/stash-boxes';
import type { BoxView, View } from '../../../../machines/the-raid/view';
import { Button } from '../../../ui/button';
import { count, listed } from '../../../ui/words';
import type { Play } from '../../game';
import { fighterName, gangName, roleName } from '../wording/names';
import { insist } from './insist';
import { BOX_HUE, Caption, KEYS, PadKey, sideHue } from './look';

const ICONS = { stays: Package, carried: LogOut, destroyed: PackageX };

function fateWords({ fate, woundsLost }: BoxView): string {
  return { stays: count(BOX_WOUNDS - woundsLost, 'Wound'), carried: 'Carried off', destroyed: 'Destroyed' }[fate];
}

interface RowProps {
  view: View;
  selected: number | undefined;
  onSelect: (box: number) => void;
  onManifest: () => void;
}

export function Boxes({ view, selected, onSelect, onManifest }: RowProps): JSX.Element {
  return (
    <div class={KEYS}>
      {view.boxes.map((box, index) => {
        const Icon = ICONS[box.fate];
        return (
          <PadKey
            key={index}
            caption={fateWords(box)}
            look={index === selected ? 'primary' : 'tinted'}
            style={box.by === null ? BOX_HUE : sideHue(view, box.by)}
            aria-label={`Box ${index + 1}: ${fateWords(box)}${box.by === null ? '' : ` by ${gangName(view, box.by)}`}`}
            aria-pressed={index === selected}
            onClick={() => onSelect(index)}
          >
            <Icon size="1em" /> {index + 1}
          </PadKey>
        );
      })}
      <PadKey
        caption={view.hasManifest ? 'Manifest' : 'Manifest to fill in'}
        aria-haspopup="dialog"
        onClick={onManifest}
      >
        <Lock size="0.9em" class={view.hasManifest ? '' : 'text-warn'} />
      </PadKey>
    </div>
  );
}

interface PadProps {
  play: Play<TheRaid>;
  box: number;
  carriers: readonly number[];
  onDone: () => void;
}

export function BoxPad({ play, box, carriers, onDone }: PadProps): JSX.Element {
  const { view } = play;
  const { woundsLost, by, fate, score, carriers: carriedBy } = at(view.boxes, box);
  const lead = `Box ${box + 1}`;
  const names = (indexes: readonly number[]): string => listed(indexes.map((index) => fighterName(view, index)));
  const inches = carryDistance(carriers.map((index) => at(view.fighters, index)));

  function hit(lost: number, seat?: number): void {
    if (play.submit({ type: 'hit-box', box, woundsLost: lost, by: seat }).ok) onDone();
  }

  if (by !== null) {
    return (
      <>
        <Caption lead={lead}>
          {fate === 'carried' ? `Carried off by ${names(carriedBy)}` : `Destroyed by ${gangName(view, by)}`}, so{' '}
          {score.points > 0 ? `${score.points} VP to ${gangName(view, score.seat)}` : 'nobody scores it'}.
          {fate === 'carried' && ' Putting it back leaves its carriers withdrawn.'}
        </Caption>
        <div class="grid grid-cols-2 gap-1">
          <Button large onClick={() => hit(fate === 'carried' ? woundsLost : 0)}>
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
      <Caption lead={lead}>
        {carriers.length === 0
          ? 'Toughness 4, 4+ save. Tap one or two carriers.'
          : `${names(carriers)} can carry it ${inches === null ? 'their total Strength in inches' : `${inches}″`}.`}
      </Caption>
      <div class={KEYS}>
        <PadKey
          caption={woundsLost > 0 ? 'Regain a Wound' : 'Lose a Wound'}
          onClick={() => hit(woundsLost > 0 ? 0 : 1)}
        >
          <Heart size="0.8em" /> {woundsLost > 0 ? '+1' : '−1'}
        </PadKey>
        {[view.attacker, view.defender].map((seat) => (
          <PadKey
            key={seat}
            look="tinted"
            style={sideHue(view, seat)}
            caption={`Destroyed by ${roleName(view, seat).toLowerCase()}`}
            onClick={() => hit(BOX_WOUNDS, seat)}
          >
            <PackageX size="1em" />
          </PadKey>
        ))}
        <PadKey caption="Done" onClick={onDone}>
          <X size="1em" />
        </PadKey>
      </div>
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
