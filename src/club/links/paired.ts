// Direct links that two members make only to exchange their club's news.
import { effect, untracked } from '@preact/signals';
import * as v from 'valibot';
import type { ClubOffer, Ice } from '../../sharing/protocol/codes';
import { hash, publicKey, randomHex, sharedKeyWith } from '../../sharing/protocol/keys';
import { directLink } from '../../sharing/transport/direct';
import { shareLink, type Link } from '../../sharing/transport/link';
import type { Pairing } from '../../sharing/transport/pairing';
import { membershipSlot } from '../choices';
import { Membership } from '../membership';

function tagOf(clubId: string, key: string): string {
  return hash('club offer', clubId, key).slice(0, 32);
}

export function isFromOwnClub({ key, club }: ClubOffer): boolean {
  const membership = membershipSlot.value.peek();
  return v.is(Membership, membership) && tagOf(membership.id, key) === club;
}

export function clubOffer(clubId: string, key: string, ice: Ice): ClubOffer {
  return { kind: 'club', key, ice, club: tagOf(clubId, key) };
}

/** This phone's end of one pairing, with a key of its own. */
export class PairedEnd {
  private readonly privateKey = randomHex(32);
  readonly key = publicKey(this.privateKey);

  /** The link lasts until it is lost, or the phone leaves its club. Undefined if `peerKey` is not a usable key. */
  link(pairing: Pairing, peerKey: string): Link | undefined {
    const sharedKey = sharedKeyWith(this.privateKey, peerKey);
    if (!sharedKey) return undefined;
    const link = directLink(pairing, peerKey, sharedKey);
    let wasUp = false;
    shareLink(link);
    const stop = effect(() => {
      wasUp ||= link.up.value;
      if ((wasUp && pairing.lost.value) || !membershipSlot.value.value) untracked(() => link.close());
    });
    link.doc.on('destroy', stop);
    return link;
  }
}
