import { ListOrdered, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TagTeam } from '../../../../machines/tag-team';
import { settings } from '../../../storage/settings';
import { lazy } from '../../../ui/loading';
import { PhaseBar } from '../../../table/phase-bar';
import type { Play } from '../../game';
import { help, nextStep, phase, reminder } from '../wording/phase';
import { Half } from './half';
import type { Open, Targets } from './open-sheet';
import { usePortrait } from './use-portrait';

const OpenSheet = lazy(async () => (await import('./open-sheet')).OpenSheet);

export function Table({ play }: { play: Play<TagTeam> }): JSX.Element {
  const { view } = play;
  const [open, setOpen] = useState<Open>();
  const portrait = usePortrait();
  // A player who closes the Trees unanswered is asked again after the next Turn.
  const [putOffAt, putOff] = useState<string>();
  const due = putOffAt === phase(view) ? undefined : view.treesDue[0];
  const shown: Open | undefined = open ?? (due === undefined ? due : { sheet: 'trees', place: due });

  function close(): void {
    if (shown?.sheet === 'trees') putOff(phase(view));
    setOpen(undefined);
  }

  function advance(targets: Targets = [null, null]): void {
    const decided = play.preview({ type: 'advance', targets });
    if (!decided.ok && decided.error.code === 'target-needed')
      return setOpen({ sheet: 'target', seat: decided.error.seat, targets });
    if (!decided.ok && decided.error.code === 'ruling-needed')
      return setOpen({ sheet: 'ruling', ruling: decided.error.ruling, targets });
    setOpen(undefined);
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
        onOpen={setOpen}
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
      <Half play={play} seat={0} onOpen={setOpen} />
      {shown && <OpenSheet play={play} open={shown} onOpen={setOpen} onAdvance={advance} onClose={close} />}
    </div>
  );
}
