// The figures by which players can be ordered. A row shows the one that orders it.
import type { PlayerFigures } from '../../statistics/plays';
import { meanOf, type ScoreFigures, type Scores } from '../../statistics/scores';
import { expectedRate, played, winRate } from '../../statistics/statistics';
import { numeral } from '../../ui/words';
import { when } from '../summary-words';
import { rateRow, type Row } from './ranking';
import { amount, amountOf, points, resultWords, timeWords } from './words';

export interface Entrant extends PlayerFigures {
  readonly name: string;
  /** Where one game is counted, and the player has a score in it. */
  readonly scores?: ScoreFigures | undefined;
}

export interface Order {
  readonly id: string;
  readonly name: string;
  /** Undefined for a player who has no such figure. */
  value(this: void, player: Entrant): number | undefined;
  /** How many matches a rate or an average rests on. */
  basis?(this: void, player: Entrant): number;
  /** The lowest comes first in a game where that wins. */
  readonly isScore?: true;
  /** `top` is the highest value of anyone. */
  row(this: void, player: Entrant, value: number, top: number): Omit<Row, 'id' | 'name'>;
}

const results = ({ versus, together }: Entrant): number => played(versus) + played(together);

/** A count, with a bar that is full for the highest. */
function counted(detail: (player: Entrant) => string, words = amount): Order['row'] {
  return (player, value, top) => ({ figure: words(value), detail: detail(player), bar: { share: top && value / top } });
}

const ORDERS: readonly Order[] = [
  {
    id: 'rate',
    name: 'Win rate',
    value: ({ versus }) => winRate(versus),
    basis: ({ versus }) => played(versus),
    row: ({ versus }) => rateRow(versus),
  },
  {
    id: 'expected',
    name: 'Above expected',
    value: ({ versus }) => (played(versus) > 0 ? (winRate(versus) ?? 0) - (expectedRate(versus) ?? 0) : undefined),
    basis: ({ versus }) => played(versus),
    row({ versus }, value) {
      const row = rateRow(versus);
      return { ...row, figure: points(value), aside: `${row.figure}, with ${row.aside}` };
    },
  },
  {
    id: 'together',
    name: 'Co-op and solo',
    value: ({ together }) => winRate(together),
    basis: ({ together }) => played(together),
    row: ({ together }) => rateRow(together),
  },
  {
    id: 'average',
    name: 'Average score',
    isScore: true,
    value: ({ scores }) => scores && meanOf(scores.mean),
    basis: ({ scores }) => scores?.mean.count ?? 0,
    row: ({ scores }, value) => ({ figure: amount(value), detail: `Of ${amountOf(scores?.mean.count ?? 0, 'score')}` }),
  },
  {
    id: 'best',
    name: 'Best score',
    isScore: true,
    value: ({ scores }) => scores?.record.score,
    row: ({ scores }, value) => ({ figure: numeral(value), detail: when(scores?.record.match.startedAt ?? 0) }),
  },
  {
    id: 'wins',
    name: 'Wins',
    value: (player) => (results(player) > 0 ? player.versus.wins + player.together.wins : undefined),
    row: counted((player) => `In ${amountOf(results(player), 'match', 'matches')}`),
  },
  {
    id: 'streak',
    name: 'Longest streak',
    value: (player) => (results(player) > 0 ? player.longest : undefined),
    row: counted(({ current }) => `Current streak: ${amount(current)}`),
  },
  {
    id: 'current',
    name: 'Current streak',
    value: (player) => (results(player) > 0 ? player.current : undefined),
    row: counted(({ longest }) => `Longest streak: ${amount(longest)}`),
  },
  {
    id: 'plays',
    name: 'Plays',
    value: ({ plays }) => plays || undefined,
    row: counted(({ minutes, timed }) => (timed > 0 ? `${timeWords(minutes)} played` : 'None timed')),
  },
  {
    id: 'time',
    name: 'Time played',
    value: ({ minutes, timed }) => (timed > 0 ? minutes : undefined),
    row: counted(({ timed }) => `In ${amountOf(timed, 'timed play')}`, timeWords),
  },
];

/** The orders in which at least one of these players has a figure. */
export function ordersFor(players: readonly Entrant[]): Order[] {
  return ORDERS.filter(({ value }) => players.some((player) => value(player) !== undefined));
}

export interface Ranked {
  readonly player: Entrant;
  readonly value: number | undefined;
}

/** The best first, and of equals whoever has played more. Those who have no such figure come last. */
export function ranked(players: readonly Entrant[], order: Order | undefined, best?: Scores['best']): Ranked[] {
  const sign = order?.isScore && best === 'lowest' ? -1 : 1;
  const merit = ({ value }: Ranked): number => (value === undefined ? -Number.MAX_VALUE : sign * value);
  const basis = order?.basis ?? (({ plays }: Entrant) => plays);
  return players
    .map((player) => ({ player, value: order?.value(player) }))
    .toSorted((a, b) => merit(b) - merit(a) || basis(b.player) - basis(a.player));
}

/** What a row says of a player who lacks the figure that orders the list. */
export function otherWords({ plays, versus, together }: Entrant): string {
  if (played(versus) > 0) return resultWords(versus);
  if (played(together) > 0) return `${resultWords(together)}, co-op or solo`;
  return plays > 0 ? amountOf(plays, 'play') : 'No finished match yet';
}
