import { range } from '../../machines/kit/lists';

/** Plays one seeded match, throws if the law is broken, and counts what it checked. */
export type Law = (seed: number) => Record<string, number> | Promise<Record<string, number>>;

const files = import.meta.glob<{ laws?: Record<string, Law> }>(['./*.ts', '!./*.test.ts'], { eager: true });

/** Every law of every game, found by its file. */
export const LAWS = Object.entries(files).flatMap(([path, { laws = {} }]) =>
  Object.entries(laws).map(([name, law]) => ({ game: path.slice(2, -3), name, law })),
);

/** Tries a law with the seeds from `first` up. */
export async function tryLaw(law: Law, seeds: number, first = 1) {
  const [counts, faults]: [Record<string, number>, string[]] = [{}, []];
  for (const seed of range(first, first + seeds - 1)) {
    try {
      for (const [what, times] of Object.entries(await law(seed))) counts[what] = (counts[what] ?? 0) + times;
    } catch (error) {
      faults.push(`Seed ${seed}: ${String(error)}`);
    }
  }
  return { counts, faults };
}
