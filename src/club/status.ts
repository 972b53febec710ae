// What the screens are told of a club.
import { sum } from '../../machines/kit/lists';
import type { FileRecord } from '../records/library';
import type { Summary } from '../storage/rows';
import type { Catalogue, Listing } from './catalogue';
import type { Standing } from './credentials';
import type { Withheld } from './outgoing';
import type { Contact } from './ports';
import { RELAY, type Exchange } from './protocol/exchange';
import { clientOf } from './protocol/feed';
import type { Roster } from './protocol/roster';
import type { Scope } from './scope';

export interface Member {
  readonly key: string;
  /** Empty if its player has given none, or it hasn't been heard from yet. */
  readonly name: string;
  /** Its place in the order of joining, from 1, which tells phones with no name apart. */
  readonly number: number;
  readonly isMe: boolean;
  readonly isLinked: boolean;
  /** Its player has left, and it can be removed. */
  readonly hasLeft: boolean;
  /** When it was last linked to this phone, or sent news that has reached this phone. */
  readonly heardAt: number | undefined;
}

export interface ClubStatus {
  readonly standing: Standing;
  readonly members: readonly Member[];
  /** When a relay that keeps the club was last linked. */
  readonly relayHeardAt: number | undefined;
  /** How many items the linked phones or the relay have that this phone lacks, and the other way round. */
  readonly toReceive: number;
  readonly toSend: number;
  /** How many items this phone has. */
  readonly items: number;
  /** `here`: this phone has to update to read all that has come. `there`: a linked phone or the relay has to. */
  readonly outdated: 'here' | 'there' | undefined;
  /** How many items have been refused, in whole or in part. */
  readonly refused: number;
}

export interface Observed {
  readonly me: string;
  readonly roster: Roster;
  readonly catalogue: Catalogue;
  readonly contacts: ReadonlyMap<string, Contact>;
  readonly exchanges: readonly Exchange[];
}

export function statusOf(observed: Observed, standing: Standing, lengths: readonly number[], now: number): ClubStatus {
  const { me, roster, catalogue, contacts, exchanges } = observed;
  const members = roster.members.map((key) => {
    const { name = '', hasLeft = false } = catalogue.profileOf(key) ?? {};
    const isLinked = exchanges.some(({ peer }) => peer === key);
    const last = Math.max(contacts.get(key)?.at ?? 0, catalogue.lastSentBy(key) ?? 0);
    const heardAt = isLinked ? now : Math.min(now, last) || undefined;
    return { key, name, number: roster.everyone.indexOf(key) + 1, isMe: key === me, isLinked, hasLeft, heardAt };
  });
  const faults = catalogue.all().flatMap(({ fault }) => fault ?? []);
  const outdated = [faults.includes('newer') && 'here', ...exchanges.map((each) => each.outdated)];
  return {
    standing,
    members,
    relayHeardAt: contacts.get(RELAY)?.at,
    toReceive: Math.max(0, ...exchanges.map(({ toReceive }) => toReceive)),
    toSend: Math.max(0, ...exchanges.map(({ toSend }) => toSend)),
    items: sum(lengths),
    outdated: (['here', 'there'] as const).find((end) => outdated.includes(end)),
    refused: faults.filter((fault) => fault === 'damaged' || fault === 'unsound').length,
  };
}

/** `unsent`: it is in the club, but no other phone or relay is known to have it as it now stands. */
export type Whereabouts = 'outside' | 'unsent' | 'shared' | Withheld;

export interface Holdings {
  /** Every real match on the phone that can be opened, the deleted ones included. */
  readonly matches: readonly { readonly summary: Summary; readonly whereabouts: Whereabouts }[];
  /** The records that are in the club. A deleted one has a null value. */
  readonly records: readonly FileRecord[];
}

export function holdingsOf(observed: Observed, scope: Scope, withheld: ReadonlyMap<string, Withheld>): Holdings {
  const { me, roster, catalogue, contacts } = observed;
  const isAnother = (key: string): boolean =>
    key === RELAY || (key !== me && roster.members.includes(key) && !catalogue.profileOf(key)?.hasLeft);
  const others = [...contacts.values()].filter(({ peer }) => isAnother(peer));
  const isElsewhere = ({ writer, place }: Listing): boolean =>
    isAnother(writer) || others.some(({ vector }) => (vector.get(clientOf(writer)) ?? 0) > place);
  const inClub = new Set(scope.matches);
  function whereaboutsOf(version: string): Whereabouts {
    return catalogue.logs.get(version)?.some(isElsewhere) ? 'shared' : (withheld.get(version) ?? 'unsent');
  }
  return {
    matches: scope.local.map((match) => ({
      summary: match.summary,
      whereabouts: inClub.has(match) ? whereaboutsOf(match.version) : 'outside',
    })),
    records: scope.records,
  };
}
