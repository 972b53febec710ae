import * as v from 'valibot';
import { records, type Records } from './store';

/** A game's chosen rulings: `{ [ruling id]: value }`. One that nobody has chosen yet is absent. */
export type Chosen = Readonly<Record<string, string>>;

const RULINGS = { schema: v.record(v.string(), v.string()) };

function store(game: string): Records<Chosen> {
  return records(game, 'rulings', RULINGS);
}

export async function loadRulings(game: string): Promise<Chosen> {
  return (await store(game).get('table')) ?? {};
}

export function rememberRuling(game: string, id: string, value: string): void {
  store(game).update('table', (chosen) => ({ ...chosen, [id]: value }));
}
