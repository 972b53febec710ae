import { Package } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../machines/kit/lists';
import type { Target } from '../../../../machines/tag-raid/order';
import type { View } from '../../../../machines/tag-raid/view';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import { nameOf } from '../wording/names';
import { Key } from './key';
import { hueOf } from './look';

const AMOUNTS = 5;

/** The keys that answer "How many Wounds?". */
export function WoundKeys(props: { view: View; to: Target; onPick: (wounds: number) => void }): JSX.Element {
  const [more, setMore] = useState(false);
  const least = more ? 1 + AMOUNTS : 1;
  return (
    <>
      {range(least, least + AMOUNTS - 1).map((wounds) => (
        <Button
          key={wounds}
          look="primary"
          class="flex-1 px-0! text-[2em]!"
          style={hueOf(props.view, props.to)}
          aria-label={count(wounds, 'Wound')}
          onClick={() => props.onPick(wounds)}
        >
          {wounds}
        </Button>
      ))}
      <Button class="flex-1 px-0!" onClick={() => setMore(!more)}>
        {more ? 'Fewer' : 'More'}
      </Button>
    </>
  );
}

/** The keys that answer "Who picks it up?". */
export function SeatKeys({ view, onPick }: { view: View; onPick: (seat: number) => void }): JSX.Element {
  return (
    <>
      {view.timeline.map((seat) => (
        <Key
          key={seat}
          look="primary"
          icon={<SeatMark seat={seat} />}
          style={hueOf(view, seat)}
          onClick={() => onPick(seat)}
        >
          <span class="max-w-full truncate leading-tight">{nameOf(view, seat)}</span>
        </Key>
      ))}
    </>
  );
}

interface DeathProps {
  view: View;
  onSplit: () => void;
  onRespawn: (seat: number) => void;
}

/** What a death leaves to settle. Neither has to be answered before the next hit. */
export function deathKeys({ view, onSplit, onRespawn }: DeathProps): JSX.Element[] {
  const deaths = view.order?.deaths ?? [];
  const waiting = [...deaths.map(({ seat }) => seat), ...view.timeline].find((seat) => view.miners[seat]?.respawning);
  return [
    deaths.some(({ splits }) => splits.length > 1) && (
      <Key key="split" look="tinted" icon={<Package />} onClick={onSplit}>
        Change the split
      </Key>
    ),
    waiting !== undefined && (
      <Key
        key="respawn"
        look="primary"
        icon={<SeatMark seat={waiting} />}
        style={hueOf(view, waiting)}
        aria-label={`Respawn ${nameOf(view, waiting)}`}
        onClick={() => onRespawn(waiting)}
      >
        Respawn
      </Key>
    ),
  ].filter((key) => key !== false);
}
