// One gang, fought with on two phones whose clocks are wrong.
import { beforeEach, expect, test, vi } from 'vitest';
import { rules } from '../../../machines/the-raid';
import { nextCommand } from '../../../machines/the-raid/before/next-command';
import { changeGang, savedGangs } from '../../../src/games/the-raid/library/saved-gangs';
import { debtNotes } from '../../../src/games/the-raid/wording/gangs';
import { handover } from '../../../src/backup/gather';
import { openMatch, saveNewMatch } from '../../../src/match/matches';
import { carry, CREDITS, EMPTY, gang, item, mark, start } from '../../machines/the-raid/support';
import { anyRules, backupText, everything, importFile, phones, type Phone } from '../../support/backup';
import { begin, oneOf, picker } from '../../support/play';
import { freshStorage } from '../../support/storage';

freshStorage();

beforeEach(() => {
  let now = 2e12;
  vi.spyOn(Date, 'now').mockImplementation(() => (now -= 1000));
});

const GANGS = [gang('rats', { credits: 10 }), gang('kings', { stash: ['Axe'] }), gang('moths', { credits: 40 })];
const saved = async (id: string) => (await savedGangs.get(id))!;
const edit = (id: string, part: object) => async () => changeGang(await saved(id), () => part);
const gangRows = async () => (await everything()).records.filter(({ kind }) => kind === 'gang');
const xpOf = async (id: string) => (await saved(id)).fighters.map(({ xp }) => xp);

/** The Rats carry off one box from a gang, and the rewards are applied. */
async function raid(victim: string, loot: typeof CREDITS, left = EMPTY) {
  const match = begin(rules, [
    start({ attacker: await saved('rats'), defender: await saved(victim) }),
    { type: 'roles', defender: 1 },
    { type: 'boxes', roll: 1 },
    { type: 'manifest', contents: [loot, left] },
  ]);
  saveNewMatch(match, false);
  const submit = (command: any) => expect(match.submit(command)).toMatchObject({ ok: true });
  while (rules.view(match.state).step !== 'action') submit(nextCommand(rules.view(match.state), () => 1));
  const steps = ['end-battle', 'reveal', 'apply'].map((type) => ({ type }));
  [{ type: 'set-round', round: 3 }, carry(0, 0), mark(0, { status: 'withdrawn' }), ...steps].forEach(submit);
  return match;
}

/** Imports one phone's backup, or another file, on the other. It returns the questions that are then open there. */
async function send(from: Phone, to: Phone, file?: string) {
  const text = file ?? (await from(() => backupText()));
  await to(() => importFile(text));
  return (await savedGangs.load()).questions;
}

async function twoPhones() {
  const [a, b] = phones();
  await a(() => GANGS.forEach((each) => savedGangs.put(each.id, each)));
  await send(a, b);
  return [a, b] as const;
}

test('an older backup leaves the rewards in place', async () => {
  const [a] = await twoPhones();
  const older = await a(() => backupText());
  await a(() => raid('kings', item('Axe')));
  const rewarded = await a(() => saved('rats'));
  expect(rewarded.stash).toEqual(['Axe']);
  await a(() => importFile(older));
  expect(await saved('rats')).toEqual(rewarded);
  expect((await saved('kings')).stash).toEqual([]);
});

test('each phone’s battle and each one’s edit are all kept, on both', async () => {
  const [a, b] = await twoPhones();
  await a(() => raid('kings', item('Axe')));
  await a(edit('rats', { name: 'Ash Rats', playerId: 'amy' }));
  await b(() => raid('moths', CREDITS));
  await b(edit('rats', { turf: ['Slag pit'], playerId: 'bo' }));
  const oneBattle = await b(() => xpOf('rats'));

  expect([await send(a, b), await send(b, a)]).toEqual([[], []]);
  expect(await saved('rats')).toMatchObject({ name: 'Ash Rats', turf: ['Slag pit'], stash: ['Axe'], credits: 35 });
  expect(await xpOf('rats')).toEqual(oneBattle.map((xp) => xp * 2));
  expect([(await saved('kings')).stash, (await saved('moths')).credits]).toEqual([[], 15]);
  expect(await a(gangRows)).toEqual(await b(gangRows));
});

test('rewards that are undone on one phone go from the other, whose own battle stays', async () => {
  const [a, b] = await twoPhones();
  const first = await a(() => raid('kings', item('Axe')));
  await send(a, b);
  await a(() => first.undo());
  await b(() => raid('moths', CREDITS));
  expect([await send(a, b), await send(b, a)]).toEqual([[], []]);
  for (const phone of [a, b]) {
    expect(await phone(() => saved('rats'))).toMatchObject({ stash: [], credits: 35 });
    expect((await saved('kings')).stash).toEqual(['Axe']);
  }
});

test('credits that were typed on both phones are put to the player, and a battle’s are added either way', async () => {
  const [a, b] = await twoPhones();
  await a(edit('rats', { credits: 50 }));
  await b(edit('rats', { credits: 70 }));
  await b(() => raid('moths', CREDITS));
  const [question, ...others] = (await send(b, a)) as any[];
  const values: number[] = question.options.map(({ value }: any) => value);
  expect([question.record, question.path, new Set(values), others]).toEqual([
    'rats',
    ['credits'],
    new Set([75, 95]),
    [],
  ]);
  savedGangs.answer(question, values.indexOf(75));
  expect(await send(a, b)).toEqual([]);
  expect((await saved('rats')).credits).toBe(75);
});

test('loot that both phones took from one poor gang is a debt on that gang’s page, on both', async () => {
  const [a, b] = await twoPhones();
  for (const phone of [a, b]) await phone(() => raid('moths', CREDITS));
  await send(a, b);
  await send(b, a);
  for (const phone of [a, b]) {
    const moths = await phone(() => saved('moths'));
    expect(debtNotes(moths)).toEqual([expect.stringContaining('10 credits in debt')]);
    expect((await saved('rats')).credits).toBe(60);
  }
});

/** A free battle after which one of the Rats is Enfeebled, and they collect 40 credits and buy a Knife. */
async function ambush(victim: string, price: number) {
  const opening = { ...start({ attacker: await saved('rats'), defender: await saved(victim) }), scenario: 'Ambush' };
  const match = begin(rules, [opening as any, { type: 'next' }, mark(2, { status: 'out-of-action' })]);
  saveNewMatch(match, false);
  const submit = (command: any) => expect(match.submit(command)).toMatchObject({ ok: true });
  [{ type: 'end-battle' }, { type: 'reveal' }, { type: 'apply', sequence: true }].forEach(submit);
  for (const command of [
    { type: 'roll', ask: 0, dice: [5, 2] },
    { type: 'collect', seat: 0, amount: 40 },
    undefined,
    { type: 'buy', seat: 0, item: 'Knife', price },
  ]) {
    if (command) submit(command);
    submit({ type: 'next' });
  }
  return match;
}

test.each([15, 20])('two phones’ Post-Battle Sequences each count once, with Knives at 15 and %i', async (price) => {
  const [a, b] = await twoPhones();
  const first = await a(() => ambush('kings', 15));
  await b(() => ambush('moths', price));
  expect([await send(a, b), await send(b, a), await send(a, b)].flat()).toEqual([]);
  expect(await a(gangRows)).toEqual(await b(gangRows));
  const rats = await saved('rats');
  expect(rats).toMatchObject({ credits: 75 - price, stash: ['Knife', 'Knife'] });
  expect([15, price]).toContain(rats.prices!.Knife);
  expect(rats.fighters[2]).toMatchObject({ toughness: 1, recovery: true });

  await a(() => [1, 2, 3, 4, 5, 6, 7].forEach(() => first.undo()));
  expect(await send(a, b)).toEqual([]);
  expect(await saved('rats')).toMatchObject({ credits: 50 - price, stash: ['Knife'] });
  expect((await saved('rats')).fighters[2]).toMatchObject({ toughness: 2, recovery: true });
});

async function raidCredits(victim: string) {
  const { credits } = await saved(victim);
  return raid(victim, credits < 25 ? EMPTY : CREDITS, credits < 50 ? EMPTY : CREDITS);
}

test.each([1, 2, 3, 8, 24, 40])('three phones that fight, undo, edit and swap end alike (seed %i)', async (seed) => {
  const pick = picker(seed);
  const all = phones();
  await all[0](() =>
    GANGS.forEach((each) => savedGangs.put(each.id, { ...each, stash: [], credits: seed % 2 ? 500 : 30 })),
  );
  for (const phone of all.slice(1)) await send(all[0], phone);
  const battles: { own: number; id: string; key: string; applied: boolean }[] = [];
  const open = async (id: string) => ((await openMatch(id, anyRules)) as any).value;
  const typed: Record<string, unknown> = {};
  const asked = [];
  for (let step = 1; step <= 14; step++) {
    const own = pick(3);
    const phone = all[own]!;
    const mine = battles.filter((each) => each.own === own);
    const action = pick(7);
    if (action < 2) {
      const match = await phone(() => raidCredits(oneOf(['kings', 'moths'], pick)));
      const { id } = (await everything()).matches.find(({ entries }) => entries[0].id === match.key).summary;
      battles.push({ own, id, key: match.key, applied: true });
    } else if (action === 2 && mine.length > 0) {
      const battle = oneOf(mine, pick);
      await phone(async () => (await open(battle.id)).match[battle.applied ? 'undo' : 'redo']());
      battle.applied = !battle.applied;
    } else if (action === 3) {
      // Each phone has a field of its own, so no edits collide.
      const part = [{ name: `Rats ${step}` }, { turf: [`Pit ${step}`] }, { type: `House ${step}` }][own]!;
      await phone(edit('rats', Object.assign(typed, part) && part));
    } else if (action === 4 && mine.length > 0) {
      const text = await phone(async () => backupText(await handover(await open(oneOf(mine, pick).id))));
      asked.push(...(await send(phone, oneOf(all, pick), text)));
    } else {
      // Both export before either imports.
      const other = oneOf(all, pick);
      const text = await phone(() => backupText());
      asked.push(...(await send(other, phone)));
      if (pick(2)) asked.push(...(await send(phone, other, text)));
    }
  }
  const [a, b, c] = all;
  asked.push(...(await send(b, a)), ...(await send(c, a)), ...(await send(a, b)), ...(await send(a, c)));

  expect(asked).toEqual([]);
  const values = async () => (await gangRows()).map(({ value }) => value);
  const ends = await a(values);
  expect([await b(values), await c(values)]).toEqual([ends, ends]);
  const rats = await saved('rats');
  expect(rats).toMatchObject(typed);
  const standing = rats.battles.map(({ key }) => key);
  expect(standing.toSorted()).toEqual(battles.flatMap(({ key, applied }) => (applied ? key : [])).toSorted());
  const opening = seed % 2 ? 500 : 30;
  for (const { credits, battles: fought } of ends)
    expect(fought.reduce((left: number, { sheet }: any) => left - sheet.credits, credits)).toBe(opening);
  expect(ends.reduce((all, { credits }) => all + credits, 0)).toBe(3 * opening);
  if (seed % 2) expect(rats.credits).toBe(500 + 25 * standing.length);
});

test('three phones that took in the same battles in different orders ask nothing, and end alike', async () => {
  const all = phones();
  await all[0](() => GANGS.forEach((each) => savedGangs.put(each.id, { ...each, stash: [], credits: 500 })));
  for (const phone of all.slice(1)) await send(all[0], phone);
  const files: string[] = [];
  for (const phone of all) files.push(await phone(async () => (await raidCredits('moths'), backupText())));
  for (const [own, phone] of all.entries())
    for (const step of [1, 2]) await phone(() => importFile(files[(own + step) % 3]!));

  const [a, b, c] = all;
  expect([await send(b, a), await send(c, a), await send(a, b), await send(a, c)].flat()).toEqual([]);
  expect([await b(gangRows), await c(gangRows)]).toEqual([await a(gangRows), await a(gangRows)]);
  expect((await saved('rats')).credits).toBe(575);
});
