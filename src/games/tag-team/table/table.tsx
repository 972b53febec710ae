import { ListOrdered, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Card } from '../../../../machines/tag-team/cards/card';
import type { RulingId } from '../../../../machines/tag-team/rulings';
import { seatOf } from '../../../../machines/tag-team/teams';
import { settings } from '../../../storage/settings';
import { lazy } from '../../../ui/lazy';
import { PhaseBar } from '../../../ui/phase-bar';
import type { Play } from '../../game';
import { help, nextStep, phase, reminder } from '../wording/phase';
import { Half } from './half';
import { usePortrait } from './use-portrait';

const FighterSheet = lazy(async () => (await import('./fighter-sheet')).FighterSheet);
const ClockSheet = lazy(async () => (await import('./clock-sheet')).ClockSheet);
const RulingSheet = lazy(async () => (await import('./ruling-sheet')).RulingSheet);
const TargetSheet = lazy(async () => (await import('./target-sheet')).TargetSheet);
const CardBuilder = lazy(async () => (await import('../cards/card-builder')).CardBuilder);
const TreesSheet = lazy(async () => (await import('../cards/trees-sheet')).TreesSheet);

/** By seat: the answers given so far for this Turn's cards. */
type Targets = (number | null)[];

type Open =
  | { sheet: 'fighter'; place: number; late: boolean }
  | { sheet: 'clock' }
  | { sheet: 'ruling'; ruling: RulingId; targets: Targets }
  | { sheet: 'target'; seat: number; targets: Targets }
  | { sheet: 'card'; place: number; card?: Card }
  | { sheet: 'trees'; place: number };

export function Table({ play }: { play: Play<TagTeam> }): JSX.Element {
  const { view } = play;
  const [open, setOpen] = useState<Open>();
  const portrait = usePortrait();
  const close = (): void => setOpen(undefined);
  const more = (place: number, late: boolean): void => setOpen({ sheet: 'fighter', place, late });
  const build = (place: number, card?: Card): void => setOpen({ sheet: 'card', place, card });
  // A player who closes the Trees unanswered is asked again after the next Turn.
  const [putOffAt, putOff] = useState<string>();
  const due = open || putOffAt === phase(view) ? undefined : view.treesDue[0];
  const trees = open?.sheet === 'trees' ? open.place : due;

  function advance(targets: Targets = [null, null]): void {
    const decided = play.preview({ type: 'advance', targets });
    if (!decided.ok && decided.error.code === 'target-needed')
      return setOpen({ sheet: 'target', seat: decided.error.seat, targets });
    if (!decided.ok && decided.error.code === 'ruling-needed')
      return setOpen({ sheet: 'ruling', ruling: decided.error.ruling, targets });
    close();
    putOff(undefined);
    play.submit({ type: 'advance', targets });
  }

  return (
    <div class="relative flex min-h-0 flex-1 flex-col overflow-y-auto landscape:flex-row landscape:flex-wrap">
      <Half
        play={play}
        seat={1}
        upsideDown={portrait && settings.value.faceFar}
        class="landscape:order-1 landscape:min-h-[calc(100%-5.875rem)] low:min-h-[calc(100%-4.125rem)]!"
        onMore={more}
        onBuild={build}
      />
      <PhaseBar
        class="landscape:order-2 landscape:w-full"
        reminder={reminder(view)}
        help={help(view)}
        next={{ label: nextStep(view), run: () => advance() }}
        menu={[
          { label: 'Round length and Turn', icon: <Timer />, onSelect: () => setOpen({ sheet: 'clock' }) },
          {
            label: `${view.showsOrder ? 'Hide' : 'Show'} deck order in the Build step`,
            icon: <ListOrdered />,
            onSelect: () => play.submit({ type: 'show-order', shown: !view.showsOrder }),
          },
        ]}
      />
      <Half play={play} seat={0} onMore={more} onBuild={build} />
      {open?.sheet === 'fighter' && (
        <FighterSheet
          play={play}
          place={open.place}
          late={open.late}
          onTrees={() => setOpen({ sheet: 'trees', place: open.place })}
          onClose={close}
        />
      )}
      {open?.sheet === 'clock' && <ClockSheet play={play} onClose={close} />}
      {open?.sheet === 'ruling' && (
        <RulingSheet play={play} ruling={open.ruling} onRuled={() => advance(open.targets)} onClose={close} />
      )}
      {open?.sheet === 'target' && (
        <TargetSheet
          key={open.seat}
          view={view}
          seat={open.seat}
          onTarget={(place) => advance(open.targets.with(open.seat, place))}
        />
      )}
      {open?.sheet === 'card' && (
        <CardBuilder
          board={at(view.fighters, open.place).board}
          card={open.card}
          starting={view.clock.round === 1}
          onSave={(card) => {
            close();
            play.submit({ type: 'pick', seat: seatOf(open.place), play: { place: open.place, card } });
          }}
          onClose={close}
        />
      )}
      {trees !== undefined && (
        <TreesSheet
          key={view.treesDue.length}
          play={play}
          place={trees}
          onClose={() => {
            close();
            putOff(phase(view));
          }}
        />
      )}
    </div>
  );
}
