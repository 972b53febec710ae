import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInvitation, recoveryCode, recoveryParts, routeOf } from '../../src/club/codes';
import type { Invitation } from '../../src/club/membership';
import { routeOf as matchRouteOf, writeCode } from '../../src/sharing/protocol/codes';

const SEEDED = { seed: 26, numRuns: 60 };
const secret = fc.uint8Array({ minLength: 16, maxLength: 16 }).map((bytes) => Buffer.from(bytes).toString('hex'));
const relay = fc.constantFrom('https://club.example.org/', 'https://example.org:8443/Games/relay/', 'https://[::1]/');
const invitations: fc.Arbitrary<Invitation> = fc.record(
  { id: secret, secret, isPersonal: fc.boolean(), relay },
  { requiredKeys: ['id', 'secret', 'isPersonal'], noNullPrototype: true },
);
const forAll = (check: (invitation: Invitation) => void) =>
  fc.assert(
    fc.property(invitations, (each) => {
      check(each);
    }),
    SEEDED,
  );

const linkOf = (invitation: Invitation) => `https://example.org/app/${routeOf(invitation)}`;
const broken = (text: string, width: number) => text.replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n> ');
const inMessage = (text: string) => `My club is on Thursday, at club 2 (ask amy@example.org): “${text}”. See you!`;
const faultOf = (text: string) => {
  const read = readInvitation(text);
  return read.ok ? undefined : read.error;
};

const SOME = { id: '0123456789abcdef'.repeat(2), secret: 'fedcba9876543210'.repeat(2), isPersonal: false };

test('a link and a recovery code are read back, broken over lines or inside a message', () =>
  forAll((invitation) => {
    for (const text of [linkOf(invitation), recoveryCode(invitation)]) {
      const forms = [text, `\u200e ${text}\n`, inMessage(text), `${text} and more`, broken(text, 17), broken(text, 40)];
      for (const form of forms) expect(readInvitation(form), form).toEqual({ ok: true, value: invitation });
    }
  }));

test('a recovery code forgives case, dashes, look-alikes and a missing first word', () =>
  forAll((invitation) => {
    const parts = recoveryParts(invitation);
    const [code, address = ''] = [parts.slice(0, 13), parts[13]];
    const forms = [
      code.join('').toLowerCase(),
      code.join('–'),
      code.join(' ').replaceAll('0', 'O').replaceAll('1', 'l'),
      code.join('\n').replaceAll('1', 'I'),
      code.slice(1).join(' '),
    ];
    for (const form of forms)
      expect(readInvitation(`${form} ${address}`), form).toEqual({ ok: true, value: invitation });
  }));

test('a code that has been written down stays readable', () => {
  expect(recoveryCode({ ...SOME, relay: 'https://club.example.org/' })).toMatchInlineSnapshot(
    `"CLUB1 000J6 HB7H6 NWVVR 14D2P F2DBS QQZXQ 5TK1V 58CGG ZVEBN 63PAG S10S6 XYQNG @club.example.org"`,
  );
  expect(routeOf({ ...SOME, isPersonal: true, relay: 'https://club.example.org/' })).toMatchInlineSnapshot(
    `"#/join/club1-own.0123456789abcdef0123456789abcdef.fedcba9876543210fedcba9876543210.Y2x1Yi5leGFtcGxlLm9yZw.2516"`,
  );
});

test('nothing that is cut short leads to another club or another relay', () =>
  forAll((invitation) => {
    const link = linkOf(invitation);
    for (let end = link.indexOf('club1') + 5; end < link.length; end++)
      expect(faultOf(link.slice(0, end))).toBe('cut-short');
    const code = recoveryCode(invitation);
    const length = recoveryCode({ ...invitation, relay: undefined }).length;
    for (let end = 5; end < length; end++) expect(faultOf(code.slice(0, end)), code.slice(0, end)).toBe('cut-short');
    for (let end = length; end < code.length; end++) {
      const read = readInvitation(code.slice(0, end));
      expect(read.ok ? read.value.relay : read.error).toBe(end <= length + 1 ? undefined : 'wrong-relay');
    }
  }));

test('one wrong letter is refused, or leaves the club the same', () => {
  const parts = recoveryParts(SOME);
  const letters = parts.slice(1).join('');
  for (let place = 0; place < letters.length; place++) {
    const wrong = letters.slice(0, place) + (letters[place] === 'X' ? '7' : 'X') + letters.slice(place + 1);
    // The last letters check only the relay's address.
    const expected = place < 56 || place === 59 ? { ok: false, error: 'mistyped' } : { ok: true, value: SOME };
    expect(readInvitation(`CLUB1 ${wrong}`), wrong).toEqual(expected);
  }
  expect(faultOf(routeOf(SOME).replace('club1', 'club1-own'))).toBe('cut-short');
});

test('what isn’t this release’s invitation to a club is named', () => {
  const party = { lobby: SOME.id, secret: SOME.secret };
  const key = 'ab'.repeat(32);
  const ice = { user: 'user', password: 'password', fingerprint: key, addresses: [] };
  expect(faultOf(linkOf(SOME).replace('club1', 'club2'))).toBe('newer');
  expect(faultOf(recoveryCode(SOME).replace('CLUB1', 'CLUB2'))).toBe('newer');
  expect(faultOf(`https://example.org/${matchRouteOf(party)}`)).toBe('of-a-match');
  expect(faultOf(writeCode({ kind: 'offer', key, ice, invitation: party }))).toBe('of-a-match');
  expect(faultOf(writeCode({ kind: 'reply', key, ice, to: 'user' }))).toBe('for-pairing');
  for (const text of ['', 'Hello', inMessage('nothing'), 'c '.repeat(100_000)]) expect(faultOf(text)).toBe('no-code');
});

test('the last release takes a link for a game that it doesn’t know, and so says to update', () =>
  forAll((invitation) => expect(routeOf(invitation)).toMatch(/^#\/join\/club[\w-]{1,60}(\.[\da-f]{32}){2}\.[\w.-]+$/)));
