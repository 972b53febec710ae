import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { rulesOf } from '../../src/games/registry';
import { openMatch } from '../../src/match/matches';
import { knownPlayers } from '../../src/players/people';
import { titleOf, verdict } from '../../src/screens/summary-words';
import { readRegister } from '../../src/statistics/register';
import { importFile } from '../support/backup';
import { freshStorage, installRows } from '../support/storage';

freshStorage();

const read = (name: string) => readFileSync(new URL(`v3/${name}-past-plays.json`, import.meta.url), 'utf8');

test.each([
  ['A file of version 3', () => importFile(read('v3'))],
  ['A database of version 2', () => installRows(read('db2'))],
])('%s has the past plays and details that it was saved with', async (_, open) => {
  // The zone of the phone that saved them.
  vi.stubEnv('TZ', 'UTC');
  await open();
  for (const { summary } of JSON.parse(read('v3')).matches) {
    const opened = await openMatch(summary.id, rulesOf);
    expect(opened.ok && opened.value.snapshot().summary).toMatchObject(summary);
  }
  const { matches } = await readRegister({});
  expect(matches.map((match) => [match.past?.app, titleOf(match), match.date, verdict(match)])).toEqual([
    ['logged', 'Skyjo', '2026-12-25', 'Bo wins'],
    ['bg-stats', 'Night Ferry', '2026-03-08 20:00:00', 'Ann and Cy win'],
    ['bg-stats', 'Night Ferry', '2026-03-01 19:30:00', 'Ann wins'],
    ['bgg', 'Canals', '2025-11-02', 'Played'],
    ['csv', 'Lanterns', '2024-06-01 18:30:07', 'Bo wins'],
    [undefined, 'Tag Team', expect.stringMatching(/^2023-12-31/), 'Fay wins'],
  ]);
  expect(matches[2]).toMatchObject({
    past: { ids: ['bgg:7', expect.any(String)] },
    lines: [{ scores: [7, 4] }, { scores: [3, 1] }],
  });
  expect(matches[5]).toMatchObject({ minutes: 95, place: 'Café Nord', note: 'A rematch' });
  expect((await knownPlayers()).map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy', 'Fay', 'Gus']);
});
