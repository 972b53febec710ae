import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Named } from '../../games/game';
import { openGame } from '../../games/registry';
import type { Summary } from '../../storage/rows';
import { hue } from '../../ui/hue';
import { ALL_GAMES } from '../../ui/navigation';
import { titleOf } from '../summary-words';

/** With the link to all games, they fill two rows of a phone and one of a tablet. */
const SHOWN = 5;

/** The variants that these matches are of, the latest first, each under its latest name. */
export function variantsIn(summaries: readonly Summary[]): Named[] {
  const titles = new Map<string, string>();
  for (const summary of summaries.toSorted((a, b) => b.updatedAt - a.updatedAt)) {
    if (summary.variant && !titles.has(summary.variant.id)) titles.set(summary.variant.id, titleOf(summary));
  }
  return [...titles].map(([id, title]) => ({ id, title }));
}

export function Shortcuts({ games }: { games: readonly Named[] }): JSX.Element {
  return (
    <nav aria-label="Start a game" class="shortcuts" style={hue(openGame.hue)}>
      {games.slice(0, SHOWN).map(({ id, title }) => (
        <a key={id} href={openGame.variants.setupRoute(id)} class="press bg-wash text-tint">
          <bdi class="line-clamp-2">{title}</bdi>
        </a>
      ))}
      <a href={ALL_GAMES} class="press bg-raised">
        All games <ChevronRight size={18} class="-mr-1.5" />
      </a>
    </nav>
  );
}
