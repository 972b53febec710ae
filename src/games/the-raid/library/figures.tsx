// How gangs are doing: their worth, their rating over time, their battles and the league.
import type { ComponentChildren, JSX } from 'preact';
import { gangRating, league, ratings, resultOf, wealth, type Gang } from '../../../../machines/the-raid';
import { Card } from '../../../ui/page';
import { lapseNotes } from '../wording/gangs';

const [WIDTH, HEIGHT, MARGIN] = [300, 110, 20];
const OUTCOMES = { won: ['Won', 'text-good'], drawn: ['Drawn', 'text-muted'], lost: ['Lost', 'text-bad'] } as const;

/** The Gang Rating before each battle, and now. Only the ends and the extremes are numbered in a long campaign. */
export function RatingPlot({ gang }: { gang: Gang }): JSX.Element | null {
  const values = ratings(gang);
  if (values.length < 2) return null;
  const [least, most, last] = [Math.min(...values), Math.max(...values), values.length - 1];
  const points = values.map((value, place) => ({
    value,
    x: MARGIN + ((WIDTH - 2 * MARGIN) * place) / last,
    y: MARGIN + (HEIGHT - 2.2 * MARGIN) * (most === least ? 0.5 : (most - value) / (most - least)),
    numbered: last < 7 || [0, last, values.indexOf(least), values.indexOf(most)].includes(place),
  }));
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Gang Rating over time: ${values.join(', ')}`}
      fill="currentColor"
      class="max-h-44 w-full text-[12px]"
    >
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        opacity=".7"
      />
      {points.map(({ value, x, y, numbered }, place) => (
        <g key={place}>
          <circle cx={x} cy={y} r="3.5" />
          <text x={x} y={y - 8} text-anchor="middle" font-weight="700">
            {numbered && value}
          </text>
        </g>
      ))}
      <text x="0" y={HEIGHT - 3}>
        Rating before each battle
      </text>
      <text x={WIDTH} y={HEIGHT - 3} text-anchor="end">
        Now
      </text>
    </svg>
  );
}

/** The gang's battles, latest first, and wherever one has paid it something other than its sheet says. */
export function Battles({ gang, gangs }: { gang: Gang; gangs: readonly Gang[] }): JSX.Element | null {
  const nameOf = ({ id, name }: { id: string; name: string }): string =>
    gangs.find((each) => each.id === id)?.name ?? name;
  const notes = gang.battles.flatMap((battle) =>
    lapseNotes(battle).map((note) => ({ note, opponent: nameOf(battle.sheet.opponent) })),
  );
  const battles = gang.battles.toReversed();
  return (
    <>
      {battles.length > 0 && (
        <Card title="Battles">
          {battles.map((battle) => {
            const result = resultOf(battle, gangs);
            const [word, colour] = result ? OUTCOMES[result.outcome] : ['Fought', 'text-muted'];
            return (
              <p key={battle.key} class="flex flex-wrap items-center gap-x-3 leading-tight">
                <span class="min-w-24 flex-1">
                  <b class="block text-lg leading-tight">{battle.sheet.result?.scenario ?? 'The Raid'}</b>{' '}
                  <span class="text-muted">
                    against {nameOf(battle.sheet.opponent)}
                    {battle.sheet.result?.turf && `, for ${battle.sheet.result.turf}`}
                  </span>
                </span>{' '}
                <b class={`text-lg ${colour}`}>
                  {word} {result?.points.join('–')}
                </b>
              </p>
            );
          })}
        </Card>
      )}
      {notes.length > 0 && (
        <Card title="Not counted">
          {notes.map(({ note, opponent }, place) => (
            <p key={place}>
              <b>Against {opponent}.</b> {note}
            </p>
          ))}
        </Card>
      )}
    </>
  );
}

const COLUMNS = [
  ['played', 'P', 'Played'],
  ['won', 'W', 'Won'],
  ['drawn', 'D', 'Drawn'],
  ['lost', 'L', 'Lost'],
  ['points', 'VP', 'Victory Points'],
  ['rating', 'Rating', 'Gang Rating'],
] as const;

export function LeagueTable({
  gangs,
  children,
}: {
  gangs: readonly Gang[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Card title="League">
      <div class="overflow-x-auto" role="group" aria-label="League table" tabIndex={0}>
        <table class="w-full text-right text-lg leading-tight">
          <thead class="text-sm text-muted">
            <tr>
              <th class="text-left font-normal">Gang</th>
              {COLUMNS.map(([key, short, name]) => (
                <th key={key} aria-label={name} class="pl-2 font-normal whitespace-nowrap">
                  {short}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {league(gangs).map((row) => (
              <tr key={row.gang.id} class="border-t border-line">
                <th scope="row" class="w-full min-w-20 py-1.5 text-left wrap-anywhere">
                  {row.gang.name}
                </th>
                {COLUMNS.map(([key]) => (
                  <td key={key} class={`pl-2 whitespace-nowrap ${key === 'won' ? 'font-bold text-tint' : ''}`}>
                    {row[key]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="text-sm text-muted">In order of wins, then draws, Victory Points and Gang Rating.</p>
      {children}
    </Card>
  );
}

/** A gang's four headline figures. */
export function WorthTile({ gang, children }: { gang: Gang; children?: ComponentChildren }): JSX.Element {
  const figures = Object.entries({
    'Gang Rating': gangRating(gang),
    Wealth: wealth(gang),
    Credits: gang.credits,
    Reputation: gang.reputation,
  });
  return (
    <section
      class="tile grid grid-cols-1 gap-3 rounded-3xl p-4"
      data-figures={`${gang.name}: ${figures.map((figure) => figure.join(' ')).join(', ')}`}
    >
      <dl class="flex flex-wrap justify-between gap-x-3 gap-y-2">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="text-sm leading-tight">{name}</dt>
            <dd class="text-3xl leading-none font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}
