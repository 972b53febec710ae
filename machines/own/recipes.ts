// The editor's ready-made ways to score: each writes a formula, and can be recognised from that formula.

const WRITERS = {
  each: (id: string, n: number) => (n === 1 ? id : `${n} * ${id}`),
  every: (id: string, n: number) => `floor(${id} / ${n})`,
  most: (id: string, n: number) => `${id} > 0 && ${id} == highest(${id}) ? ${n} : 0`,
  minus: (id: string, n: number) => (n === 1 ? `-${id}` : `-${n} * ${id}`),
  squared: (id: string) => `${id} * ${id}`,
};

export interface Recipe {
  readonly kind: keyof typeof WRITERS;
  /** The track or field that is scored. */
  readonly id: string;
  readonly n: number;
}

export function formulaOf({ kind, id, n }: Recipe): string {
  return WRITERS[kind](id, n);
}

/** A name in a formula, other than a function's. */
const NAME = /(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]*(?![\p{L}\d_]|\s*\()/gu;

export function namesIn(formula: string): string[] {
  return formula.match(NAME) ?? [];
}

export function renamed(formula: string, from: string, to: string): string {
  return formula.replace(NAME, (name) => (name === from ? to : name));
}

/** Undefined for a formula that no choice writes. */
export function recipeOf(formula: string): Recipe | undefined {
  const [id] = namesIn(formula);
  const numbers = (formula.match(/\d+/g) ?? []).map(Number);
  const kinds = Object.keys(WRITERS) as Recipe['kind'][];
  const recipes = kinds.flatMap((kind) => [1, ...numbers].flatMap((n) => (id ? { kind, id, n } : [])));
  return recipes.find((recipe) => formulaOf(recipe) === formula);
}
