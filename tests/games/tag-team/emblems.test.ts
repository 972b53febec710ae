import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';

const sprite = readFileSync('src/games/tag-team/emblems.svg', 'utf8');
const drawings = [...sprite.matchAll(/<path id="(.+?)" d="(.+?)"/g)];

test('every built-in Fighter has an emblem, and a player’s own has the shield', () => {
  expect(drawings.map(([, id]) => id)).toEqual([...BOARDS.map(({ id }) => id), 'shield']);
});

test('no two Fighters share a drawing', () => {
  expect(new Set(drawings.map(([, , outline]) => outline)).size).toBe(BOARDS.length + 1);
});
