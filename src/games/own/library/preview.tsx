import type { JSX } from 'preact';
import { clamp, range } from '../../../../machines/kit/lists';
import { GAME_ID, phasesPlayed, rules, RULES_VERSION, type Definition } from '../../../../machines/own';
import { Card } from '../../../ui/page';
import { Grid } from '../table/sheet/grid';
import { Tiles } from '../table/tiles';
import { lineWords, outline, roundWords, tableSentences, victoryWords } from '../wording/definition';
import { onlyIn } from '../wording/differences';

interface Props {
  definition: Definition;
  /** By seat. */
  names: readonly string[];
  teams?: number[] | undefined;
  class: string;
}

/** The tiles that these players would sit at, or else their score sheet. It is only a picture, as the page says the same in words. */
export function TablePreview({ definition, names, teams, class: size }: Props): JSX.Element | null {
  const state = rules.apply(rules.initial, {
    type: 'start',
    game: GAME_ID,
    rulesVersion: RULES_VERSION,
    players: names.map((name, seat) => ({ id: `${seat}`, name })),
    definitionId: '-',
    definition,
    teams,
  });
  const hasTiles = phasesPlayed(definition).length > 0;
  if (!state || (!hasTiles && definition.fields.length === 0)) return null;
  const view = rules.view(state);
  return (
    <div inert aria-hidden="true" class={`flex ${size}`}>
      {hasTiles ? <Tiles view={view} /> : <Grid view={view} brief class="min-w-0 flex-1" />}
    </div>
  );
}

/** A sound definition as it would be played: its table, its round and its score sheet. */
export function Preview({ definition }: { definition: Definition }): JSX.Element {
  const names = range(1, clamp(2, ...definition.players)).map((seat) => `Player ${seat}`);
  const round = roundWords(definition);
  return (
    <Card title="Preview">
      <h3 class="-mt-2 text-2xl leading-none font-bold">{definition.name}</h3>
      <p class="leading-tight text-muted">
        {[
          outline(definition),
          ...tableSentences(definition),
          ...definition.victories.map((each) => victoryWords(definition, each)),
        ].join(' ')}
      </p>
      <TablePreview definition={definition} names={names} class="min-h-48 tablet:min-h-80" />
      {round.length > 0 && (
        <ol aria-label="A round" class="flex flex-wrap gap-1">
          {round.map((part, place) => (
            <li key={place} class="rounded-xl bg-wash px-2 py-1 leading-tight text-tint">
              <b>{place + 1}</b> {part}
            </li>
          ))}
        </ol>
      )}
      {definition.scores.map((line, place) => (
        <p key={place} class="flex flex-wrap justify-between gap-x-3 border-t border-line pt-1 leading-tight">
          <b>{line.name}</b> <span class="min-w-0 text-muted">{lineWords(definition, line)}</span>
        </p>
      ))}
    </Card>
  );
}

/** What replacing a game with another version of it would change. */
export function Differences({ from, to }: { from: Definition; to: Definition }): JSX.Element {
  const sides = [
    ['Only in yours', onlyIn(from, to)],
    ['Only in this one', onlyIn(to, from)],
  ] as const;
  const shown = sides.filter(([, sentences]) => sentences.length > 0);
  return (
    <Card title={`You already have ${from.name}`}>
      {shown.length === 0 && <p>This one has the same rules as yours.</p>}
      {shown.map(([title, sentences]) => (
        <div key={title} class="leading-tight wrap-anywhere">
          <h3 class="text-lg font-bold">{title}</h3>
          <ul aria-label={title} class="list-disc space-y-1 pl-5 text-muted">
            {sentences.map((sentence, place) => (
              <li key={place}>{sentence}</li>
            ))}
          </ul>
        </div>
      ))}
    </Card>
  );
}
