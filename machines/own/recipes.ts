// The editor's ready-made choices: each writes a formula, and can be recognised from that formula.
import type { Definition } from './definition';

/** A name in a formula, other than a function's. */
const NAME = /(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]*(?![\p{L}\d_]|\s*\()/gu;

export function namesIn(formula: string): string[] {
  return formula.match(NAME) ?? [];
}

export function renamed(formula: string, from: string, to: string): string {
  return formula.replace(NAME, (name) => (name === from ? to : name));
}

function numbersIn(formula: string): number[] {
  return (formula.match(/(?<![\p{L}\d_])-?\d+/gu) ?? []).map(Number);
}

/** A way to score a figure. */
export interface Recipe {
  readonly kind:
    'each' | 'every' | 'squared' | 'bonus' | 'penalty' | 'most' | 'most-penalty' | 'places' | 'exact' | 'table';
  /** The track, field or value that is scored. */
  readonly id: string;
  /** Only a table's can be negative. Whether a bonus or a penalty is added depends on which total wins. */
  readonly numbers: readonly number[];
  /** For an exact bid, the field that holds the bid. */
  readonly bid?: string;
  /** For a bonus or a penalty: −5 counts as 5, since players write a penalty either way. */
  readonly isAbsolute?: boolean;
}

interface Kind {
  /** `good` is the sign of the points that help a player. */
  write(recipe: Recipe, good: number): string;
  /** The recipe's numbers, among all that stand in its formula. */
  read(numbers: number[]): number[];
}

const times = (n: number | undefined, term: string): string => (n === 1 ? term : `${n} * ${term}`);
const first = ([n = 1]: number[]): number[] => [Math.abs(n)];

/** The plus sign is written out, which tells these from plain points. */
function signed(way: number): Kind {
  return {
    write: ({ id, numbers: [n], isAbsolute }, good) =>
      `${way * good < 0 ? '-' : '+'}${times(n, isAbsolute ? `abs(${id})` : id)}`,
    read: first,
  };
}

function forTheMost(way: number): Kind {
  return {
    write: ({ id, numbers: [n = 0] }, good) => `${id} > 0 && ${id} == highest(${id}) ? ${way * good * n} : 0`,
    read: (numbers) => first(numbers.slice(1)),
  };
}

const KINDS: Readonly<Record<Recipe['kind'], Kind>> = {
  each: { write: ({ id, numbers: [n] }) => times(n, id), read: first },
  every: { write: ({ id, numbers: [n] }) => `floor(${id} / ${n})`, read: first },
  squared: { write: ({ id }) => `${id} * ${id}`, read: () => [] },
  bonus: signed(1),
  penalty: signed(-1),
  most: forTheMost(1),
  'most-penalty': forTheMost(-1),
  places: {
    write: ({ id, numbers }, good) =>
      `${id} > 0 ? ${good < 0 ? '-' : ''}floor(share(${id}, ${numbers.join(', ')})) : 0`,
    read: (numbers) => numbers.slice(1, -1).map(Math.abs),
  },
  exact: {
    write: ({ id, bid, numbers: [made = 0, each = 0, missed = 0] }, good) =>
      `${bid} == ${id} ? ${good * made} ${good < 0 ? '-' : '+'} ${each} * ${id} : ${-good * missed} * abs(${bid} - ${id})`,
    read: (numbers) => numbers.map(Math.abs),
  },
  table: { write: ({ id, numbers }) => `pick(${id}, ${numbers.join(', ')})`, read: (numbers) => numbers },
};

type Wins = Definition['wins'];

export function formulaOf(recipe: Recipe, wins: Wins = 'highest'): string {
  return KINDS[recipe.kind].write(recipe, wins === 'lowest' ? -1 : 1);
}

/** Undefined for a formula that no choice writes. */
export function recipeOf(formula: string, wins: Wins = 'highest'): Recipe | undefined {
  const [id, second = ''] = namesIn(formula);
  if (id === undefined) return undefined;
  const recipes = (Object.keys(KINDS) as Recipe['kind'][]).map((kind): Recipe => {
    const numbers = KINDS[kind].read(numbersIn(formula));
    if (kind === 'exact') return { kind, id: second, bid: id, numbers };
    return { kind, id, numbers, ...(formula.includes('abs(') && { isAbsolute: true }) };
  });
  return recipes.find((recipe) => formulaOf(recipe, wins) === formula && !formula.includes(', )'));
}

/** A line's formula for a game that is won another way, so that a bonus still helps and a penalty still hurts. */
export function pointsFor(formula: string, from: Wins, to: Wins): string {
  const recipe = recipeOf(formula, from);
  return recipe ? formulaOf(recipe, to) : formula;
}

/** A tiebreak that goes to the most or the fewest of a figure, or undefined for any other. */
export function tiebreakOf(formula: string): { id: string; isFewest: boolean } | undefined {
  const [id] = namesIn(formula);
  return id && [id, `-${id}`].includes(formula) ? { id, isFewest: formula !== id } : undefined;
}

/** A check on what all the players' figures add up to. */
export interface SumCheck {
  readonly id: string;
  readonly isAtMost: boolean;
  readonly to: number | 'round';
}

export function sumFormula({ id, isAtMost, to }: SumCheck): string {
  return `sum(${id}) ${isAtMost ? '<=' : '=='} ${to}`;
}

export function sumCheckOf(formula: string): SumCheck | undefined {
  const check: SumCheck = {
    id: namesIn(formula)[0] ?? '',
    isAtMost: formula.includes('<='),
    to: numbersIn(formula)[0] ?? 'round',
  };
  return sumFormula(check) === formula ? check : undefined;
}

/** A figure that wins at once. `least` is null where having it is enough, as with a tick. */
export interface Goal {
  readonly id: string;
  readonly least: number | null;
}

export function goalFormula({ id, least }: Goal): string {
  return least === null ? id : `${id} >= ${least}`;
}

export function goalOf(formula: string): Goal | undefined {
  const goal = { id: namesIn(formula)[0] ?? '', least: numbersIn(formula)[0] ?? null };
  return goal.id && goalFormula(goal) === formula ? goal : undefined;
}

/** How many rounds there are. A table has a number for each count of players, from `fewest` up. */
export type RoundCount =
  | { readonly kind: 'fixed' | 'each' | 'divided'; readonly n: number }
  | { readonly kind: 'table'; readonly fewest: number; readonly numbers: readonly number[] };

export function roundsFormula(rounds: RoundCount): number | string {
  if (rounds.kind === 'table') return `pick(players - ${rounds.fewest}, ${rounds.numbers.join(', ')})`;
  return { fixed: rounds.n, each: times(rounds.n, 'players'), divided: `${rounds.n} / players` }[rounds.kind];
}

export function roundCountOf(rounds: number | string): RoundCount | undefined {
  if (typeof rounds === 'number') return { kind: 'fixed', n: rounds };
  const [n = 1, ...numbers] = numbersIn(rounds);
  const counts: RoundCount[] = [
    { kind: 'each', n },
    { kind: 'divided', n },
    ...(numbers.length > 0 ? [{ kind: 'table', fewest: n, numbers } as const] : []),
  ];
  return counts.find((count) => roundsFormula(count) === rounds);
}
