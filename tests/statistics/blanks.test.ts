import { expect, test } from 'vitest';
import { SHELF } from '../../machines/own/shelf';
import { savedDefinitions } from '../../src/games/own/library/definitions';
import { lineMeans, wholeScores } from '../../src/statistics/scores';
import { freshEvening, started, tournament } from '../evening/support';

freshEvening();

test('a line of Azul that is left blank is left out of its average, and a written 0 counts', async () => {
  savedDefinitions.put('tiles', SHELF.get('azul')!);
  await tournament(['Ann', 'Bo', 'Cy'], { game: 'own', variant: 'tiles', name: 'Azul' });
  const live = await started(0, 1);
  const enter = (seat: number, field: number, value: number) => ({ type: 'enter', seat, field, round: 0, value });
  for (const command of [enter(0, 0, 40), enter(1, 0, 30), enter(0, 1, 0), { type: 'next' }])
    expect(live.match.submit(command as any).ok).toBe(true);
  const lines = lineMeans(wholeScores([live.snapshot().summary], () => 'highest')!);
  expect(lines.map(({ label, mean }) => [label, mean.total, mean.count])).toEqual([
    ['Board', 70, 2],
    ['Rows', 0, 1],
  ]);
});
