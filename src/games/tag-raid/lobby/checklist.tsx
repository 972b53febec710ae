import type { JSX } from 'preact';
import { Card } from '../../../ui/page';
import { count } from '../../../ui/words';
import type { Draft } from './draft';

/** Rulebook, Setting Up the Match: the part that stays on the table. Ticking is optional. */
export function Checklist({ draft: { hasEvents, events, hasBeast } }: { draft: Draft }): JSX.Element {
  const jobs = [
    'Shuffle the Tool Deck',
    hasEvents && `Deal ${count(events, 'Event')} face down, unseen`,
    hasBeast && 'Shuffle the MegaBeast’s Events',
    'Hand out Miner cards, Initial Equipment and Loot Tokens',
    `Lay the tiles and scenery${hasBeast ? ', with room for the MegaBeast' : ''}`,
    'Ring the map with Access Points, at least 2 Hexagon sides apart',
    'Spread out 4 Tool Containers',
  ].filter(Boolean);
  return (
    <Card title="On the table">
      <div>
        {jobs.map((job) => (
          <label key={job} class="flex min-h-11 items-center gap-3 py-1.5 text-lg leading-tight has-checked:text-muted">
            <input type="checkbox" class="size-6 flex-none accent-accent" /> <span class="min-w-0">{job}</span>
          </label>
        ))}
      </div>
    </Card>
  );
}
