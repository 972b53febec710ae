import { Dices, Footprints, ListOrdered, SquarePlus, StepForward, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import type { Target } from '../../../../machines/tag-raid/order';
import type { View } from '../../../../machines/tag-raid/view';
import { Button } from '../../../ui/button';
import { lazy } from '../../../ui/lazy';
import { PhaseBar } from '../../../ui/phase-bar';
import { SeatMark } from '../../../ui/seat-mark';
import { count } from '../../../ui/words';
import type { Play } from '../../game';
import { nameOf } from '../wording/names';
import { help, nextStep, reminder } from '../wording/phase';
import { hueOf, Key } from './look';
import { Rows, type Aim } from './rows';
import { Clock, DeathPrompts, LootPiles } from './strips';
import { useLatest } from './use-latest';

const TargetSheet = lazy(async () => (await import('./target-sheet')).TargetSheet);
const SplitSheet = lazy(async () => (await import('./match-sheets')).SplitSheet);
const TimelineSheet = lazy(async () => (await import('./match-sheets')).TimelineSheet);
const RespawnSheet = lazy(async () => (await import('../arrival/respawn-sheet')).RespawnSheet);
const OrderWalk = lazy(async () => (await import('../order-walk')).OrderWalk);
const DiceSheet = lazy(async () => (await import('../dice/dice-sheet')).DiceSheet);

type Open =
  | { sheet: 'dice' | 'walk' | 'timeline' | 'split' }
  | { sheet: 'target'; who: Target }
  | { sheet: 'respawn'; seat: number };

/** Half an entry: a hit without its Wounds, or a pile without its taker. Any change to the match drops it. */
interface Asking {
  readonly view: View;
  readonly aim?: Aim;
  readonly pile?: number;
  /** The smallest amount on the pad. */
  readonly least?: number;
}

const AMOUNTS = 5;

export function Rounds(props: { play: Play<TagRaid> }): JSX.Element {
  const { play, line, changes } = useLatest(props.play);
  const { view } = play;
  const { active } = view;
  const [open, setOpen] = useState<Open>();
  const [asking, ask] = useState<Asking>();
  const { aim, pile, least = 1 } = asking?.view === view ? asking : ({} as Partial<Asking>);
  const close = (): void => setOpen(undefined);
  const pickUp = (seat: number, from: number): void => {
    ask(undefined);
    play.submit({ type: 'enter', entry: { kind: 'pick-up', seat, pile: from } });
  };
  const extraEvent = {
    label: 'Extra Event',
    icon: <SquarePlus />,
    onSelect: () => play.submit({ type: 'extra-event' }),
  };
  const dice = { label: 'Dice and odds', icon: <Dices />, onSelect: () => setOpen({ sheet: 'dice' }) };
  const walk = { label: 'Order guide', icon: <Footprints />, onSelect: () => setOpen({ sheet: 'walk' }) };
  const timeline = {
    label: 'Timeline',
    icon: <ListOrdered />,
    onSelect: () => setOpen({ sheet: 'timeline' }),
  };
  const apart = { label: 'Next effect', icon: <StepForward />, onSelect: () => play.submit({ type: 'next-order' }) };
  const draws = view.eventsLeft ? [extraEvent] : [];

  function pad(): JSX.Element[] {
    if (aim) {
      return [
        ...range(least, least + AMOUNTS - 1).map((wounds) => (
          <Button
            key={wounds}
            look="primary"
            class="flex-1 px-0! text-[2em]!"
            style={hueOf(view, aim.to)}
            aria-label={count(wounds, 'Wound')}
            onClick={() => {
              ask(undefined);
              play.submit({ type: 'order', hits: [{ ...aim, wounds }] });
            }}
          >
            {wounds}
          </Button>
        )),
        <Button key="more" class="flex-1 px-0!" onClick={() => ask({ view, aim, least: least > 1 ? 1 : 1 + AMOUNTS })}>
          {least > 1 ? 'Fewer' : 'More'}
        </Button>,
      ];
    }
    if (pile !== undefined) {
      return view.timeline.map((seat) => (
        <Key
          key={seat}
          look="primary"
          icon={<SeatMark seat={seat} />}
          style={hueOf(view, seat)}
          onClick={() => pickUp(seat, pile)}
        >
          <span class="max-w-full truncate leading-tight">{nameOf(view, seat)}</span>
        </Key>
      ));
    }
    return [dice, ...(active === null ? [...draws, ...(view.order ? [apart] : [])] : [walk]), timeline].map(
      ({ label, icon, onSelect }) => (
        <Key key={label} icon={icon} onClick={onSelect}>
          {label}
        </Key>
      ),
    );
  }

  const question = aim
    ? `${nameOf(view, aim.from)} wounds ${nameOf(view, aim.to)}. How many Wounds?`
    : pile !== undefined && `Who picks up ${nameOf(view, pile)}’s Loot?`;

  return (
    <>
      <div class="mx-auto flex w-full max-w-7xl flex-1 flex-col gap-[0.3em] px-2 pt-1.5 text-[length:clamp(0.875rem,min(1.9dvh,4vw),1.375rem)] landscape:flex-row landscape:gap-2">
        <Rows
          play={play}
          changes={changes}
          aim={aim}
          onAim={(next) => ask({ view, aim: next })}
          onOpen={(who) => setOpen({ sheet: 'target', who })}
        />
        <div class="flex flex-col gap-[0.3em] landscape:w-[max(18.5rem,40%)]">
          <Clock view={view} sample={play.sample} />
          <LootPiles
            view={view}
            onPick={(from) => (active === null ? ask({ view, pile: from }) : pickUp(active, from))}
          />
          {/* Its height is fixed, so that no key moves under a finger when a TAG dies. */}
          <section aria-label="Latest" class="group flex h-[6.2em] flex-col gap-1 landscape:flex-auto">
            {question ? (
              <div class="flex min-h-0 flex-1 items-center gap-2 rounded-xl bg-surface pl-3">
                <p class="line-clamp-3 flex-1 text-[1.3em] leading-tight font-bold">{question}</p>
                <Button look="quiet" aria-label="Cancel" onClick={() => ask(undefined)}>
                  <X />
                </Button>
              </div>
            ) : (
              <>
                <div class="flex min-h-0 flex-1 items-center overflow-hidden rounded-xl bg-surface px-2.5 leading-[1.15]">
                  <p class="line-clamp-5 text-muted group-has-[button]:line-clamp-2 landscape:line-clamp-7 landscape:group-has-[button]:line-clamp-4">
                    {line ? (
                      <>
                        <b class="text-ink">{line.title}.</b> {line.details?.join(' ')}
                      </>
                    ) : (
                      'Tap a key beside a row, then the Wounds. Tap a player for the Warehouse, cards and healing.'
                    )}
                  </p>
                </div>
                <DeathPrompts
                  view={view}
                  onSplit={() => setOpen({ sheet: 'split' })}
                  onRespawn={(seat) => setOpen({ sheet: 'respawn', seat })}
                />
              </>
            )}
          </section>
          <section aria-label="Pad" class="flex min-h-[max(3.5rem,3.6em)] gap-1">
            {pad()}
          </section>
        </div>
      </div>
      <PhaseBar
        reminder={reminder(view)}
        help={help(view)}
        next={{ label: nextStep(view), run: () => play.submit({ type: 'next' }) }}
        menu={[...draws, { ...timeline, label: 'Timeline, Round and target' }, dice, walk]}
      />
      {open?.sheet === 'target' && <TargetSheet play={play} who={open.who} onClose={close} />}
      {open?.sheet === 'respawn' && <RespawnSheet play={play} seat={open.seat} onClose={close} />}
      {open?.sheet === 'split' && <SplitSheet play={play} onClose={close} />}
      {open?.sheet === 'timeline' && <TimelineSheet play={play} onClose={close} />}
      {open?.sheet === 'dice' && <DiceSheet play={play} onClose={close} />}
      {open?.sheet === 'walk' && <OrderWalk onClose={close} />}
    </>
  );
}
