import { Dices, Footprints, ListOrdered, SquarePlus, StepForward, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TagRaid } from '../../../../machines/tag-raid';
import type { Target } from '../../../../machines/tag-raid/order';
import type { View } from '../../../../machines/tag-raid/view';
import { Button } from '../../../ui/button';
import { lazy } from '../../../ui/loading';
import { PhaseBar } from '../../../table/phase-bar';
import type { Play } from '../../game';
import { nameOf } from '../wording/names';
import { help, nextStep, reminder } from '../wording/phase';
import { Key } from './key';
import { deathKeys, SeatKeys, WoundKeys } from './pad';
import { Rows, type Aim } from './rows';
import { Clock, LootPiles } from './strips';
import { useLatest } from './use-latest';

const TargetSheet = lazy(async () => (await import('./target-sheet')).TargetSheet);
const SplitSheet = lazy(async () => (await import('./split-sheet')).SplitSheet);
const TimelineSheet = lazy(async () => (await import('./timeline-sheet')).TimelineSheet);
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
}

const HINT = 'For Wounds, tap a key beside a row. Tap a player for the Warehouse, cards and healing.';

export function Rounds(props: { play: Play<TagRaid> }): JSX.Element {
  const { play, short, line, changes } = useLatest(props.play);
  const { view } = play;
  const { active } = view;
  const [open, setOpen] = useState<Open>();
  const [asking, ask] = useState<Asking>();
  const { aim, pile } = asking?.view === view ? asking : ({} as Partial<Asking>);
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

  function pad(): JSX.Element | JSX.Element[] {
    if (aim) {
      const deal = (wounds: number): void => {
        ask(undefined);
        play.submit({ type: 'order', hits: [{ ...aim, wounds }] });
      };
      return <WoundKeys key={question} view={view} to={aim.to} onPick={deal} />;
    }
    if (pile !== undefined) return <SeatKeys view={view} onPick={(seat) => pickUp(seat, pile)} />;
    const prompts = deathKeys({
      view,
      onSplit: () => setOpen({ sheet: 'split' }),
      onRespawn: (seat) => setOpen({ sheet: 'respawn', seat }),
    });
    const tools = [dice, ...(active === null ? [...draws, ...(view.order ? [apart] : [])] : [walk])];
    // The Timeline gives way to a death, and stays in the menu.
    return (prompts.length > 0 ? tools : [...tools, timeline])
      .map(({ label, icon, onSelect }) => (
        <Key key={label} icon={icon} onClick={onSelect}>
          {label}
        </Key>
      ))
      .concat(prompts);
  }

  const question = aim
    ? `${nameOf(short, aim.from)} wounds ${nameOf(short, aim.to)}: how many Wounds?`
    : pile !== undefined && `Who picks up ${nameOf(short, pile)}’s Loot?`;
  const keys = useRef<HTMLElement>(null);
  // The answer is a Tab away, and in view on a table that scrolls.
  useEffect(() => {
    if (!question) return;
    keys.current?.focus({ preventScroll: true });
    keys.current?.scrollIntoView({ block: 'center' });
  }, [question]);

  return (
    <>
      <div class="mx-auto flex w-full max-w-7xl flex-1 flex-col gap-[0.3em] px-2 pt-1.5 text-[length:clamp(0.875rem,min(max(1.9dvh,1.8vw),4vw),1.375rem)] landscape:flex-row landscape:flex-wrap landscape:gap-2">
        <Rows
          play={play}
          changes={changes}
          aim={aim}
          onAim={(next) => ask({ view, aim: next })}
          onOpen={(who) => setOpen({ sheet: 'target', who })}
        />
        <div class="flex flex-col gap-[0.3em] min-w-0 landscape:flex-[1_1_max(18.5rem,40%)]">
          <Clock view={short} sample={play.sample} />
          <LootPiles
            view={view}
            onPick={(from) => (active === null ? ask({ view, pile: from }) : pickUp(active, from))}
          />
          {/* Its height is fixed, so that no key moves under a finger. A long explanation scrolls. */}
          <section
            key={question || line?.title}
            aria-label="Latest"
            tabIndex={0}
            class="h-[6.2em] content-center-safe overflow-y-auto rounded-xl bg-surface px-2.5 leading-[1.15] contain-strict landscape:flex-auto"
          >
            {question ? (
              <div class="flex items-center gap-2">
                <p class="min-w-0 flex-1 text-[1.1em] font-bold">{question}</p>
                <Button look="quiet" aria-label="Cancel" onClick={() => ask(undefined)}>
                  <X />
                </Button>
              </div>
            ) : (
              <p class="text-muted">
                {line && <b class="text-ink">{line.title}. </b>}
                {line?.details?.join(' ') || HINT}
              </p>
            )}
          </section>
          <section
            ref={keys}
            tabIndex={-1}
            aria-label={question || 'Pad'}
            class="flex min-h-[max(3.5rem,3.6em)] flex-wrap gap-1"
          >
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
