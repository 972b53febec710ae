// What one tap starts in each game, and when the players must go through setup instead.
import { describe, expect, test } from 'vitest';
import { blankFighter, blankGang } from '../../machines/the-raid';
import { SHELF } from '../../machines/own/shelf';
import { changeEvening } from '../../src/evening/record';
import { savedDefinitions } from '../../src/games/own/library/definitions';
import { rulesOf } from '../../src/games/registry';
import { savedGangs } from '../../src/games/the-raid/library/saved-gangs';
import { rolledSetup, startCommand } from '../../src/games/the-raid/setup/start';
import { listMatches } from '../../src/match/lists';
import { saveNewMatch } from '../../src/match/matches';
import { addMatch, entrantsFor, playPairing, prepare } from '../../src/screens/evening/start';
import { correctResult, keepsRoles, loggedIn, logResult } from '../../src/screens/evening/log-result';
import { formSlot } from '../../src/storage/forms';
import { begin } from '../support/play';
import { address, beat, freshEvening, pairing, points, progress, tournament } from './support';

freshEvening();

const prepared = async (a: number, b: number) => prepare(...(await pairing(a, b)));

async function scored(game: string, commands: object[]) {
  const live = saveNewMatch(begin((await rulesOf(game))!, commands), false);
  addMatch('e', live);
  return live;
}

test('a screen that hasn’t seen the evening finish starts no match', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  const shown = await pairing(0, 1);
  changeEvening('e', () => ({ ended: true }));
  await playPairing(...shown, { how: 'push' });
  expect([address, (await listMatches({}, 9)).summaries]).toEqual(['#/evening/e', []]);
});

test('in Tag Team, a team that is only suggested takes no Fighter from one that has fought', async () => {
  await tournament(['Ann', 'Bo', 'Cy'], { rounds: [[[0, 1]], [[2, 0]], [[2, 1]]] });
  const [start]: any = (await prepared(0, 1))!.commands;
  const [{ teams }]: any = (await prepared(2, 0))!.commands;
  // Ann drafts the two who would be suggested to Cy.
  await scored('tag-team', [
    { ...start, teams: [teams[0], start.teams[1]] },
    { type: 'declare', winners: [0] },
  ]);
  const { seats } = (await prepared(2, 0))!.standing;
  expect(seats[1]).toMatchObject({ name: 'Ann', tags: teams[0].map(({ name }: any) => name) });
});

describe('with a game of one’s own', () => {
  async function underWay() {
    savedDefinitions.put('golf', { ...SHELF.get('hearts')!, name: 'Golf', players: [2, 4] });
    await tournament(['Ann', 'Bo', 'Cy'], { game: 'own', variant: 'golf', name: 'Golf' });
    await beat(0, 1);
  }

  test('an evening is played to its end after the game is deleted', async () => {
    await underWay();
    savedDefinitions.remove('golf');
    await beat(2, 1);
    expect(await points()).toBe('Ann 2, Cy 2, Bo 0');
  });

  test('a logged result knows that the lowest score wins, even with a setup left halfway', async () => {
    await underWay();
    const shown = await pairing(1, 2);
    const form = formSlot((await entrantsFor(...shown)).key, 'setup of golf');
    form.set({ hasRoles: true });
    await logResult(...shown, 2);
    form.set(undefined);
    expect((await progress()).matches.map(({ summary }) => summary.variant!.best)).toEqual(['lowest', 'lowest']);
  });
});

describe('in a campaign of The Raid', () => {
  const gang = (id: string, playerId?: string) => ({
    ...blankGang(id, id),
    fighters: [blankFighter(`${id}-1`, `${id} leader`)],
    ...(playerId && { playerId }),
  });
  const gangsOf = async (a: number, b: number) =>
    ((await prepared(a, b))?.commands[0] as any)?.gangs.map(({ id }: any) => id).toSorted();

  /** Ann's Rats have met Bo's Kings, and Cy has these gangs. */
  async function afterFirstBattle(ending: object, ...ofCy: string[]) {
    await tournament(['Ann', 'Bo', 'Cy'], { game: 'the-raid', name: 'The Raid' });
    const [ann, bo, cy] = (await progress()).entrants.flat();
    const gangs = [gang('Rats', ann!.id), gang('Kings', bo!.id), ...ofCy.map((id) => gang(id, cy!.id))];
    for (const each of gangs) savedGangs.put(each.id, each);
    const start = await startCommand([ann!, bo!], [gangs[0]!, gangs[1]!], true);
    return scored('the-raid', [...rolledSetup(start), ending]);
  }

  test.each([
    [[], undefined],
    [['Dogs'], ['Dogs', 'Rats']],
    [['Dogs', 'Eels'], undefined],
  ])('a player with the gangs %j starts with %j', async (ofCy, expected) => {
    await afterFirstBattle({ type: 'abandon' }, ...ofCy);
    expect(await gangsOf(0, 2)).toEqual(expected);
  });

  test('a gang whose rewards are waiting goes through setup, which says so', async () => {
    const live = await afterFirstBattle({ type: 'declare', winners: [0] }, 'Dogs');
    expect([live.snapshot().summary.pending, await gangsOf(0, 2)]).toEqual([true, undefined]);
  });
});

test('a logged result has teams only where they are given, and they are known once both have played with them', async () => {
  await tournament(['Ann', 'Bo', 'Cy'], { bestOf: 3 });
  const { seats } = (await prepared(0, 1))!.standing;
  await logResult(...(await pairing(0, 1)), 0);
  expect(keepsRoles(await progress(), seats)).toBe(false);
  await logResult(...(await pairing(0, 1)), 1, seats);
  expect(keepsRoles(await progress(), seats)).toBe(true);
  const counts = (await progress()).matches.map(({ summary }) => summary.seats.map(({ tags }) => tags.length));
  expect(counts).toEqual([
    [0, 0],
    [2, 2],
  ]);
});

test('a logged result is corrected in place, and a scored one is not offered', async () => {
  await tournament(['Ann', 'Bo', 'Cy']);
  await logResult(...(await pairing(0, 1)), 0);
  await correctResult(loggedIn((await pairing(0, 1))[1])!, 1);
  expect([await points(), (await progress()).matches.length]).toEqual(['Bo 2, Ann 0, Cy 0', 1]);
  await beat(0, 2);
  expect(loggedIn((await pairing(0, 2))[1])).toBeUndefined();
});
