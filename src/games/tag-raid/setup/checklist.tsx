import type { JSX } from 'preact';
import { Card } from '../../../ui/page';
import { count } from '../../../ui/words';
import type { SetupForm } from './use-setup';

/** Rulebook, Setting Up the Match: the part that stays on the table. Ticking is optional. */
export function Checklist({ setup: { choices, ticked, change } }: { setup: SetupForm }): JSX.Element {
  const { hasEvents, events, hasBeast } = choices;
  const jobs = [
    'Shuffle the Tool Deck',
    hasEvents && `Deal ${count(events, 'Event')} face down, unseen`,
    hasBeast && 'Shuffle the MegaBeast’s Events',
    'Hand out Miner cards, Initial Equipment and Loot Tokens',
    `Lay the tiles and scenery${hasBeast ? ', with room for the MegaBeast' : ''}`,
    'Ring the map with Access Points, at least 2 Hexagon sides apart',
    'Spread out 4 Tool Containers',
  ].filter((job) => job !== false);
  return (
    <Card title="On the table">
      <div>
        {jobs.map((job) => (
          <label key={job} class="flex min-h-11 items-center gap-3 py-1.5 text-lg leading-tight has-checked:text-muted">
            <input
              type="checkbox"
              class="size-6 flex-none accent-accent"
              checked={ticked.includes(job)}
              onChange={({ currentTarget: { checked } }) =>
                change({ ticked: checked ? [...ticked, job] : ticked.filter((other) => other !== job) })
              }
            />{' '}
            <span class="min-w-0">{job}</span>
          </label>
        ))}
      </div>
    </Card>
  );
}
