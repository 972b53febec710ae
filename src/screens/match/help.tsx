import { Menu, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Help } from '../../table/phase-bar';
import { Sheet } from '../../ui/sheet';

export function PhaseHelp({ phase, help }: { phase: string; help: Help }): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-1 rounded-2xl bg-wash p-3">
      <h3 class="eyebrow text-tint">{phase}</h3>
      <p class="text-lg leading-snug">{help.text}</p>
      {help.section && <p class="text-muted">Rulebook: {help.section}</p>}
    </section>
  );
}

interface Props {
  phase: string;
  help: Help | undefined;
  onClose: () => void;
}

/** What to do in this phase, and what the phase bar's keys are for. */
export function HelpSheet({ phase, help, onClose }: Props): JSX.Element {
  return (
    <Sheet title="Help" onClose={onClose}>
      {help && <PhaseHelp phase={phase} help={help} />}
      <p class="flex items-center gap-3">
        <Undo2 class="text-tint" /> Undo takes back any step, and Redo beside it brings the step back.
      </p>
      <p class="flex items-center gap-3">
        <Menu class="text-tint" /> The menu has the Match log, and Declare the result for a match that stops early.
      </p>
    </Sheet>
  );
}
