// Where the app and its relay are: at a laptop's address, or apart, with the relay behind HTTPS.
import { openSample, tap } from '../e2e/support/app';
import { downloaded, importText } from '../e2e/support/files';
import { expect, LAPTOP, test } from './support/fixtures';

test('a page over plain HTTP says that matches stay there, and a result can be taken away', async ({
  phone,
  server,
}) => {
  const [page, installed] = [await phone({ baseURL: server.url.replace('127.0.0.1', LAPTOP) }), await phone()];
  await page.goto('#/');
  await expect(page.getByRole('note')).toContainText(`stay with this address, ${LAPTOP}:`);
  await page.screenshot({ path: '/tmp/relay-shots/home.png' }); // SHOT
  await page.goto('#/new/own');
  await tap(page, 'Start the match', 'Menu', 'Declare the result', 'Draw');
  const file = await downloaded(page, 'Take it to the installed app');
  await page.screenshot({ path: '/tmp/relay-shots/result.png' }); // SHOT

  await installed.goto('#/');
  await expect(installed.getByRole('heading', { name: 'Games' })).toBeAttached();
  await expect(installed.getByRole('note')).toBeHidden();
  await importText(installed, file);
  await installed.goto('#/history');
  await expect(installed.getByRole('list', { name: 'Matches' }).getByRole('link')).toHaveCount(1);
});
