import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { latestEvenings } from '../../src/evening/load';
import { atTables } from '../../src/evening/pairings';
import { changeEvening, evenings, withLeaver } from '../../src/evening/record';
import { rulesOf } from '../../src/games/registry';
import { listMatches } from '../../src/match/lists';
import { saveNewMatch } from '../../src/match/matches';
import { loadPlayers } from '../../src/players/people';
import { rename } from '../../src/players/renaming';
import { reassign } from '../../src/players/seating';
import { addMatch, entrantsFor, playPairing, prepare, setupRoute } from '../../src/screens/evening/start';
import { logResult } from '../../src/screens/evening/log-result';
import { headline } from '../../src/screens/evening/words';
import { formSlot } from '../../src/storage/forms';
import { markMatch } from '../../src/storage/summaries';
import { driver as tagTeam } from '../games/tag-team/driver';
import { driver as theRaid } from '../games/the-raid/driver';
import { start as ownStart } from '../machines/own/support';
import { backupText, importFile, phones } from '../support/backup';
import { begin } from '../support/play';
import { address, beat, freshEvening, pairing, person, players, points, progress, series, tournament } from './support';

freshEvening();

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
  await Promise.all([playPairing(...shown, { how: 'push' }), playPairing(...shown, { how: 'push' })]);
  await playPairing(...shown, { how: 'push' });
  expect((await listMatches({}, 9)).summaries.map(({ id }) => `#/match/${id}`)).toEqual([address]);
});

test('a draft that was left halfway is resumed, not replaced', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  const shown = await pairing(0, 1);
  const form = formSlot((await entrantsFor(...shown)).key, 'line-up');
  form.set(['merlin', 'morgan', 'perceval', 'excalibur']);
  await playPairing(...shown, { how: 'push' });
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
