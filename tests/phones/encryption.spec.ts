import { advance, openSample } from '../e2e/support/app';
import { expect, test } from './support/fixtures';
import { agreed, invitation } from './support/party';

/** Every name in a value, however deep. A short one could turn up in random bytes by chance. */
const namesIn = (value: unknown) =>
  Array.from(JSON.stringify(value).matchAll(/"name":"([^"]{6,})"/g), ([, name]) => name!);

test('nothing readable passes the relay, from a page with no crypto.subtle', async ({ phone }) => {
  const [host, guest] = [await phone(), await phone()];
  const traffic: Buffer[] = [];
  for (const page of [host, guest]) {
    await page.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, 'subtle'));
    page.on('websocket', (socket) => {
      traffic.push(Buffer.from(socket.url()));
      socket.on('framesent', ({ payload }) => traffic.push(Buffer.from(payload)));
      socket.on('framereceived', ({ payload }) => traffic.push(Buffer.from(payload)));
    });
  }
  await openSample(host, 'the-raid');
  const link = await invitation(host);
  await guest.goto(link);
  await guest.getByTestId('seat').last().click();
  const before = await agreed(host, guest);
  await advance(host);
  expect(await agreed(host, guest)).toHaveLength(before.length + 1);

  const [seen, names, secrets] = [Buffer.concat(traffic), namesIn(before), link.match(/[\da-f]{32}/g)!];
  expect([names.length > 4, secrets.length, seen.length > JSON.stringify(before).length]).toEqual([true, 2, true]);
  const readable = [...names, '"type"', 'protocol', ...secrets, ...secrets.map((hex) => Buffer.from(hex, 'hex'))];
  expect(readable.filter((each) => seen.includes(each))).toEqual([]);
});
