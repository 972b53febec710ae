import { Download, Flag, History, House, ScrollText, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Standing } from '../../../machines/kit/standing';
import type { Play } from '../../games/game';
import { isShared } from '../../match/matches';
import { Button } from '../../ui/button';
import { navigate } from '../../ui/navigation';
import type { Help, MenuItem } from '../../table/phase-bar';
import { Sheet } from '../../ui/sheet';
import { exportMatch } from '../export';
import { EndSheet } from './end-sheet';
import { HelpSheet, PhaseHelp } from './help';
import { LogSheet } from './log-sheet';
import type { LoadedMatch } from './loaded-match';

interface Props {
  loaded: LoadedMatch;
  play: Play;
  standing: Standing;
  /** The game's own entries. Without them, only the help was asked for. */
  items?: readonly MenuItem[];
  help: Help | undefined;
  onClose: () => void;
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
  if (page === 'end') return <EndSheet play={play} standing={standing} onClose={onClose} />;

  const own = items.map((item) => ({
    ...item,
    onSelect: (): void => {
      onClose();
      item.onSelect();
    },
  }));
  const shared: MenuItem[] = [
    {
      label: isShared(loaded.live) ? 'Phones' : 'Add a phone',
      icon: <Smartphone />,
      onSelect: () => navigate(`#/invite/${encodeURIComponent(loaded.live.id.peek())}`),
    },
    { label: 'Match log', icon: <ScrollText />, onSelect: () => setPage('log') },
    {
      label: 'Show in History',
      icon: <History />,
      onSelect: () => navigate(`#/history/${encodeURIComponent(loaded.live.id.peek())}`),
    },
    ...(standing.status === 'abandoned'
      ? []
      : [
          {
            label: standing.status === 'finished' ? 'Change the result' : 'Declare the result',
            icon: <Flag />,
            onSelect: () => setPage('end'),
          },
        ]),
    {
      label: 'Export match',
      icon: <Download />,
      onSelect: () => void exportMatch(loaded.live),
    },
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
