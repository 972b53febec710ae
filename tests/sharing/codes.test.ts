import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import {
  CODE_LIMIT,
  readCode,
  readInvitation,
  readLink,
  routeOf,
  writeCode,
  type Code,
} from '../../src/sharing/protocol/codes';
import { hash, sharedKeyWith, publicKey } from '../../src/sharing/protocol/keys';
import { PROTOCOL } from '../../src/sharing/protocol/messages';

const invitation = { lobby: '12'.repeat(16), secret: 'ab'.repeat(16) };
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

const relay = 'https://club.invalid:8443/games/';

test.each([invitation, { ...invitation, relay }])('an invitation is read only when it is whole (%#)', (value) => {
  const text = routeOf(value).replace('#/join/', '');
  expect([text, `${text}.`].map(readInvitation)).toEqual([text, text].map(() => ({ ok: true, value })));
  const cuts = range(0, text.length - 1).map((length) => text.slice(0, length));
  expect(cuts.filter((cut) => (readInvitation(cut) as any).error !== 'damaged')).toEqual([]);
});

test.each([
  [`tag-raid.${invitation.lobby}.${invitation.secret}`, 'older'],
  [`rk${PROTOCOL + 1}.anything`, 'newer'],
  [`rk${PROTOCOL}.${btoa('http://a.invalid/x')}.${invitation.lobby}.${invitation.secret}`, 'damaged'],
])('the invitation %s is %s', (text, error) => {
  expect(readInvitation(text)).toEqual({ ok: false, error });
});

test('a scanned link opens in this app, with the relay that it names or that serves it', () => {
  const [bare, named] = [routeOf(invitation), routeOf({ ...invitation, relay })];
  const read = (text: string, page = 'https://app.invalid/play/#/join') => Object.values(readLink(text, page))[1];
  expect(read(`Join us: https://other.invalid/${named}.`)).toBe(named);
  expect([read(relay + bare), read(relay + bare, 'https://club.invalid:8443/')]).toEqual([named, named]);
  expect(read(`https://app.invalid/play/${bare}`)).toBe(bare);
  expect(read(`http://10.0.0.2:4173/${bare}`, 'http://10.0.0.2:4173/#/join')).toBe(bare);
  expect([`http://10.0.0.2:4173/${bare}`, relay + bare.slice(0, -1), code].map((text) => read(text))).toEqual([
    'not-https',
    'damaged',
    'no-code',
  ]);
});

test('two phones agree on a shared key that a third doesn’t, and a key of zeros gives none', () => {
  const [a, b, c] = [hash('a'), hash('b'), hash('c')];
  expect(sharedKeyWith(a, publicKey(b))).toBe(sharedKeyWith(b, publicKey(a)));
  expect(sharedKeyWith(c, publicKey(b))).not.toBe(sharedKeyWith(a, publicKey(b)));
  expect(sharedKeyWith(a, '00'.repeat(32))).toBeUndefined();
});
