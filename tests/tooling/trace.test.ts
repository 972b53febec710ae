import { expect, test } from 'vitest';
import { WORK, workIn } from '../bench/trace';

const mark = (ph: string, ms: number) => ({ name: 'timed', ph, pid: 1, tid: 1, ts: ms * 1000 });
const span = (name: string, from: number, to: number, tid = 1) => ({
  ...mark('X', from),
  name,
  tid,
  dur: (to - from) * 1000,
});

test('each moment of the timed span counts once, as the innermost work that has a kind', () => {
  const work = workIn([
    span('Layout', 22, 27),
    span('RunTask', 0, 40),
    span('FunctionCall', 5, 30),
    span('HitTest', 15, 20),
    span('RunTask', 60, 130),
    span('Paint', 90, 120),
    span('Paint', 10, 100, 2),
    mark('b', 10),
    mark('e', 100),
  ]);
  expect(Object.fromEntries(WORK.map((kind, index) => [kind, work[index]]))).toEqual({
    'Reading HTML and CSS': 0,
    Script: 15,
    Style: 0,
    Layout: 5,
    Paint: 10,
    'The browser’s other work': 40,
    Waiting: 20,
  });
});
