import { Dices, StepForward } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Whole } from '../../../../machines/kit/events';
import { range } from '../../../../machines/kit/lists';
import { Hit, hitCommand, Seat, whoBeginsNextOrder, type Aim, type View } from '../../../../machines/tag-raid';
import { Key } from '../../../table/keys';
import { Question } from '../../../table/question';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { useForm } from '../../../ui/use-form';
import { count } from '../../../ui/words';
import { nameOf, withShortNames } from '../wording/names';
import type { Table } from './amounts';
import { hueOf } from './tiles';

const AMOUNTS = 5;

/** A hit whose Wounds aren't chosen yet, a Loot pile whose taker isn't, or a step that would leave a roll unfinished. */
const Half = v.union([
  v.object({ aim: v.omit(Hit, ['wounds']), newOrder: v.optional(v.boolean()) }),
  v.object({ pile: Seat }),
  v.object({ step: v.picklist(['next', 'next-order', 'extra-event']) }),
]);
export type Half = v.InferOutput<typeof Half>;

const Asked = v.object({ head: Whole, stepKey: v.optional(v.string()), half: Half });

/**
 * The half-made entry, and a function to set or drop it. It survives a reload. On one phone any other entry discards it,
 * and on several, where that entry may be another player's, it lasts until the next step of the Round.
 */
export function useHalf({
  key,
  head,
  phones,
  view: { stepKey },
}: Table['play']): [Half | undefined, (half: Half | undefined) => void] {
  const form = useForm(key, 'question', Asked);
  const isCurrent = phones ? form.value?.stepKey === stepKey : form.value?.head === head;
  return [
    isCurrent ? form.value?.half : undefined,
    (half) => (half ? form.set({ head, stepKey, half }) : form.discard()),
  ];
}

interface WoundProps extends Pick<ComponentProps<typeof Question>, 'class' | 'onCancel'> {
  view: View;
  aim: Aim;
  /** Whether the players have put the hit in the next Order or the open one. */
  chosen: boolean | undefined;
  onChoose: (newOrder: boolean) => void;
  onPick: (wounds: number) => void;
}

/** Asks for a hit's Wounds. While an Order is open, a key moves the hit to the next one, or back. */
function WoundQuestion({ view, aim, chosen, onChoose, onPick, ...frame }: WoundProps): JSX.Element {
  const dead = view.order ? whoBeginsNextOrder(view, aim) : undefined;
  const isNext = chosen ?? dead !== undefined;
  const why = dead !== undefined && chosen === undefined ? `${nameOf(view, dead)} has Respawned, so this` : 'This';
  const canMove = view.order && (view.beast?.wounds !== 0 || (aim.from !== 'beast' && aim.to !== 'beast'));
  return (
    <Question
      text={`${nameOf(view, aim.from)} wounds ${nameOf(view, aim.to)}: how many Wounds?`}
      detail={isNext && `${why} starts the next Order.`}
      aside={
        canMove && (
          <Button look="tinted" class="w-min px-2! text-[0.9em]! leading-none!" onClick={() => onChoose(!isNext)}>
            {isNext ? 'Same Order' : 'New Order'}
          </Button>
        )
      }
      style={hueOf(view, aim.to)}
      {...frame}
    >
      <WoundKeys onPick={onPick} />
    </Question>
  );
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
  onChange: (half: Half | undefined) => void;
  onResume: () => void;
}

/** Asks for the other half of an entry. */
export function HalfQuestion({ play, half, onChange, onResume }: Props): JSX.Element {
  const onDone = (): void => onChange(undefined);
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
        <WoundQuestion
          view={view}
          aim={half.aim}
          chosen={half.newOrder}
          onChoose={(newOrder) => onChange({ ...half, newOrder })}
          onPick={(wounds) => answer(hitCommand(view, half.aim, wounds, half.newOrder))}
          {...frame}
        />
      ) : 'step' in half ? (
        <Question text="A roll is unfinished." detail="Its dice have dealt no Wounds yet." {...frame}>
          <Key look="primary" caption="Resume the roll" onClick={onResume}>
            <Dices />
          </Key>
          <Key caption="Go on without it" onClick={() => answer({ type: half.step })}>
            <StepForward />
          </Key>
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
