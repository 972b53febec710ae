import { describe, expect, test, vi } from 'vitest';
import { rules } from '../../machines/tag-team';
import { handover } from '../../src/backup/gather';
import { listMatches } from '../../src/match/lists';
import { findMatches } from '../../src/screens/history/finding';
import { readRegister } from '../../src/statistics/register';
import { saveNewMatch } from '../../src/match/matches';
import { knownPlayers } from '../../src/players/people';
import { partsOf, planRename, rename, separate } from '../../src/players/renaming';
import { lastSeating, reassign, seatPlayers } from '../../src/players/seating';
import { countedOnce, headToHead } from '../../src/statistics/statistics';
import { playerResults } from '../support/statistics';
import { markMatch } from '../../src/storage/summaries';
import { driver } from '../games/tag-team/driver';
import { backupText, importFile, phones, preview } from '../support/backup';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

let clock = 1e12;
function wonBy(players: object[]) {
  vi.spyOn(Date, 'now').mockReturnValue((clock += 60_000));
  const commands = [
    { ...driver.start()[0], players },
    { type: 'declare', winners: [0] },
  ];
  return saveNewMatch(begin(rules, commands), false);
}
const won = async (...names: string[]) => wonBy(((await seatPlayers('tag-team', names)) as any).value);

const register = () => readRegister({});
const names = async () => (await knownPlayers()).map(({ name }) => name);
const person = async (name: string) => (await register()).players.people.find((each) => each.name === name)!;
/** Oldest first. */
const history = async () =>
  (await listMatches({}, 99)).summaries.toReversed().map(({ seats }) => seats.map(({ name }) => name).join(' v '));

async function plan(from: string, to: string): Promise<any> {
  const { players, matches } = await register();
  return planRename(players, matches, await person(from), to);
}
const call = async (from: string, to: string) =>
  rename((await register()).players, await person(from), (await plan(from, to)).value);

async function split(from: string, name: string) {
  const { players } = await register();
  return separate(
    players,
    partsOf(players, await person(from)).find((part) => part.name === name)!,
  );
}

describe('at setup', () => {
  test('a name keeps its id, whatever its case, spacing or direction marks', async () => {
    const first: any = await seatPlayers('tally', ['Ann', '']);
    const second: any = await seatPlayers('other', ['Bo', ' \u202eann ']);
    expect(second.value[1]).toEqual(first.value[0]);
  });

  test('one name can’t take two seats', async () => {
    expect(await seatPlayers('tally', ['Ann', 'ANN'])).toEqual({ ok: false, error: expect.stringContaining('“ANN”') });
  });

  test('a seat with no name, an invisible one or its gang’s is no person', async () => {
    await won('Ann', '');
    await won('', '\u200b\u3164');
    wonBy(((await seatPlayers('the-raid', ['', 'Ann'], () => 'Ash Rats')) as any).value);
    const counted = countedOnce((await register()).matches);
    expect(await history()).toEqual(['Ann v Player 2', 'Player 1 v Player 2', 'Ash Rats v Ann']);
    expect([await names(), headToHead(counted, (await register()).players.people[0]!.id)]).toEqual([['Ann'], []]);
    expect(playerResults(counted)).toEqual([{ name: 'Ann', wins: 1, draws: 0, losses: 1 }]);
  });

  test('a typed “Player 1” is a name like any other, and an unnamed seat isn’t that player', async () => {
    await won('Player 1', 'Ann');
    await won('Ann', 'player 1');
    await won('', 'Ann');
    expect(await names()).toEqual(['Ann', 'Player 1']);
    expect(playerResults((await register()).matches)).toContainEqual({
      name: 'Player 1',
      wins: 1,
      draws: 0,
      losses: 1,
    });
    const [text, [other]] = [await backupText(), phones()];
    await other(() => importFile(text));
    expect(await names()).toEqual(['Ann', 'Player 1']);
  });
});

describe('renaming and merging', () => {
  test.each([
    [' Anna ', { value: { name: 'Anna' } }],
    ['ANN', { value: { name: 'ANN' } }],
    ['zed', { value: { name: 'Zed', into: { name: 'Zed' } } }],
    ['bo', { error: { code: 'met' } }],
    ['\u200b', { error: { code: 'no-name' } }],
    ['Player 2', { value: { name: 'Player 2' } }],
  ])('calling Ann “%s”', async (name, expected) => {
    await won('Ann', 'Bo');
    await won('Zed', 'Bo');
    expect(await plan('Ann', name)).toMatchObject(expected);
  });

  test('a rename reaches matches and remembered seats, and Undo takes both back', async () => {
    await won('Ann', '');
    const undo = await call('Ann', 'Anna');
    expect([await history(), await lastSeating('tag-team')]).toEqual([['Anna v Player 2'], ['Anna', '']]);
    undo();
    expect([await history(), await lastSeating('tag-team')]).toEqual([['Ann v Player 2'], ['Ann', '']]);
  });

  test('merges chain, and come apart link by link', async () => {
    for (const name of ['A', 'B', 'C']) await won(name, 'Z');
    await call('A', 'B');
    await call('B', 'C');
    await call('C', 'Cy');
    await won('Cy', 'Z');
    expect(await history()).toEqual(['Cy v Z', 'Cy v Z', 'Cy v Z', 'Cy v Z']);
    await split('Cy', 'B');
    expect(await history()).toEqual(['B v Z', 'B v Z', 'Cy v Z', 'Cy v Z']);
    await split('B', 'A');
    expect(await history()).toEqual(['A v Z', 'B v Z', 'Cy v Z', 'Cy v Z']);
  });

  test('separating never merges with someone who has taken the old name', async () => {
    await won('Ann', 'Bo');
    await won('Zed', 'Bo');
    await call('Ann', 'Zed');
    await call('Bo', 'Ann');
    await split('Zed', 'Ann 2');
    expect(await history()).toEqual(['Ann 2 v Ann', 'Zed v Ann']);
  });

  test('two who were merged while their match was deleted don’t face themselves in it', async () => {
    const { id } = await won('Mo', 'Maureen');
    markMatch(id.value, { deleted: true });
    await call('Maureen', 'Mo');
    markMatch(id.value, { deleted: false });
    expect(await history()).toEqual(['Mo v Maureen']);
    expect(playerResults((await register()).matches)).toEqual([{ name: 'Mo', wins: 1, draws: 0, losses: 0 }]);
  });
});

describe('a seat', () => {
  test.each([
    ['Cy', 'Cy v Bo', 2],
    ['Newcomer', 'Newcomer v Bo', 1],
    ['Bo', 'Bo v Ann', 1],
    ['', 'Player 1 v Bo', 0],
  ])('can be given to “%s”, in that match alone', async (name, expected, found) => {
    await won('Ann', 'Cy');
    await won('Ann', 'Bo');
    const { players, matches } = await register();
    const undo = reassign(players, matches[0]!, 0, name);
    expect(await history()).toEqual(['Ann v Cy', expected]);
    const wanted = { query: '', game: '', status: '', player: (await person(name))?.id ?? 'nobody' };
    expect(findMatches((await register()).matches, wanted)).toHaveLength(found);
    undo();
    expect(await history()).toEqual(['Ann v Cy', 'Ann v Bo']);
  });

  test('that was reassigned travels with its match', async () => {
    const [here, there] = phones();
    const live = await here(() => won('', 'Bo'));
    const { players, matches } = await register();
    reassign(players, matches[0]!, 0, 'Cy');
    const text = await backupText(await handover(live));
    await there(() => importFile(text));
    expect(await history()).toEqual(['Cy v Bo']);
  });
});

describe('importing', () => {
  const asked = async (text: string) =>
    (await preview(text)).questions.map(({ stranger, options, answer }) => [
      stranger.name,
      options.map(({ name }) => name),
      answer?.name,
    ]);

  test('a friend’s merges and renamings come in, and the preview names them', async () => {
    const [mine, friends] = phones();
    await mine(() => won('Robert', 'Cy'));
    const sent = await backupText();
    await friends(() => won('Bobby', 'Dee'));
    await importFile(sent);
    await call('Robert', 'Bobby');
    await call('Cy', 'Cyril');
    const back = await backupText();

    expect(await mine(() => asked(back))).toEqual([['Dee', ['Cy', 'Robert'], undefined]]);
    const told = (await importFile(back)).records.filter(({ kind }) => kind === 'player');
    expect(new Set(told.map(({ value }: any) => value.name))).toEqual(new Set(['Cyril', 'Robert']));
    expect([await history(), await names()]).toEqual([
      ['Bobby v Cyril', 'Bobby v Dee'],
      ['Bobby', 'Cyril', 'Dee'],
    ]);
    expect(await asked(back)).toEqual([]);
  });

  test('two phones that each merged one player into the other end with the same one, who can be separated', async () => {
    const [mine, friends] = phones();
    await mine(async () => (await won('Mo', 'Z'), won('Maureen', 'Z')));
    const start = await backupText();
    await call('Mo', 'Maureen');
    const sent = await backupText();
    await friends(() => importFile(start));
    await call('Maureen', 'Mo');
    const back = await backupText();
    await importFile(sent);
    const theirs = await knownPlayers();
    await mine(() => importFile(back));
    expect(await knownPlayers()).toEqual(theirs);

    const { name } = theirs[0]!;
    expect([await names(), await history()]).toEqual([
      [name, 'Z'],
      [`${name} v Z`, `${name} v Z`],
    ]);
    await split(name, name === 'Mo' ? 'Maureen' : 'Mo');
    expect(await history()).toEqual(['Mo v Z', 'Maureen v Z']);
  });

  test('a stranger who is one of my players takes my name for them', async () => {
    const [mine, friends] = phones();
    const { id } = await mine(async () => (await won('Robert', ''), person('Robert')));
    const bobby = await friends(async () => (await won('Bobby', ''), person('Bobby')));
    const text = await backupText();
    await mine(() => importFile(text, new Map([[bobby.id, id]])));
    expect([await history(), await names()]).toEqual([['Robert v Player 2', 'Robert v Player 2'], ['Robert']]);
  });

  test('a namesake who is someone else gets a number', async () => {
    const [mine, friends] = phones();
    await mine(() => won('Mo', ''));
    await friends(() => won('Mo', ''));
    const [text, { id }] = [await backupText(), await person('Mo')];
    await mine(() => importFile(text, new Map([[id, null]])));
    expect(await history()).toEqual(['Mo v Player 2', 'Mo 2 v Player 2']);
  });

  test('separating a namesake leaves the owner all their own matches', async () => {
    const [mine, friends] = phones();
    await mine(() => won('Mo', ''));
    const text = await friends(async () => (await won('Mo', ''), backupText()));
    await mine(() => importFile(text));
    await won('Mo', '');
    await split('Mo', 'Mo 2');
    expect(await history()).toEqual(['Mo v Player 2', 'Mo 2 v Player 2', 'Mo v Player 2']);
  });

  test('a namesake who has faced the player here can’t be them', async () => {
    const [mine, friends] = phones();
    const { id } = await mine(async () => (await won('Mo', ''), person('Mo')));
    const text = await friends(
      () => (
        wonBy([
          { id, name: 'Maurice' },
          { id: 'other', name: 'Mo' },
        ]),
        backupText()
      ),
    );
    expect(await mine(() => asked(text))).toEqual([['Mo', [], undefined]]);
    await importFile(text);
    expect(await history()).toEqual(['Mo v Player 2', 'Mo v Mo 2']);
  });
});
