import { Download, Flag, History, House, Menu, ScrollText, Smartphone, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../../machines/kit/standing';
import type { Play } from '../../games/game';
import { isShared } from '../../match/matches';
import type { Help, MenuItem } from '../../table/phase-bar';
import { Button } from '../../ui/button';
import { navigate } from '../../ui/navigation';
import { Sheet } from '../../ui/sheet';
import { exportMatch } from '../export';
import { DeclareSheet } from './declare';
import type { LoadedMatch } from './loaded-match';
import { LogSheet } from './log';

interface Props {
  loaded: LoadedMatch;
  play: Play;
  standing: Standing;
  /** The game's own entries. Without them, only the help was asked for. */
  items?: readonly MenuItem[];
  help: Help | undefined;
  onClose: () => void;
}

function PhaseHelp({ phase, help }: { phase: string; help: Help }): JSX.Element {
  return (
    <section class="grid grid-cols-1 gap-1 rounded-2xl bg-wash p-3">
      <h3 class="eyebrow text-tint">{phase}</h3>
      <p class="text-lg leading-snug">{help.text}</p>
      {help.about && <p class="text-muted">{help.about}</p>}
      {help.section && <p class="text-muted">Rulebook: {help.section}</p>}
    </section>
  );
}

/** What to do in this phase, and what the phase bar's keys are for. */
function HelpSheet({ phase, help, onClose }: { phase: string } & Pick<Props, 'help' | 'onClose'>): JSX.Element {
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

function Items({ items }: { items: readonly MenuItem[] }): JSX.Element {
  return (
    <div class="grid grid-cols-[repeat(auto-fit,minmax(min(8.5rem,100%),1fr))] gap-2">
      {items.map(({ label, icon, onSelect }) => (
        <Button key={label} class="min-h-14 justify-start! py-1 text-left! [&>svg]:text-tint" onClick={onSelect}>
          {icon} {label}
        </Button>
      ))}
    </div>
  );
}

export function MatchMenu({ loaded, play, standing, items, help, onClose }: Props): JSX.Element {
  const [page, setPage] = useState<'log' | 'end'>();
  const phase = loaded.table.phase(play.view);
  if (!items) return <HelpSheet phase={phase} help={help} onClose={onClose} />;
  if (page === 'log') return <LogSheet loaded={loaded} play={play} onClose={onClose} />;
  if (page === 'end') return <DeclareSheet play={play} standing={standing} onClose={onClose} />;

  const own = items.map((item) => ({
    ...item,
    onSelect: (): void => {
      onClose();
      item.onSelect();
    },
  }));
  const open = (to: string): void => navigate(`#/${to}/${encodeURIComponent(loaded.live.id.peek())}`);
  const phones = isShared(loaded.live) ? 'Phones' : 'Add a phone';
  const ending = standing.status === 'finished' ? 'Change the result' : 'Declare the result';
  const shared: MenuItem[] = [
    { label: phones, icon: <Smartphone />, onSelect: () => open('invite') },
    { label: 'Match log', icon: <ScrollText />, onSelect: () => setPage('log') },
    { label: 'Show in History', icon: <History />, onSelect: () => open('history') },
    ...(standing.status === 'abandoned' ? [] : [{ label: ending, icon: <Flag />, onSelect: () => setPage('end') }]),
    { label: 'Export match', icon: <Download />, onSelect: () => void exportMatch(loaded.live) },
    { label: 'Home', icon: <House />, onSelect: () => navigate('#/') },
  ];

  return (
    <Sheet
      title={play.sample ? `${loaded.game.title} sample` : (standing.title ?? loaded.game.title)}
      onClose={onClose}
    >
      {own.length > 0 && (
        <>
          <Items items={own} />
          <hr class="border-line" />
        </>
      )}
      <Items items={shared} />
      {help && <PhaseHelp phase={phase} help={help} />}
    </Sheet>
  );
}
