import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDefinition } from '../../machines/own';
import { readRosterFile } from '../../src/games/the-raid/library/roster/read';

const examplesIn = (page: string) =>
  Array.from(readFileSync(`docs/${page}`, 'utf8').matchAll(/^```\w*\n([^]*?)^```/gm), ([, text]) => text!);

test('the manual’s rosters are read as it says', async () => {
  const [lines, rows] = await Promise.all(examplesIn('gangs.md').map((text) => readRosterFile(Buffer.from(text))));
  expect(lines).toMatchObject({
    value: { fighters: [{ cost: 245 }, { champion: true }, { xp: 6, recovery: true }, { name: 'Pip' }] },
  });
  expect(rows).toMatchObject({
    value: { fighters: [{ weaponSkill: 3, equipment: ['Lasgun', 'Knife', 'Knife'] }, { juve: true }] },
  });
});

test('the manual’s games are sound definitions', () => {
  expect(examplesIn('game-format.md').map((text) => readDefinition(JSON.parse(text)).ok)).toEqual([true, true]);
});
