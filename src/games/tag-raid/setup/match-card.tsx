import { ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { seatedTimeline } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { FigureField } from '../../../ui/figure-field';
import { ListEditor } from '../../../ui/list-editor';
import { Card } from '../../../ui/page';
import { count } from '../../../ui/words';
import type { PlayerNames } from '../../player-names';
import { SeatMark } from '../../../ui/seat-mark';
import { Stepper } from '../../../ui/stepper';
import { Disclosure } from '../library/tool-fields';
import { swapped, type SetupForm } from './use-setup';

export function MatchCard({ setup, names }: { setup: SetupForm; names: PlayerNames }): JSX.Element {
  const { choices, change } = setup;
  const { hasEvents, accessPoints } = choices;
  const timeline = seatedTimeline(choices);
  return (
    <Card title="The match">
      <div class="chips">
        <Chip label="Shuffle the Timeline" checked={choices.shuffle} onChange={(shuffle) => change({ shuffle })} />
        <Chip label="Play with an Event Deck" checked={hasEvents} onChange={(on) => change({ hasEvents: on })} />
      </div>
      {!choices.shuffle && (
        <ol aria-label="The order of the players’ Turns" class="grid grid-cols-1 gap-1">
          {timeline.map((seat, place) => (
            <li key={seat} class="flex items-center gap-2 text-lg font-bold">
              {place + 1} <SeatMark seat={seat} /> <span class="flex-1 truncate">{names.shown(seat)}</span>
              <Button
                aria-label={`${names.shown(seat)}: earlier`}
                disabled={place === 0}
                onClick={() => change({ timeline: swapped(choices.timeline, seat, at(timeline, place - 1)) })}
              >
                <ArrowUp size={20} />
              </Button>
            </li>
          ))}
        </ol>
      )}
      {hasEvents && (
        <Stepper label="Event cards" min={1} value={choices.events} onChange={(events) => change({ events })} />
      )}
      <Stepper
        label="Target"
        hint="Units that end the match"
        min={1}
        value={choices.target}
        onChange={(target) => change({ target })}
      />
      <Disclosure title={`Access Point ranges (${accessPoints.length || 'optional'})`}>
        <p class="text-muted">Copy the d20 numbers from each Access Point, and the phone says where a roll leads.</p>
        <ListEditor
          noun="Access Point"
          items={accessPoints}
          blank={() => ({ low: null, high: null })}
          onChange={(points) => change({ accessPoints: points })}
        >
          {(point, edit) => (
            <div class="grid grid-cols-2 gap-2">
              <FigureField label="From" value={point.low} max={20} onChange={(low) => edit({ low })} />
              <FigureField label="To" value={point.high} max={20} onChange={(high) => edit({ high })} />
            </div>
          )}
        </ListEditor>
      </Disclosure>
    </Card>
  );
}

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
