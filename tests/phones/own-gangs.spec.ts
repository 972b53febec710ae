import { test } from './support/fixtures';
import { raidWithOwnGangs } from './support/own-gangs';
import { meet } from './support/party';

test('two players each bring a gang, and play The Raid and its Post-Battle Sequence at once', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await meet(host, [guest], ['Amy', 'Bo'], 'The Raid');
  await raidWithOwnGangs(host, guest);
});
