// The codes that two phones show each other to pair directly, and the link that leads to a relay.
import { fromBase64UrlEncoded, fromHexString, toBase64UrlEncoded, toHexString } from 'lib0/buffer';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import * as v from 'valibot';
import { Whole } from '../../../machines/kit/events';
import { range } from '../../../machines/kit/lists';
import { fail, ok, type Result } from '../../../machines/kit/result';
import { hash } from './keys';
import { Key, matching, Secret } from './checks';
import { Invitation, PROTOCOL } from './messages';
import { readRelayAddress, relayName } from './relay-address';

/** In characters. Longer text is not searched for a code. */
export const CODE_LIMIT = 2000;
export const MOST_ADDRESSES = 6;

const IceText = matching(/^[\w+/-]{4,256}$/);

/** An IP address, or the name by which a browser hides one on the local network. Other names are refused, as they could point to any server. */
export const Address = v.object({
  host: matching(/^(\d{1,3}(\.\d{1,3}){3}|[\da-f]{0,4}(:[\da-f]{0,4}){2,7}|[\da-f-]{36}\.local)$/i),
  port: v.pipe(Whole, v.maxValue(65535)),
});

/** The parts of a WebRTC session description that differ from one connection to the next. */
const Ice = v.object({
  user: IceText,
  password: IceText,
  fingerprint: Key,
  addresses: v.pipe(v.array(Address), v.maxLength(MOST_ADDRESSES)),
});
export type Ice = v.InferOutput<typeof Ice>;

const Code = v.variant('kind', [
  v.object({ kind: v.literal('offer'), key: Key, ice: Ice, invitation: Invitation }),
  /** Pairs two members of a club, with no match. Only a member can tell from `club` which club it is. */
  v.object({ kind: v.literal('club'), key: Key, ice: Ice, club: Secret }),
  /** `to` is the `user` of the offer that it answers. */
  v.object({ kind: v.literal('reply'), key: Key, ice: Ice, to: IceText }),
]);
export type Code = v.InferOutput<typeof Code>;
export type Offer = Extract<Code, { kind: 'offer' }>;
export type ClubOffer = Extract<Code, { kind: 'club' }>;

export type CodeFault = 'no-code' | 'damaged' | 'older' | 'newer';

/** In characters. Without a checksum, a code that was cut or changed could be read as a different, valid one. */
const CHECKSUM_LENGTH = 4;

function withChecksum(body: string): string {
  return body + hash(body).slice(0, CHECKSUM_LENGTH);
}

export function writeCode(code: Code): string {
  const bytes = encoding.encode((out) => {
    const text = (value: string): void => encoding.writeVarString(out, value);
    const hex = (value: string): void => encoding.writeVarUint8Array(out, fromHexString(value));
    const { user, password, fingerprint, addresses } = code.ice;
    [code.kind, user, password].forEach(text);
    [code.key, fingerprint].forEach(hex);
    encoding.writeUint8(out, addresses.length);
    for (const { host, port } of addresses) {
      text(host);
      encoding.writeVarUint(out, port);
    }
    if (code.kind === 'reply') return text(code.to);
    if (code.kind === 'club') return hex(code.club);
    [code.invitation.lobby, code.invitation.secret].forEach(hex);
  });
  return `RK${PROTOCOL}.${withChecksum(toBase64UrlEncoded(bytes))}.`;
}

function fieldsOf(bytes: Uint8Array): unknown {
  const source = decoding.createDecoder(bytes);
  const text = (): string => decoding.readVarString(source);
  const hex = (): string => toHexString(decoding.readVarUint8Array(source));
  const [kind, user, password, key, fingerprint] = [text(), text(), text(), hex(), hex()];
  const addresses = range(1, decoding.readUint8(source)).map(() => ({
    host: text(),
    port: decoding.readVarUint(source),
  }));
  const common = { kind, key, ice: { user, password, fingerprint, addresses } };
  if (kind === 'club') return { ...common, club: hex() };
  return kind === 'reply' ? { ...common, to: text() } : { ...common, invitation: { lobby: hex(), secret: hex() } };
}

function codeOf(protocol: number, text: string): Result<Code, CodeFault> {
  if (protocol !== PROTOCOL) return fail(protocol > PROTOCOL ? 'newer' : 'older');
  const body = text.slice(0, -CHECKSUM_LENGTH);
  try {
    return withChecksum(body) === text ? ok(v.parse(Code, fieldsOf(fromBase64UrlEncoded(body)))) : fail('damaged');
  } catch {
    return fail('damaged');
  }
}

/** A code may come broken over lines, quoted, or inside a message. */
export function readCode(text: string): Result<Code, CodeFault> {
  const joined = text.length <= CODE_LIMIT ? text.replace(/[\s>\p{Cf}]/gu, '') : '';
  // A word such as "PARK2." may come just before the code, so one match mustn't use up the next one's start.
  const found = [...joined.matchAll(/RK(\d+)\.(?=([\w-]*))/g)]
    .map(([, protocol, body = '']) => ({ length: body.length, code: codeOf(Number(protocol), body) }))
    .toSorted((a, b) => b.length - a.length);
  return (found.find(({ code }) => code.ok) ?? found[0])?.code ?? fail('no-code');
}

/**
 * The secrets are in the hash, which a browser sends to no server. A relay's name comes before them, so that a link
 * which is cut short never leads to another host.
 */
export function routeOf({ lobby, secret, relay }: Invitation): string {
  const named = relay ? [toBase64UrlEncoded(new TextEncoder().encode(relayName(relay)))] : [];
  return `#/join/${[`rk${PROTOCOL}`, ...named, lobby, secret].join('.')}`;
}

export function relayIn(encoded: string): string | undefined {
  try {
    const address = readRelayAddress(new TextDecoder().decode(fromBase64UrlEncoded(encoded)));
    return address.ok ? address.value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads the last part of an invitation's route. Earlier releases began it with the game's id. */
export function readInvitation(text: string): Result<Invitation, Exclude<CodeFault, 'no-code'>> {
  const release = Number(/^rk(\d+)\./.exec(text)?.[1] ?? 0);
  if (release > PROTOCOL) return fail('newer');
  const [, named, lobby, secret] = /^[\w-]+(?:\.([\w-]+))?\.(\w+)\.(\w+)\.?$/.exec(text) ?? [];
  const relay = named && relayIn(named);
  const invitation = { lobby, secret, ...(relay && { relay }) };
  if (!v.is(Invitation, invitation) || (named && !relay)) return fail('damaged');
  return release < PROTOCOL ? fail('older') : ok(invitation);
}

/**
 * Finds an invitation's link in a QR code's text or a message, and gives the route that opens it in the app at `page`.
 * A link that names no relay leads to a page that a relay serves. Another app can use that one only if it has HTTPS.
 */
export function readLink(text: string, page: string): Result<string, CodeFault | 'not-https'> {
  const [, address, last] = /(https?:\/\/[^\s#]+)#\/join\/([\w.-]*\w)/i.exec(text.slice(0, CODE_LIMIT)) ?? [];
  if (!address || !last) return fail('no-code');
  const invitation = readInvitation(last);
  if (!invitation.ok) return invitation;
  const isOwn = address.replace(/[^/]*$/, '') === new URL('.', page).href;
  if (invitation.value.relay || isOwn) return ok(routeOf(invitation.value));
  const relay = readRelayAddress(address);
  if (relay.ok) return ok(routeOf({ ...invitation.value, relay: relay.value }));
  return fail(relay.error === 'not-https' ? relay.error : 'damaged');
}
