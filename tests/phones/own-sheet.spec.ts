import { advance, openSample, tap } from '../e2e/support/app';
import { cell, keypad } from '../e2e/support/own';
import { expect, test } from './support/fixtures';
import { agreed, invitation, join } from './support/party';

test('a seated phone starts on its own cell, and keeps what it has typed when another goes on', async ({ phone }) => {
  const [host, carlos] = [await phone(), await phone()];
  await openSample(host, 'own');
  await join(carlos, await invitation(host), 'Carlos');
  while (!(await advance(host)).includes('Scoring'));
  await agreed(host, carlos);
  await expect(cell(carlos, 'Carlos, Cargo, round 2')).toHaveAttribute('aria-current', 'true');
  await keypad(carlos, '1');
  await keypad(host, '5 6 ');
  await expect(cell(host, 'Zara, Cargo, round 2')).toHaveAttribute('aria-current', 'true');
  await expect(cell(carlos, 'Amy, Cargo, round 2')).toHaveText('5');
  await keypad(carlos, '2');

  await tap(host, 'Start round 3');
  await expect(host.getByRole('group', { name: 'Warnings' })).toContainText('Carlos has no figures yet');
  await tap(host, 'Go on anyway');
  await expect(carlos.getByRole('dialog', { name: 'Score sheet' })).toBeVisible();
  await tap(carlos, 'Close');
  await tap(host, 'Scores');
  await expect(cell(host, 'Carlos, Cargo, round 2')).toHaveText('12');
});
