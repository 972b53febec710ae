import { beforeEach, expect, vi } from 'vitest';
import { drawFor } from '../../src/evening/draw';
import { loadEvening } from '../../src/evening/load';
import { pairingOf } from '../../src/evening/progress';
import { evenings, type Evening } from '../../src/evening/record';
import { rulesOf } from '../../src/games/registry';
import { openMatch, saveNewMatch } from '../../src/match/matches';
import { loadPlayers } from '../../src/players/people';
import { seatPlayers } from '../../src/players/seating';
import { playPairing } from '../../src/screens/evening/start';
import { entrantName } from '../../src/screens/evening/words';
import { beginSeries } from '../../src/screens/new-match';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';

export let address = '';
let clock = 1.8e12;

/** Gives each test empty storage, an address, and a clock that moves on whenever it is read. */
export function freshEvening() {
  freshStorage();
  beforeEach(() => {
    vi.stubGlobal('location', { assign: (hash: string) => (address = hash) });
    vi.spyOn(Date, 'now').mockImplementation(() => (clock += 1000));
  });
}

export const waitDays = (days: number) => (clock += days * 86_400_000);

export const players = async (...names: string[]) => ((await seatPlayers('tag-team', names)) as any).value;
export const progress = async (id = 'e') => (await loadEvening(id))!;
export const person = async (name: string) => (await loadPlayers()).people.find((each) => each.name === name)!;

export async function points() {
  const now = await progress();
  return now.rows.map((row) => `${entrantName(now, row.entrant)} ${row.points}`).join(', ');
}

export async function tournament(names: string[], rest: Partial<Evening> = {}) {
  const entrants = (await players(...names)).map((player: object) => [player]);
  const { format = 'round-robin' } = rest;
  const rounds = drawFor(format, names.length);
  const plan = { format, bestOf: 1, entrants, rounds, matches: {}, left: {} } as const;
  evenings.put('e', { game: 'tag-team', name: 'Tag Team', startedAt: Date.now(), ...plan, ...rest });
}

export async function pairing(a: number, b: number, id = 'e') {
  const now = await progress(id);
  return [now, (pairingOf(now, [a, b]) ?? pairingOf(now, [b, a]))!] as const;
}

/** Starts a pairing's match as the button does. */
export async function started(a: number, b: number, id = 'e') {
  await playPairing(...(await pairing(a, b, id)), { how: 'push' });
  const opened = await openMatch(decodeURIComponent(address.replace('#/match/', '')), rulesOf);
  return opened.ok ? opened.value : expect.unreachable(address);
}

export async function beat(winner: number, loser: number, id = 'e') {
  const live = await started(winner, loser, id);
  const { entrants } = await progress(id);
  const { seats } = live.snapshot().summary;
  const winners = entrants[winner]!.map((player) => seats.findIndex(({ playerId }) => playerId === player.id));
  expect(live.match.submit({ type: 'declare', winners, result: 'win' } as any).ok).toBe(true);
  return live;
}

export async function series(game: string, start: object, winners = [0]) {
  const commands = [start, { type: 'declare', winners, result: 'win' }];
  const live = saveNewMatch(begin((await rulesOf(game))!, commands), false);
  beginSeries(live, 3);
  return { live, id: live.match.key };
}
