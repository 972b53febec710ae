import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { drawFor } from '../../src/evening/draw';
import { latestEvenings, loadEvening } from '../../src/evening/load';
import { atTables } from '../../src/evening/pairings';
import { pairingOf } from '../../src/evening/progress';
import { changeEvening, evenings, withLeaver, type Evening } from '../../src/evening/record';
import { rulesOf } from '../../src/games/registry';
import { listMatches } from '../../src/match/lists';
import { openMatch, saveNewMatch } from '../../src/match/matches';
import { loadPlayers } from '../../src/players/people';
import { rename } from '../../src/players/renaming';
import { reassign, seatPlayers } from '../../src/players/seating';
import { addMatch, entrantsFor, playPairing, prepare, setupRoute } from '../../src/screens/evening/start';
import { logResult } from '../../src/screens/evening/who-won';
import { entrantName, headline } from '../../src/screens/evening/words';
import { beginSeries } from '../../src/screens/new-match';
import { formSlot } from '../../src/storage/forms';
import { markMatch } from '../../src/storage/summaries';
import { driver as tagTeam } from '../games/tag-team/driver';
import { driver as theRaid } from '../games/the-raid/driver';
import { start as ownStart } from '../machines/own/support';
import { backupText, importFile, phones } from '../support/backup';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

let address = '';
let clock = 1.8e12;
beforeEach(() => {
  vi.stubGlobal('location', { assign: (hash: string) => (address = hash) });
  vi.spyOn(Date, 'now').mockImplementation(() => (clock += 1000));
});

const players = async (...names: string[]) => ((await seatPlayers('tag-team', names)) as any).value;
const progress = async (id = 'e') => (await loadEvening(id))!;
const person = async (name: string) => (await loadPlayers()).people.find((each) => each.name === name)!;

async function points() {
  const now = await progress();
  return now.rows.map((row) => `${entrantName(now, row.entrant)} ${row.points}`).join(', ');
}

async function tournament(names: string[], rest: Partial<Evening> = {}) {
  const entrants = (await players(...names)).map((player: object) => [player]);
  const { format = 'round-robin' } = rest;
  const rounds = drawFor(format, names.length);
  const plan = { format, bestOf: 1, entrants, rounds, matches: {}, left: {} } as const;
  evenings.put('e', { game: 'tag-team', name: 'Tag Team', startedAt: Date.now(), ...plan, ...rest });
}

async function pairing(a: number, b: number, id = 'e') {
  const now = await progress(id);
  return [now, (pairingOf(now, [a, b]) ?? pairingOf(now, [b, a]))!] as const;
}

/** Starts a pairing's match as the button does. */
async function started(a: number, b: number, id = 'e') {
  await playPairing(...(await pairing(a, b, id)), 'push');
  const opened = await openMatch(decodeURIComponent(address.replace('#/match/', '')), rulesOf);
  return opened.ok ? opened.value : expect.unreachable(address);
}

async function beat(winner: number, loser: number, id = 'e') {
  const live = await started(winner, loser, id);
  const { entrants } = await progress(id);
  const { seats } = live.snapshot().summary;
  const winners = entrants[winner]!.map((player) => seats.findIndex(({ playerId }) => playerId === player.id));
  expect(live.match.submit({ type: 'declare', winners, result: 'win' } as any).ok).toBe(true);
  return live;
}

async function series(game: string, start: object, winners = [0]) {
  const commands = [start, { type: 'declare', winners, result: 'win' }];
  const live = saveNewMatch(begin((await rulesOf(game))!, commands), false);
  beginSeries(live, 3);
  return { live, id: live.match.key };
}

test('the standings follow a match that is undone, corrected, abandoned, deleted or restored', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  const live = await beat(1, 0);
  expect(await points()).toBe('Bo 2, Ann 0, Cy 0');
  markMatch(live.id.peek(), { deleted: true });
  expect([await points(), (await pairing(0, 1))[1].state]).toEqual(['Ann 0, Bo 0, Cy 0', 'ready']);
  markMatch(live.id.peek(), { deleted: false });
  expect(await points()).toBe('Bo 2, Ann 0, Cy 0');
  live.match.undo();
  expect([await points(), (await pairing(0, 1))[1].state]).toEqual(['Ann 0, Bo 0, Cy 0', 'playing']);
  live.match.submit({ type: 'declare', winners: [0, 1] } as any);
  expect(await points()).toBe('Ann 1, Bo 1, Cy 0');
  live.match.undo();
  live.match.submit({ type: 'abandon' });
  expect([await points(), (await pairing(0, 1))[1].state]).toEqual(['Ann 0, Bo 0, Cy 0', 'ready']);
});

test('players who are level are listed by name, and not as they were drawn', async () => {
  await tournament(['Cy', 'Bo', 'Ann']);
  expect(await points()).toBe('Ann 0, Bo 0, Cy 0');
});

test('two taps at once, and a third on a stale screen, start one match', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  const shown = await pairing(0, 1);
  await Promise.all([playPairing(...shown, 'push'), playPairing(...shown, 'push')]);
  await playPairing(...shown, 'push');
  expect((await listMatches({}, 9)).summaries.map(({ id }) => `#/match/${id}`)).toEqual([address]);
});

test('a draft that was left halfway is resumed, not replaced', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  const shown = await pairing(0, 1);
  const form = formSlot((await entrantsFor(...shown)).key, 'line-up');
  form.set(['merlin', 'morgan', 'perceval', 'excalibur']);
  await playPairing(...shown, 'push');
  form.set(undefined);
  expect([address, (await progress()).matches]).toEqual([setupRoute(...shown), []]);
});

test('a player who is renamed or merged keeps their results, and plays on under the new name', async () => {
  await players('Annie');
  await tournament(['Ann', 'Bo', 'Cy']);
  await beat(0, 1);
  await rename(await loadPlayers(), await person('Bo'), { name: 'Bob' });
  await rename(await loadPlayers(), await person('Ann'), { name: 'Annie', into: await person('Annie') });
  const { seats } = (await beat(0, 2)).snapshot().summary;
  expect(seats.map(({ name }) => name).toSorted()).toEqual(['Annie', 'Cy']);
  expect(await points()).toBe('Annie 4, Bob 0, Cy 0');
});

test('a match whose seat is given to another entrant counts for their pairing', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  await beat(0, 1);
  const { summary } = (await progress()).matches[0]!;
  const seat = summary.seats.findIndex(({ name }) => name === 'Ann');
  reassign(await loadPlayers(), summary, seat, 'Cy');
  expect([await points(), (await pairing(0, 1))[1].state]).toEqual(['Cy 2, Ann 0, Bo 0', 'ready']);
});

test('a player who leaves gives walkovers, until they come back', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  await beat(2, 0);
  changeEvening('e', (evening) => withLeaver(evening, 2, true));
  expect(await points()).toBe('Bo 2, Cy 2, Ann 0');
  changeEvening('e', (evening) => withLeaver(evening, 2, false));
  expect(await points()).toBe('Cy 2, Ann 0, Bo 0');
});

test('a table without a phone is logged as a past play, and names no Fighters', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  await logResult(...(await pairing(1, 2)), 2);
  await logResult(...(await pairing(0, 1)), null);
  await beat(2, 0);
  expect(await points()).toBe('Cy 4, Ann 1, Bo 1');
  expect((await progress()).matches.map(({ summary }) => summary.seats[0]!.tags.length)).toEqual([0, 0, 2]);
});

test('two phones that each play a table merge to the same standings, with nothing to ask', async () => {
  const [first, second] = phones();
  await first(() => tournament(['Ann', 'Bo', 'Cy', 'Di']));
  const drawn = await first(backupText);
  await second(() => importFile(drawn));
  await first(() => beat(0, 3));
  await second(() => beat(2, 1));
  const [ours, theirs] = [await first(backupText), await second(backupText)];
  await first(() => importFile(theirs));
  await second(() => importFile(ours));
  for (const phone of [first, second]) {
    expect(await phone(points)).toBe('Ann 2, Cy 2, Bo 0, Di 0');
    expect((await phone(() => evenings.load())).questions).toEqual([]);
  }
});

test('Tag Team’s entrants keep their Fighters, and no Fighter is on both teams', async () => {
  await tournament(['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
  const teams = new Map<string, string[]>();
  for (let fight = 0; fight < 15; fight++) {
    const [near, far] = atTables((await progress()).rounds.flat())[0]!.slots as [number, number];
    const { seats } = (await beat(near, far)).snapshot().summary;
    expect(new Set(seats.flatMap(({ tags }) => tags)).size).toBe(4);
    expect(seats[0]!.tags).toEqual(teams.get(seats[0]!.name) ?? seats[0]!.tags);
    for (const { name, tags } of seats) teams.set(name, tags);
  }
  expect((await progress()).isComplete).toBe(true);
});

test('in The Raid, two one-off gangs never have one name', async () => {
  await tournament(['Ann', 'Bo', 'Cy'], { game: 'the-raid', name: 'The Raid' });
  const start: any = theRaid.start()[0];
  const gangs = start.gangs.map((gang: object) => ({ ...gang, name: 'Rust Gang' }));
  const [ann, bo] = (await progress()).entrants.flat();
  addMatch(
    'e',
    saveNewMatch(
      begin((await rulesOf('the-raid'))!, [{ ...start, campaign: false, gangs, players: [ann, bo] }]),
      false,
    ),
  );
  for (const other of [0, 1]) {
    const [command]: any = (await prepare(...(await pairing(other, 2))))!.commands;
    expect(command.gangs[0].name).not.toBe(command.gangs[1].name);
  }
});

test('a saved file’s evenings open with their results', async () => {
  await importFile(readFileSync('tests/saved/v3-evenings.json', 'utf8'));
  expect((await latestEvenings(9)).map(headline)).toEqual(['Ann leads 1–0', 'Ann wins']);
});

describe('a series', () => {
  test.each([
    ['tag-team', tagTeam],
    ['the-raid', theRaid],
  ])('of %s goes on with the same players in the same seats', async (game, driver) => {
    const { id } = await series(game, {
      ...driver.start()[0],
      players: await players('Ann', 'Bo'),
      ...(game === 'the-raid' && { campaign: false }),
    });
    const { seats } = (await beat(1, 0, id)).snapshot().summary;
    expect([seats.map(({ name }) => name), headline(await progress(id))]).toEqual([['Ann', 'Bo'], 'Level at 1–1']);
    await beat(1, 0, id);
    expect(headline(await progress(id))).toBe('Bo wins 2–1');
  });

  test('between partnerships keeps them, and their seats', async () => {
    const four = await players('Ann', 'Bo', 'Cy', 'Di');
    const start = { ...ownStart({}, 4), rulesVersion: (await rulesOf('own'))!.version, definitionId: 'ready-points' };
    const { id } = await series('own', { ...start, players: four, teams: [0, 1, 0, 1] }, [0, 2]);
    const { seats } = (await prepare(...(await pairing(0, 1, id))))!.standing;
    expect(seats.map(({ name, team }) => `${name} ${team}`)).toEqual(['Ann 0', 'Bo 1', 'Cy 0', 'Di 1']);
    await beat(0, 1, id);
    expect(headline(await progress(id))).toBe('Ann & Cy win 2–0');
  });

  test('between guests takes a name that is given later, and goes with its last match', async () => {
    const { live, id } = await series('tag-team', { ...tagTeam.start()[0], players: await players('', '') });
    const second = await beat(0, 1, id);
    reassign(await loadPlayers(), (await progress(id)).matches[0]!.summary, 0, 'Ann');
    expect(headline(await progress(id))).toBe('Ann wins 2–0');
    for (const each of [live, second]) markMatch(each.id.peek(), { deleted: true });
    expect(await latestEvenings(9)).toEqual([]);
  });

  test('between guests keeps its score when a name is given in a later match', async () => {
    const { id } = await series('tag-team', { ...tagTeam.start()[0], players: await players('', '') });
    await beat(0, 1, id);
    reassign(await loadPlayers(), (await progress(id)).matches[1]!.summary, 0, 'Ann');
    expect(headline(await progress(id))).toBe('Ann wins 2–0');
  });
});
