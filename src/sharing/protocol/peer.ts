import { hash } from './keys';
import type { Link } from '../transport/link';
import { AnyHandshake, Handshake, decoded, nameOf, PROTOCOL, type Term } from './messages';

/**
 * The lists of one term. The host appends to the `log` and the `refusals`. The guest appends to the `inbox`, and to
 * `ahead` the entries that it has and the host lacks.
 */
type List = 'log' | 'refusals' | 'inbox' | 'ahead';

/** The name of the map that holds each phone's handshake. Every release looks for it under this name. */
const HANDSHAKES = 'cards';

/** Another phone, reached through the Yjs document of one link. */
export class Peer {
  /** The other phone's handshake, once it has sent one with a valid `seal`. */
  handshake: Handshake | undefined;
  private protocol: number | undefined;
  private handshakeText: unknown;
  private ownText = '';
  private readonly cursors = new Map<string, number>();
  private readonly proofs = new Map<string, string>();

  constructor(
    readonly link: Link,
    private readonly me: string,
  ) {}

  get key(): string {
    return this.link.peerKey;
  }

  /** Parses the handshake again only if it has changed. */
  readHandshake(): void {
    const text = this.link.doc.getMap(HANDSHAKES).get(this.key);
    if (text === this.handshakeText) return;
    this.handshakeText = text;
    this.protocol = decoded(AnyHandshake, text)?.protocol;
    const handshake = decoded(Handshake, text);
    this.handshake = handshake?.seal === this.proof(this.key, '') ? handshake : undefined;
  }

  writeHandshake(handshake: Omit<Handshake, 'protocol' | 'seal' | 'proof'>, secret: string): void {
    const proofs = { seal: this.proof(this.me, ''), proof: this.proof(this.me, secret) };
    const text = JSON.stringify({ protocol: PROTOCOL, ...proofs, ...handshake });
    if (text !== this.ownText) this.link.doc.getMap(HANDSHAKES).set(this.me, text);
    this.ownText = text;
  }

  knows(secret: string): boolean {
    return this.handshake?.proof === this.proof(this.key, secret);
  }

  /** Above 0 if the other phone's release is too new to play with, and below 0 if it is too old. */
  releaseGap(rulesVersion: number): number {
    return (this.protocol ?? PROTOCOL) - PROTOCOL || (this.handshake?.rulesVersion ?? rulesVersion) - rulesVersion;
  }

  isIn(term: Term): boolean {
    return this.handshake?.term.number === term.number && this.handshake.term.host === term.host;
  }

  append(list: List, term: Term, items: readonly unknown[]): void {
    if (items.length === 0) return;
    this.link.doc.getArray(`${list} ${nameOf(term)}`).push(items.map((item) => JSON.stringify(item)));
  }

  /** The items that have arrived in a list since it was last asked for. They are unchecked. */
  take(list: List, term: Term): unknown[] {
    const name = `${list} ${nameOf(term)}`;
    const [array, from] = [this.link.doc.getArray(name), this.cursors.get(name) ?? 0];
    if (array.length <= from) return [];
    this.cursors.set(name, array.length);
    return array.slice(from);
  }

  /** The records that a guest needs to play on, as JSON text. */
  get records(): unknown {
    return this.link.doc.getMap('handover').get('records');
  }

  set records(text: unknown) {
    this.link.doc.getMap('handover').set('records', text);
  }

  private proof(key: string, secret: string): string {
    const proof = this.proofs.get(key + secret) ?? hash(this.link.sharedKey, key, secret);
    this.proofs.set(key + secret, proof);
    return proof;
  }
}
