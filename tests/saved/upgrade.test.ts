import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Characteristic, Mark, RANKS } from '../../machines/the-raid/gangs/fighter';
import { league, opponentsOf, ratings } from '../../machines/the-raid/gangs/league';
import { gangRating, wealth } from '../../machines/the-raid/gangs/gang';
import { pendingBattles, savedGangs } from '../../src/games/the-raid/library/saved-gangs';
import { listOn } from '../../src/games/the-raid/wording/cards';
import { openMatch } from '../../src/match/matches';
import { loadPlayers, seated } from '../../src/players/people';
import { isGuest } from '../../src/players/profiles';
import { connect } from '../../src/storage/database';
import { saved, saveFailure, writesSettled } from '../../src/storage/queue';
import { CHANGE, staysOnDevice } from '../../src/storage/rows';
import { readAllSummaries, readSummaries } from '../../src/storage/summaries';
import { anyRules, backupText, everything, importFile, phones, switchPhone } from '../support/backup';
import { breakWrites, freshStorage, installRows } from '../support/storage';
import { summaryOf } from '../../src/match/summary';
import { appendLog } from '../../src/storage/logs';

freshStorage();

const text = (name: string) => readFileSync(new URL(`two-phones/${name}`, import.meta.url), 'utf8');
const RELEASED = JSON.parse(text('figures.json'));

const install = (name: string) => installRows(text(name));
const open = (name: string) => (name.startsWith('db1') ? install(name) : importFile(text(name)));

/** A list's order isn't a figure. */
function comparable({ notes: _, stash, stashPrices, fighters, ...gang }: any) {
  const sorted = (owner: any, lists: string[]) =>
    Object.fromEntries(lists.map((list) => [list, owner[list].toSorted()]));
  return {
    ...gang,
    ...sorted(gang, ['turf', 'fought']),
    stash: stash.map((name: string, place: number) => `${name} ${stashPrices[place] || 0}`).toSorted(),
    fighters: fighters.map((each: any) => ({
      ...each,
      ...sorted(each, ['advancements', 'injuries', 'skills', 'equipment']),
    })),
  };
}

async function gangFigures() {
  const gangs = [...(await savedGangs.all()).values()].toSorted((a, b) => a.name.localeCompare(b.name));
  return league(gangs).map(({ gang, rating: _, ...line }, place) =>
    comparable({
      ...Object.fromEntries(
        (['id', 'name', 'type', 'credits', 'reputation', 'turf', 'stash', 'fought'] as const).map((key) => [
          key,
          gang[key],
        ]),
      ),
      rating: gangRating(gang),
      wealth: wealth(gang),
      stashPrices: gang.items.filter(({ holder }) => !holder).map(({ price }) => price),
      battles: gang.battles.length,
      league: { place: place + 1, ...line },
      ratings: ratings(gang),
      fighters: gang.fighters.map((fighter) => ({
        ...Object.fromEntries(
          (['id', 'name', 'type', 'cost', 'xp', 'advancements', 'skills', 'equipment', 'note'] as const).map((key) => [
            key,
            fighter[key],
          ]),
        ),
        ranks: RANKS.filter((rank) => fighter[rank]),
        characteristics: Object.fromEntries(Characteristic.options.map((key) => [key, fighter[key]])),
        status: Mark.options.filter((mark) => fighter[mark]),
        heldBy: opponentsOf(gang, []).get(fighter.captor ?? '') ?? null,
        injuries: listOn(fighter, 'injuries'),
      })),
    }),
  );
}

async function figures() {
  const gangs = await gangFigures();
  const stored = (await readAllSummaries({})).filter(({ sample }) => !sample);
  const players = await loadPlayers(stored);
  const matches = stored
    .toSorted((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id))
    .map((summary) => ({
      id: summary.id,
      game: summary.game,
      status: summary.status,
      seats: seated(summary, players).seats.map(({ name, playerId }) => ({
        name,
        player: isGuest(playerId) ? null : playerId,
      })),
    }));
  const played = (id: string) => matches.filter(({ seats }) => seats.some(({ player }) => player === id)).length;
  return {
    gangs,
    matches,
    players: players.people.map(({ id, name, ids }) => ({ id, name, ids: ids.toSorted(), matches: played(id) })),
  };
}

const released = (name: string) => ({ ...RELEASED[name], gangs: RELEASED[name].gangs.map(comparable) });
const storedRows = async () => (await connect()).getAll('records');
const gangNamed = async (word: string) =>
  [...(await savedGangs.all()).values()].find(({ name }) => name.includes(word))!;

describe.each(Object.keys(RELEASED))('%s', (name) => {
  test('has the figures that its release showed, and keeps them through a new backup', async () => {
    await open(name);
    expect(await figures()).toEqual(released(name));
    expect((await savedGangs.load()).questions).toEqual([]);
    for (const { id } of await readAllSummaries({ game: 'the-raid' })) await openMatch(id, anyRules);
    expect(await figures()).toEqual(released(name));

    const backup = await backupText();
    await switchPhone();
    await importFile(backup);
    expect(await figures()).toEqual(released(name));
  });
});

describe('the database', () => {
  const NAME = 'db1-campaign-phone-a.json';

  test('keeps its forms, and no row of the old shape', async () => {
    await install(NAME);
    const forms = (await storedRows()).filter(({ game }) => game === 'form');
    await savedGangs.all();
    await saved();
    const rows = await storedRows();
    expect(forms.length).toBeGreaterThan(0);
    expect(rows.filter(({ game }) => game === 'form')).toEqual(forms);
    expect(rows.filter((row) => row.game !== CHANGE && !staysOnDevice(row))).toEqual([]);
    const tags = (await readAllSummaries({ game: 'the-raid' })).flatMap(({ seats }) =>
      seats.flatMap((seat) => seat.tags),
    );
    expect(new Set(tags)).toEqual(new Set(['attacker', 'defender']));
  });

  test('is left as it was while storage is full, and shows and exports everything meanwhile', async () => {
    await install(NAME);
    const before = await storedRows();
    const mend = breakWrites();
    expect(await gangFigures()).toEqual(released(NAME).gangs);
    await writesSettled();
    expect(saveFailure.value?.name).toBe('QuotaExceededError');
    expect(await storedRows()).toEqual(before);
    const backup = await backupText();

    mend();
    await saved();
    expect(await figures()).toEqual(released(NAME));
    await switchPhone();
    await importFile(backup);
    expect(await figures()).toEqual(released(NAME));
  });

  test('gives the gangs the steps that a tab of the earlier release saved afterwards', async () => {
    await install(NAME);
    const { id } = (await readSummaries({ game: 'the-raid' }, 1))[0]!;
    const { match } = ((await openMatch(id, anyRules)) as any).value;
    const gang = match.state.context.gangs[0].id;
    const { credits } = (await savedGangs.get(gang))!;
    // Such a tab stores entries without their changes.
    const later = match.fork();
    for (const command of [{ type: 'buy', seat: 0, item: 'Axe', price: 20 }, { type: 'end-sequence' }])
      later.submit(command);
    await saved();
    await appendLog({ summary: summaryOf(later, id, false), entries: later.entries });
    await pendingBattles();
    expect((await savedGangs.get(gang))!.credits).toBe(credits - 20);
  });

  test('takes nothing new from a backup that its own release had made', async () => {
    await install(NAME);
    const before = await everything();
    await importFile(text('v2-campaign-phone-a.json'));
    expect(await everything()).toEqual(before);
  });
});

describe('two phones that upgrade different copies', () => {
  const swaps = {
    'after both have upgraded': backupText,
    'from backups of the old release': async (phone?: string) => text(`v2-campaign-phone-${phone}.json`),
  };

  test.each(Object.keys(swaps) as (keyof typeof swaps)[])('pay each battle once, %s', async (how) => {
    const [a, b] = phones();
    const backupOf = (phone: string) => async () => {
      await install(`db1-campaign-phone-${phone}.json`);
      return how === 'after both have upgraded' ? backupText() : swaps[how](phone);
    };
    const [fromA, fromB] = [await a(backupOf('a')), await b(backupOf('b'))];
    await a(() => importFile(fromB));
    await b(() => importFile(fromA));
    expect(await b(gangFigures)).toEqual(await a(gangFigures));

    // The README has each amount.
    const [rats, kings, eels] = [await gangNamed('Rats'), await gangNamed('Kings'), await gangNamed('Eels')];
    expect([rats.credits, kings.credits, (await gangNamed('Moths')).credits]).toEqual([430, 435, 240]);
    expect([...rats.stash, ...kings.stash].filter((name) => name === 'Boltgun').length).toBe(1 + SHARED_BOLTGUNS);
    const asked = (await savedGangs.load()).questions.map(({ path, options }: any) => [
      path.at(-1),
      ...options.map(({ value }: any) => value).toSorted(),
    ]);
    // The release priced items by their name, so each phone's purchases had repriced some that both have.
    expect(asked.toSorted((one, other) => one.join().localeCompare(other.join()))).toEqual([
      ['credits', 350, 400],
      ['name', 'Sample Dust Moths', 'Sample Lamp Moths'],
      ['price', 10, 15],
      ['price', 10, 20],
      ['price', 15, 5],
    ]);
    expect([350, 400]).toContain(eels.credits);
  });

  test('an older backup changes nothing, and asks nothing', async () => {
    await install('db1-campaign-phone-a.json');
    await importFile(text('v2-campaign-shared.json'));
    expect(await gangFigures()).toEqual(released('db1-campaign-phone-a.json').gangs);
    expect((await savedGangs.load()).questions).toEqual([]);
  });

  test('a later backup brings a phone up to date, and asks nothing', async () => {
    await importFile(text('v2-campaign-shared.json'));
    await importFile(text('v2-campaign-phone-b.json'));
    expect(await gangFigures()).toEqual(released('v2-campaign-phone-b.json').gangs);
    expect((await savedGangs.load()).questions).toEqual([]);
  });

  test('gangs that came without their matches are not paid again when those arrive', async () => {
    const file = JSON.parse(text('v2-campaign-phone-b.json'));
    await importFile(JSON.stringify({ ...file, matches: [] }));
    expect(await gangFigures()).toEqual(released('v2-campaign-phone-b.json').gangs);
    await importFile(JSON.stringify(file));
    expect(await gangFigures()).toEqual(released('v2-campaign-phone-b.json').gangs);
  });
});

const SHARED_BOLTGUNS = RELEASED['v2-campaign-shared.json'].gangs
  .filter(({ name }: any) => /Rats|Kings/.test(name))
  .flatMap(({ stash }: any) => stash.filter((item: string) => item === 'Boltgun')).length;
