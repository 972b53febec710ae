import * as v from 'valibot';
import { NAME_LIMIT, Whole } from '../../machines/kit/events';
import { Key, Secret } from '../sharing/protocol/checks';
import { randomHex } from '../sharing/protocol/keys';
import { ADDRESS_LIMIT } from '../sharing/protocol/relay-address';
import { beginEpoch, clubIdOf, Statement } from './protocol/roster';
import { Signer } from './protocol/signing';

function setting(limit: number): v.GenericSchema<Setting> {
  return v.object({ value: v.pipe(v.string(), v.maxLength(limit)), version: Whole });
}

/** Any member can change a setting. The highest version stands, and an empty value says that there is none. */
export interface Setting {
  readonly value: string;
  readonly version: number;
}

/** `relay` is the address of a relay other than the one that served the app. `ticket` lets the club store there. */
export const Settings = v.partial(
  v.object({ name: setting(NAME_LIMIT), relay: setting(ADDRESS_LIMIT), ticket: setting(200) }),
);
export type Settings = v.InferOutput<typeof Settings>;
export type SettingName = keyof Settings;
export const SETTING_NAMES = ['name', 'relay', 'ticket'] as const;

/** Whether a setting replaces another. Every phone gives the same answer for two of one version. */
export function replaces(one: Setting | undefined, other: Setting | undefined): boolean {
  if (!one || !other) return one !== undefined;
  return one.version === other.version ? one.value > other.value : one.version > other.version;
}

export function laterSettings(one: Settings, other: Settings): Settings {
  return Object.fromEntries(
    SETTING_NAMES.map((name) => [name, (replaces(one[name], other[name]) ? one : other)[name]]),
  );
}

/** All that a phone needs to join. The recovery code is the same thing, written for keeping. */
export interface Invitation {
  readonly id: string;
  /** The secret of the club's latest epoch, so a removal ends every earlier invitation. */
  readonly secret: string;
  /** The club is one player's own devices, and holds everything on them. */
  readonly isPersonal: boolean;
  readonly relay?: string | undefined;
}

/** This phone's place in its club. It is a saved form, so no export holds it. */
export const Membership = v.object({
  id: Secret,
  /** This phone's key pair is made from it. */
  seed: Secret,
  isPersonal: v.boolean(),
  /** The club's first statement, on the phone that started it. */
  founding: v.optional(Statement),
  /** The secret of the invitation, on a phone that joined. */
  invitedWith: v.optional(Secret),
  /** The secret with which this phone last wrote to its feed. */
  wroteWith: v.optional(Secret),
  /** What the other members see this phone as. It may be empty. */
  phoneName: v.string(),
  sharesNewMatches: v.boolean(),
  /** The player is leaving, which the other members are told if one is linked. */
  hasLeft: v.optional(v.boolean()),
  /** The epoch whose recovery code the player has said they have kept. */
  keptCodeOf: v.optional(Key),
  settings: Settings,
});
export type Membership = v.InferOutput<typeof Membership>;

export function startClub(name: string, phoneName: string, isPersonal: boolean): Membership {
  const seed = randomHex(16);
  const signer = new Signer(seed);
  const founding = beginEpoch(signer, randomHex(16), [signer.key], new Map());
  const settings = name ? { name: { value: name, version: 1 } } : {};
  return { id: clubIdOf(founding), seed, isPersonal, founding, phoneName, sharesNewMatches: true, settings };
}

export function joinClub({ id, secret, isPersonal, relay }: Invitation, phoneName: string): Membership {
  const settings = relay ? { relay: { value: relay, version: 0 } } : {};
  return { id, seed: randomHex(16), isPersonal, invitedWith: secret, phoneName, sharesNewMatches: true, settings };
}

/** A phone that has lost its feed can't know where that ended, and mustn't sign a place twice. It joins again instead. */
export function withNewKey({ founding: _, wroteWith, ...rest }: Membership): Membership {
  return { ...rest, seed: randomHex(16), invitedWith: wroteWith };
}
