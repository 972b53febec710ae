import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { CODE_LIMIT, readCode, readInvitation, routeOf, writeCode, type Code } from '../../src/sharing/protocol/codes';
import { hash, sharedKeyWith, publicKey } from '../../src/sharing/protocol/keys';
import { PROTOCOL } from '../../src/sharing/protocol/messages';

const invitation = { game: 'tag-raid', lobby: '12'.repeat(16), secret: 'ab'.repeat(16) };
const hosts = ['192.168.1.20', 'fd00::1c2d', '0f8fad5b-d9cb-469f-a165-70867728950e.local'];
const addresses = hosts.map((host) => ({ host, port: 54321 }));
const ice = { user: 'aB+/', password: 'p'.repeat(24), fingerprint: hash('print'), addresses };
const offer: Code = { kind: 'offer', key: hash('host'), ice, invitation };
const code = writeCode(offer);
const wrapped = (between: string) => code.match(/.{1,40}/g)!.join(between);

test('a reply reads back as it was written', () => {
  const reply: Code = { kind: 'reply', key: hash('guest'), ice, to: 'aB+/' };
  expect(readCode(writeCode(reply))).toEqual({ ok: true, value: reply });
});

test.each([
  ['as it is', code],
  ['with space and a byte order mark around it', `\uFEFF  ${code}\u00A0\r\n`],
  ['wrapped', wrapped('\r\n')],
  ['with soft hyphens and zero-width spaces', wrapped('\u00AD\u200B')],
  ['quoted in a reply', `> ${wrapped('\n> ')}`],
  ['in quotation marks', `“${code}”`],
  ['inside a message', `[14:02] Amy: here you are ${code} See you at 7.`],
  ['after a word that starts like a code', `Meet at PARK2. ${code}`],
  ['after a try that was cut short', `${code.slice(0, 50)}\n${code}`],
  ['without its full stop', code.slice(0, -1)],
  ['twice', code + code],
])('a code is read %s', (_, text) => {
  expect(readCode(text)).toEqual({ ok: true, value: offer });
});

test('a code that is cut short anywhere, or has any character changed, is never read as another', () => {
  const texts = range(4, code.length - 2).flatMap((at) => [
    code.slice(0, at),
    `${code.slice(0, at)} and that is all there is to it, so see you there.`,
    code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1),
  ]);
  expect(texts.filter((text) => (readCode(text) as any).error !== 'damaged')).toEqual([]);
});

test.each([
  ['', 'no-code'],
  ['https://example.invalid/menu', 'no-code'],
  [code + ' '.repeat(CODE_LIMIT), 'no-code'],
  [code.replace(`RK${PROTOCOL}`, `RK${PROTOCOL + 1}`), 'newer'],
  [code.replace(`RK${PROTOCOL}`, `RK${PROTOCOL - 1}`), 'older'],
  [writeCode({ ...offer, ice: { ...ice, addresses: [{ host: 'example.invalid', port: 1 }] } }), 'damaged'],
  [writeCode({ ...offer, ice: { ...ice, user: 'abcd\r\na=candidate' } }), 'damaged'],
])('what is no usable code is named (%#)', (text, error) => {
  expect(readCode(text)).toEqual({ ok: false, error });
});

test('an invitation is read from its route only when it is whole', () => {
  const text = routeOf(invitation).replace('#/join/', '');
  expect([text, `${text}.`].map(readInvitation)).toEqual([invitation, invitation]);
  expect([text.slice(0, -1), 'tag-raid', ''].map(readInvitation)).toEqual([undefined, undefined, undefined]);
});

test('two phones agree on a shared key that a third doesn’t, and a key of zeros gives none', () => {
  const [a, b, c] = [hash('a'), hash('b'), hash('c')];
  expect(sharedKeyWith(a, publicKey(b))).toBe(sharedKeyWith(b, publicKey(a)));
  expect(sharedKeyWith(c, publicKey(b))).not.toBe(sharedKeyWith(a, publicKey(b)));
  expect(sharedKeyWith(a, '00'.repeat(32))).toBeUndefined();
});
