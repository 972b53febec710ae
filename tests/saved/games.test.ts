import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnyFile, roundkeeperFiles } from '../../src/backup/readers';
import { gameFiles } from '../../src/games/own/library/reader';
import { readFile } from '../../src/games/own/library/sharing';
import { enter, next, play, start, view } from '../machines/own/support';

const text = readFileSync(new URL('games/Harbour-Whist.game.json', import.meta.url), 'utf8');

test('Import takes an exported version 2 game', async () => {
  const read = await readAnyFile(new File([text], 'game.json'), [roundkeeperFiles, gameFiles]);
  expect(read).toMatchObject({ ok: true, value: { reader: gameFiles } });
});

test('it plays to the same figures', () => {
  const read = readFile(text);
  if (!read.ok) throw new Error(read.error);
  const [TRICKS, BID] = [0, 1];
  const hit = { type: 'move', seat: 1, track: 1, by: 3, from: 0 } as const;
  const state = play(
    null,
    start(read.value.definition, 4),
    enter(0, 1, 1, BID),
    enter(1, 1, 1, BID),
    next,
    hit,
    next,
    enter(0, 1, 1, TRICKS),
    next,
  );
  // 30 and 20 for two exact bids, against a missed bid, an exact one and three hits.
  expect(view(state)).toMatchObject({
    round: 2,
    rounds: 4,
    first: 1,
    dealer: 0,
    seats: [50, 7, 50, 7].map((total) => ({ total })),
  });
});
