import { Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TagTeam } from '../../../../machines/tag-team';
import type { RulingId } from '../../../../machines/tag-team/rulings';
import { settings } from '../../../storage/settings';
import { lazy } from '../../../ui/lazy';
import { PhaseBar } from '../../../ui/phase-bar';
import type { Play } from '../../game';
import { help, nextStep, reminder } from '../wording/phase';
import { Half } from './half';
import { usePortrait } from './use-portrait';

const FighterSheet = lazy(async () => (await import('./fighter-sheet')).FighterSheet);
const ClockSheet = lazy(async () => (await import('./clock-sheet')).ClockSheet);
const RulingSheet = lazy(async () => (await import('./ruling-sheet')).RulingSheet);

type Open =
  { sheet: 'fighter'; place: number; late: boolean } | { sheet: 'clock' } | { sheet: 'ruling'; ruling: RulingId };

export function Table({ play }: { play: Play<TagTeam> }): JSX.Element {
  const { view } = play;
  const [open, setOpen] = useState<Open>();
  const portrait = usePortrait();
  const close = (): void => setOpen(undefined);
  const more = (place: number, late: boolean): void => setOpen({ sheet: 'fighter', place, late });

  function advance(): void {
    const decided = play.preview({ type: 'advance' });
    if (!decided.ok && decided.error.code === 'ruling-needed')
      return setOpen({ sheet: 'ruling', ruling: decided.error.ruling });
    close();
    play.submit({ type: 'advance' });
  }

  return (
    <div class="relative flex min-h-0 flex-1 flex-col overflow-y-auto landscape:flex-row landscape:flex-wrap">
      <Half
        play={play}
        seat={1}
        upsideDown={portrait && settings.value.faceFar}
        class="landscape:order-1 landscape:min-h-[calc(100%-5.875rem)] low:min-h-[calc(100%-4.125rem)]!"
        onMore={more}
      />
      <PhaseBar
        class="landscape:order-2 landscape:w-full"
        reminder={reminder(view)}
        help={help(view)}
        next={{ label: nextStep(view), run: advance }}
        menu={[{ label: 'Round length and Turn', icon: <Timer />, onSelect: () => setOpen({ sheet: 'clock' }) }]}
      />
      <Half play={play} seat={0} onMore={more} />
      {open?.sheet === 'fighter' && <FighterSheet play={play} place={open.place} late={open.late} onClose={close} />}
      {open?.sheet === 'clock' && <ClockSheet play={play} onClose={close} />}
      {open?.sheet === 'ruling' && <RulingSheet play={play} ruling={open.ruling} onRuled={advance} onClose={close} />}
    </div>
  );
}
