import { expect, test } from 'vitest';
import { machine as roll } from '../../machines/tag-raid/dice/machine';
import { draftMachine } from '../../machines/tag-team/team-building/draft';
import { games } from '../../src/games/registry';
import { drawn } from './mermaid';

const INTRODUCTION = `# Statecharts

\`npm run diagrams\` generates this page from the charts in \`machines/\`, and a test fails when it is stale. ● marks where
a box is entered. A solid arrow is an event with its [guard]; a dotted one is taken as soon as its guard holds.`;

test('the diagrams match the machines; if not, run "npm run diagrams"', async () => {
  const sections = [];
  for (const { id, title } of games) {
    sections.push(`## ${title}`, drawn((await import(`../../machines/${id}/machine.ts`)).machine));
  }
  sections.push('## A Fighter draft in Tag Team', drawn(draftMachine), '## A roll in TAG Raid', drawn(roll));
  await expect(`${[INTRODUCTION, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/statecharts.md');
});
