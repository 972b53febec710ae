import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Whole } from '../../../../machines/kit/events';
import { range } from '../../../../machines/kit/lists';
import { beginsNextOrder, Hit, hitCommand, Seat, type Aim, type View } from '../../../../machines/tag-raid';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { SeatMark } from '../../../ui/seat-mark';
import { useForm } from '../../../ui/use-form';
import { count } from '../../../ui/words';
import { nameOf, withShortNames } from '../wording/names';
import type { Table } from './amounts';
import { hueOf } from './tiles';

const AMOUNTS = 5;

/** A hit whose Wounds aren't chosen yet, or a Loot pile whose taker isn't. */
const Half = v.union([v.object({ aim: v.omit(Hit, ['wounds']) }), v.object({ pile: Seat })]);
type Half = v.InferOutput<typeof Half>;

const Asked = v.object({ head: Whole, half: Half });

/** The half-made entry, and a function to set or drop it. It survives a reload, but any other entry discards it. */
export function useHalf({ key, head }: Table['play']): [Half | undefined, (half: Half | undefined) => void] {
  const form = useForm(key, 'question', Asked);
  return [
    form.value?.head === head ? form.value.half : undefined,
    (half) => (half ? form.set({ head, half }) : form.discard()),
  ];
}

function orderWords(view: View, aim: Aim): string | undefined {
  const name = nameOf(view, aim.to);
  if (beginsNextOrder(view, aim)) return `${name} has died and Respawned, so this starts the next Order.`;
  return view.order ? 'This joins the open Order.' : undefined;
}

function WoundKeys({ onPick }: { onPick: (wounds: number) => void }): JSX.Element {
  const [more, setMore] = useState(false);
  const least = more ? 1 + AMOUNTS : 1;
  return (
    <>
      {range(least, least + AMOUNTS - 1).map((wounds) => (
        <Key key={wounds} look="primary" aria-label={count(wounds, 'Wound')} onClick={() => onPick(wounds)}>
          <span class="text-[1.7em]">{wounds}</span>
        </Key>
      ))}
      <Key caption={more ? 'Fewer' : 'More'} onClick={() => setMore(!more)} />
    </>
  );
}

interface Props extends Table {
  half: Half;
  onDone: () => void;
}

/** Asks for the other half of an entry. */
export function HalfQuestion({ play, half, onDone }: Props): JSX.Element {
  const view = withShortNames(play.view);
  const box = useRef<HTMLDivElement>(null);
  // The answer is a Tab away, and in view on a table that scrolls.
  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: 'center' });
  }, []);

  const answer: typeof play.submit = (command) => {
    onDone();
    return play.submit(command);
  };
  const frame = {
    onCancel: onDone,
    class: 'flex-1 justify-center rounded-xl bg-surface p-1 sideways:*:last:max-h-[7em]',
  };
  return (
    <div
      ref={box}
      tabIndex={-1}
      class="flex min-h-[calc(var(--latest)+0.3em+max(3.5rem,3.6em))] tablet:min-h-[9em] tablet:**:[.key]:min-w-11 sideways:min-h-0 sideways:flex-auto"
    >
      {'aim' in half ? (
        <Question
          text={`${nameOf(view, half.aim.from)} wounds ${nameOf(view, half.aim.to)}: how many Wounds?`}
          detail={<span class="block">{orderWords(view, half.aim)}</span>}
          style={hueOf(view, half.aim.to)}
          {...frame}
        >
          <WoundKeys onPick={(wounds) => answer(hitCommand(view, half.aim, wounds))} />
        </Question>
      ) : (
        <Question text={`Who picks up ${nameOf(view, half.pile)}’s Loot?`} {...frame}>
          {view.timeline.map((seat) => (
            <Key
              key={seat}
              look="primary"
              caption={<span class="text-[1.3em]">{nameOf(view, seat)}</span>}
              style={hueOf(view, seat)}
              onClick={() => answer({ type: 'enter', entry: { kind: 'pick-up', seat, pile: half.pile } })}
            >
              <SeatMark seat={seat} />
            </Key>
          ))}
        </Question>
      )}
    </div>
  );
}
