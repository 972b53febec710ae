import { tap } from '../e2e/support/app';
import { declare, drawTournament, standings } from '../e2e/support/evening';
import { backupOf, importText } from '../e2e/support/files';
import { expect, test } from './support/fixtures';
import { agreed, invitation, join } from './support/party';

test('a tournament’s match is shared with a second phone, whose result counts once', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  await drawTournament(host, ['Ann', 'Bo', 'Cy']);
  const evening = host.url();
  const start = host.getByRole('button', { name: /^Start / });
  const far = /^Start \w+ v (\w+)/.exec((await start.textContent())!.trim())![1]!;
  await start.click();
  await join(guest, await invitation(host), far);
  await agreed(host, guest);
  await declare(guest, `${far} wins`);
  await expect(host.getByRole('link', { name: `Round robin · 1 of 3 played ${far} leads` })).toBeVisible();

  await tap(host, /^Start /);
  // The guest's phone comes along, and is asked for a place unless its player is in this match too.
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(/^(Who are you\?|Tag Team)$/);
  await importText(guest, await backupOf(host));
  await guest.goto(evening);
  await expect(standings(guest).first()).toHaveText(`1${far}102`);
});
