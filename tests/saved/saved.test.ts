// The files beside this one were exported by the app. Add a file for each new format version; never regenerate one.
import { readdirSync, readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { injuryFrom } from '../../machines/the-raid/gangs/fighter';
import { findGame, games, rulesOf } from '../../src/games/registry';
import { pendingMatches } from '../../src/statistics/register';
import { openMatch } from '../../src/match/matches';
import { stepsOf } from '../../src/match/timeline';
import { lineOf } from '../../src/screens/match/lines';
import { withRoleWords } from '../games/the-raid/released';
import { everything, importFile, switchPhone } from '../support/backup';
import { freshStorage } from '../support/storage';

freshStorage();

const read = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');
const FILES = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json'));

/** The dice's old inputs, whose figures are on their cards now. */
const PAIRING = 'pairing';

/** Without a card's blanks, which a pairing may fill. */
const filledIn = (card: object) => Object.fromEntries(Object.entries(card).filter(([, figure]) => figure !== null));

/** By kind, what a value must still hold where the upgrade changes its form. `upgrade.test.ts` checks the rest. */
const KEPT: Record<string, (value: any) => object> = {
  gang: ({ battles: _battles, marked: _marked, unreversed: _unreversed, ...gang }) => ({
    ...gang,
    fighters: gang.fighters.map((each: any) => ({
      ...each,
      ...(each.injuries && { injuries: each.injuries.map(injuryFrom) }),
    })),
  }),
  player: ({ was, name, ...player }) => ({ ...player, name: was ?? name }),
  // The MegaBeast that a setup held is a card of its own now.
  setup: ({ beast: _, beastId, ...setup }) => ({ ...setup, ...(beastId && { beastId: expect.any(String) }) }),
  weapon: ({ burst, damage, ...tool }) => ({ ...tool, burst: burst || null, damage: damage || null }),
  tag: filledIn,
  beast: ({ threat, fury, ...beast }) => ({ ...beast, ...(fury.length > 0 && { fury }), threat: filledIn(threat) }),
};

/**
 * The one difference from what a file recorded: "Just the result" keeps no scores, and the last release stored a false 0
 * for each of its players. That is null now. Every other score, and every rank, is as it was.
 */
function withoutFalseZeros(match: any) {
  if (match.summary.variant?.id !== 'ready-result') return match;
  const seats = match.summary.seats.map((seat: any) => (seat.score === 0 ? { ...seat, score: null } : seat));
  return { ...match, summary: { ...match.summary, seats } };
}

/** Every match opens with the result that the file recorded, and nothing of the file is missing. */
async function expectWhole(text: string) {
  const { matches: saved, records } = withRoleWords(JSON.parse(text));
  const matches = saved.map(withoutFalseZeros);
  for (const { summary } of matches) {
    const opened = await openMatch(summary.id, rulesOf);
    if (!opened.ok) throw new Error(`${summary.id}: ${JSON.stringify(opened.error).slice(0, 200)}`);
    const { deleted: _, ...recorded } = summary;
    expect(withRoleWords(opened.value.snapshot().summary)).toMatchObject(recorded);
    const { rules, timeline, state } = opened.value.match;
    const table = await findGame(summary.game)!.table();
    for (const step of stepsOf(timeline.value))
      expect(lineOf(rules, table, step, rules.view(state)).title).toBeTruthy();
  }
  const now = withRoleWords(await everything());
  expect(now.matches).toMatchObject(matches);
  for (const { game, kind, id, value } of records.filter((record: any) => record.kind !== PAIRING)) {
    const ofKind = now.records.filter((record: any) => record.game === game && record.kind === kind);
    const found = ofKind.find((record: any) => record.id === id || record.value?.formerId === id);
    expect(found?.value, `${game} ${kind} ${id}`).toEqual(value && expect.anything());
    if (value) expect(found.value, `${game} ${kind} ${id}`).toMatchObject(KEPT[kind]?.(value) ?? value);
  }
}

test.each(FILES)('%s imports whole, with the same results and records', async (name) => {
  await importFile(read(name));
  await expectWhole(read(name));
});

test('a match from several phones still says who made each entry', async () => {
  const text = read('v2-several-phones.json');
  await importFile(text);
  const opened = await openMatch(JSON.parse(text).matches[0].summary.id, rulesOf);
  const { rules, timeline, state, entries } = opened.ok ? opened.value.match : expect.unreachable();
  const { title } = lineOf(rules, await findGame('tag-team')!.table(), timeline.value.last, rules.view(state));
  expect(title).toBe('Result declared: Zara wins, entered by Zara');
  expect(entries.slice(-3).map(({ kind, by }) => [kind === 'undo', by])).toEqual([
    [false, 0],
    [true, 1],
    [false, 1],
  ]);
});

test('a database of version 1 opens whole', async () => {
  const text = read('v1-backup.json');
  const db = await openDB('roundkeeper', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('entries', { keyPath: ['matchId', 'seq'] });
      fresh.createObjectStore('records', { keyPath: ['game', 'kind', 'id'] });
      const summaries = fresh.createObjectStore('summaries', { keyPath: 'id' });
      summaries.createIndex('updatedAt', 'updatedAt');
      summaries.createIndex('game', ['game', 'updatedAt']);
      summaries.createIndex('status', ['status', 'updatedAt']);
    },
  });
  const { matches, records } = JSON.parse(text);
  for (const record of records) await db.put('records', record);
  for (const { summary, entries } of matches) {
    await db.put('summaries', summary);
    await Promise.all(entries.map((entry: object) => db.put('entries', { ...entry, matchId: summary.id })));
  }
  db.close();
  // Its summaries don't say which rewards are still to apply, as an imported match's do.
  const pending = async () => (await pendingMatches((await rulesOf('the-raid'))!)).map(({ id }) => id);
  const found = await pending();
  await expectWhole(text);
  await switchPhone();
  await importFile(text);
  expect([found.length > 0, found]).toEqual([true, await pending()]);
});

test.each(games)(
  'the files hold finished and unfinished matches of $id, and each kind of its records',
  async (game) => {
    const files = FILES.map((name) => JSON.parse(read(name)));
    const summaries = files.flatMap(({ matches }) => matches.map(({ summary }: any) => summary));
    const statuses = summaries.filter((summary) => summary.game === game.id).map(({ status }) => status);
    expect(statuses).toEqual(expect.arrayContaining(['finished', 'unfinished']));
    const kinds = files.flatMap(({ records }) => records.flatMap((row: any) => (row.game === game.id ? row.kind : [])));
    expect(new Set(kinds.filter((kind) => kind !== PAIRING))).toEqual(
      new Set(Object.keys((await game.rules()).records)),
    );
  },
);
