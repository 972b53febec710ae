import { expect, test } from 'vitest';
import { rules } from '../../../machines/the-raid';
import { pendingBattles } from '../../../src/games/the-raid/library/saved-gangs';
import { LiveMatch } from '../../../src/match/live-match';
import { Match } from '../../../src/match/match';
import { saved } from '../../../src/storage/queue';
import { gang, phonesWith } from '../../records/phone';
import { freshStorage } from '../../support/storage';

freshStorage();

test('two copies of one match wait as one battle, the copy that was played last', async () => {
  const battle = phonesWith([gang('a'), gang('b')])[0]
    .begin(['a', 'b'], 'Ambush')!
    .fight()
    .apply();
  for (const [at, id] of ['first', 'second'].entries()) {
    const entries = battle.enter({ type: 'next' }).match.entries.map((entry) => ({ ...entry, at }));
    const copy = Match.open(rules, entries);
    new LiveMatch(copy.ok ? (copy.value as Match<any>) : expect.unreachable(), id, false).save();
    await saved();
  }
  expect(await pendingBattles()).toMatchObject([{ id: 'second', isApplied: true }]);
});
