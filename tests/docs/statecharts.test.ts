import { expect, test } from 'vitest';
import { machine as roll } from '../../machines/tag-raid/dice/machine';
import { draftMachine } from '../../machines/tag-team/team-building/draft';
import { games } from '../../src/games/registry';
import { begin } from '../support/play';
import { drawn } from './mermaid';

const INTRODUCTION = `# Statecharts

\`npm run diagrams\` generates this page from the charts in \`machines/\`, and a test fails when it is stale. ● marks where
a box is entered. A solid arrow is an event with its [guard]; a dotted one is taken as soon as its guard holds.`;

test('the diagrams match the machines; if not, run "npm run diagrams"', async () => {
  const sections = [];
  // An own game's chart is made from its definition, so each game's is taken from its sample.
  for (const game of games) {
    const { state } = begin(await game.rules(), await game.sample());
    sections.push(`## ${game.title}`, drawn((state as any).machine));
  }
  sections.push('## A Fighter draft in Tag Team', drawn(draftMachine), '## A roll in TAG Raid', drawn(roll));
  await expect(`${[INTRODUCTION, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/statecharts.md');
});
