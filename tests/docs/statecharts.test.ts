import { expect, test } from 'vitest';
import { games } from '../../src/games/registry';
import { drawn } from './mermaid';

const INTRODUCTION = `# Statecharts

\`npm run diagrams\` generates this page from each game's \`machine.ts\`, and a test fails when it is stale. ● marks where
a box is entered. A solid arrow is an event with its [guard]; a dotted one is taken as soon as its guard holds.`;

test('the diagrams match the machines; if not, run "npm run diagrams"', async () => {
  const sections = [];
  for (const { id, title } of games) {
    sections.push(`## ${title}`, drawn((await import(`../../machines/${id}/machine.ts`)).machine));
  }
  await expect(`${[INTRODUCTION, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/statecharts.md');
});
