import type { JSX } from 'preact';
import { clamp, range } from '../../../../machines/kit/lists';
import { rules } from '../../../../machines/own';
import type { Definition } from '../../../../machines/own/definition';
import { GAME_ID, RULES_VERSION } from '../../../../machines/own/events';
import { Card } from '../../../ui/page';
import { Tiles } from '../table/tiles';
import { outline, pointsWords, roundWords } from '../wording/definition';

/** A sound definition as it would be played: its table, its round and its score sheet. */
export function Preview({ definition }: { definition: Definition }): JSX.Element {
  const players = range(1, clamp(2, ...definition.players)).map((seat) => ({ id: `${seat}`, name: `Player ${seat}` }));
  const state = rules.apply(rules.initial, {
    type: 'start',
    game: GAME_ID,
    rulesVersion: RULES_VERSION,
    players,
    definitionId: '-',
    definition,
  });
  const view = state && rules.view(state);
  const round = roundWords(definition);
  return (
    <Card title="Preview">
      <h3 class="-mt-2 text-2xl leading-none font-bold">{definition.name}</h3>
      <p class="leading-tight text-muted">{outline(definition)}</p>
      {view?.step === 'play' && (
        <div inert class="flex min-h-48">
          <Tiles view={view} track={0} onMove={() => undefined} />
        </div>
      )}
      {round.length > 0 && (
        <ol aria-label="A round" class="flex flex-wrap gap-1">
          {round.map((part, place) => (
            <li key={place} class="rounded-xl bg-wash px-2 py-1 leading-tight text-tint">
              <b>{place + 1}</b> {part}
            </li>
          ))}
        </ol>
      )}
      {definition.scores.map(({ name, points }, line) => (
        <p key={line} class="flex flex-wrap justify-between gap-x-3 border-t border-line pt-1 leading-tight">
          <b>{name}</b> <span class="min-w-0 text-muted">{pointsWords(definition, points)}</span>
        </p>
      ))}
    </Card>
  );
}
