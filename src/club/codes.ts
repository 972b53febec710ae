// An invitation to a club, written as a link or as a recovery code that can be kept on paper.
import { fromBase32crockford, toBase32crockford } from '@exodus/bytes/base32.js';
import { fromHexString, toBase64UrlEncoded, toHexString } from 'lib0/buffer';
import { fail, ok, type Result } from '../../machines/kit/result';
import { readCode, readLink, relayIn } from '../sharing/protocol/codes';
import { hash } from '../sharing/protocol/keys';
import { readRelayAddress, relayName } from '../sharing/protocol/relay-address';
import type { Invitation } from './membership';

const VERSION = 1;
/** In characters. Longer text is not searched. */
const TEXT_LIMIT = 5000;
/** In characters, a recovery code after its first word, and each of its groups. */
const [CODE_LENGTH, GROUP] = [60, 5];
/** Over how many lines or words a relay's address may be broken. */
const MOST_PIECES = 8;

/** `mistyped`: it is long enough, but its checksum is wrong. `wrong-relay`: only the address after the code is. */
export type InvitationFault =
  'no-code' | 'cut-short' | 'mistyped' | 'wrong-relay' | 'newer' | 'of-a-match' | 'for-pairing';
type Read = Result<Invitation, InvitationFault>;

function checksum(text: string): string {
  return hash('club code', text).slice(0, 4);
}

/**
 * The first three parts have the shape of an invitation to a game that earlier releases don't know, so those say to
 * update. The checksum is last, so that a link which is cut short never leads to another host.
 */
export function routeOf({ id, secret, isPersonal, relay }: Invitation): string {
  const named = relay ? [toBase64UrlEncoded(new TextEncoder().encode(relayName(relay)))] : [];
  const body = [`club${VERSION}${isPersonal ? '-own' : ''}`, id, secret, ...named].join('.');
  return `#/join/${body}.${checksum(body)}`;
}

/** `text` follows the version in a link, and may run on into the rest of a message. */
function fromLink(text: string): Read {
  const [, own, id, secret, rest = ''] = /^(-own)?\.([\da-f]{32})\.([\da-f]{32})\.([\w-]*)/.exec(text) ?? [];
  if (!id || !secret) return fail('cut-short');
  const plain = { id, secret, isPersonal: own !== undefined };
  const relay = relayIn(rest);
  const found = [plain, ...(relay ? [{ ...plain, relay }] : [])].find((each) =>
    `#/join/club${VERSION}${text}`.startsWith(routeOf(each)),
  );
  return found ? ok(found) : fail('cut-short');
}

/** A recovery code's first word, its groups, and the relay's address if there is one. No group can spell the word. */
export function recoveryParts({ id, secret, isPersonal, relay }: Invitation): string[] {
  const body = `${isPersonal ? '01' : '00'}${id}${secret}`;
  const letters = toBase32crockford(fromHexString(body + checksum(body) + checksum(relay ?? '')));
  const groups = letters.match(new RegExp(`.{${GROUP}}`, 'g')) ?? [];
  return [`CLUB${VERSION}`, ...groups, ...(relay ? [`@${relayName(relay)}`] : [])];
}

export function recoveryCode(invitation: Invitation): string {
  return recoveryParts(invitation).join(' ');
}

function hexOf(letters: string): string {
  try {
    return toHexString(fromBase32crockford(letters));
  } catch {
    return '';
  }
}

/** The address at the start of `text` that has this checksum. It may be broken over lines, or end a sentence. */
function relayWith(sum: string, text: string): string | undefined {
  const pieces = text.trim().split(/[\s>]+/, MOST_PIECES);
  return pieces
    .map((_, last) => pieces.slice(0, last + 1).join(''))
    .flatMap((name) => [name, name.replace(/[^\p{L}\p{N}\]]+$/u, '')])
    .flatMap((name) => [name, name.toLowerCase()].map(readRelayAddress))
    .flatMap((address) => (address.ok ? address.value : []))
    .find((address) => checksum(address) === sum);
}

/** `text` follows a recovery code's first word. A code whose address has been left out still opens the club. */
function fromRecoveryCode(text: string): Read {
  const [code = '', ...after] = text.split('@');
  const letters = code.replace(/[^\p{L}\p{N}]/gu, '');
  if (letters.length < CODE_LENGTH) return fail('cut-short');
  const parts = /^(0([01])(.{32})(.{32}))(.{4})(.{4})$/.exec(hexOf(letters.slice(0, CODE_LENGTH)));
  const [, body = '', own, id = '', secret = '', sum, relaySum = ''] = parts ?? [];
  if (checksum(body) !== sum) return fail('mistyped');
  const invitation = { id, secret, isPersonal: own === '1' };
  if (after.length === 0 || letters.length > CODE_LENGTH || relaySum === checksum('')) return ok(invitation);
  const relay = relayWith(relaySum, after.join('@'));
  return relay ? ok({ ...invitation, relay }) : fail('wrong-relay');
}

/** Finds a club's link or recovery code. It may come broken over lines, quoted, or inside a message. */
export function readInvitation(given: string): Read {
  const text = given
    .slice(0, TEXT_LIMIT)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
  const joined = text.replace(/[\s>]/g, '');
  const links = [...joined.matchAll(/#\/join\/club(\d+)(?=(.*))/g)].map(([, version, rest = '']): Read =>
    Number(version) > VERSION ? fail('newer') : fromLink(rest),
  );
  const codes = [...text.matchAll(/C\W*[L1I]\W*U\W*B\W*([1-9IL])(?=(.*))/gis)].flatMap(([, version, rest = '']) => {
    const code = fromRecoveryCode(rest);
    // The same letters are in “my club is …” and “club 2”, so only groups of a code after them count.
    const isCode = code.ok || code.error === 'wrong-relay' || /^\W*(?:[a-z\d]{5}\W*){0,3}[a-z]*\d/i.test(rest);
    return isCode ? [Number(version) > VERSION ? fail('newer' as const) : code] : [];
  });
  const found = [...links, ...codes];
  const best = found.find((each) => each.ok) ?? found[0];
  if (best) return best;
  const [code, link] = [readCode(text), readLink(text, 'https://localhost/')];
  if (code.ok && code.value.kind !== 'offer') return fail('for-pairing');
  if ([code, link].some((read) => read.ok || read.error !== 'no-code')) return fail('of-a-match');
  // A player may take the first word for a heading, and leave it out.
  const bare = fromRecoveryCode(text);
  return bare.ok || bare.error === 'wrong-relay' ? bare : fail(/^\W*club[1il]/i.test(text) ? bare.error : 'no-code');
}
