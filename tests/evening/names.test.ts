import { expect, test } from 'vitest';
import { loadPlayers } from '../../src/players/people';
import { planRename, rename } from '../../src/players/renaming';
import { pairingName, tieBreakWords } from '../../src/screens/evening/words';
import { beat, freshEvening, person, points, progress, tournament } from './support';

freshEvening();

test('two entrants who haven’t met can’t be merged', async () => {
  await tournament(['Flo', 'Bo', 'Cy']);
  const plan = planRename(await loadPlayers(), [], await person('Flo'), 'bo', [(await progress()).evening]);
  expect(plan).toMatchObject({ ok: false, error: { code: 'entered' } });
});

test('two entrants whom another phone merged keep their names and results', async () => {
  await tournament(['Flo', 'Bo', 'Cy']);
  await rename(await loadPlayers(), await person('Flo'), { name: 'Bo', into: await person('Bo') });
  await beat(1, 0);
  expect(await points()).toBe('Bo 2, Cy 0, Flo 0');
  expect((await progress()).matches[0]!.summary.seats.map(({ name }) => name).toSorted()).toEqual(['Bo', 'Flo']);
});

test('an open final says who will play it, and a tie-break says what was level', async () => {
  await tournament(['Ann', 'Bo', 'Cy', 'Di'], { format: 'knockout' });
  const now = await progress();
  expect(pairingName(now, now.rounds[1]![0]!)).toBe('Two winners from the semi-finals');
  expect(tieBreakWords(now, { by: 'opponents', entrants: [0, 1], figures: [3, 2] })).toMatch(/^Level on points/);
});
