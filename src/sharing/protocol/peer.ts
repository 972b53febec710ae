import type { Link } from '../transport/link';
import { hash } from './keys';
import { decoded } from './checks';
import { AnyHandshake, Handshake, PROTOCOL, type HandshakeBody, type Term } from './messages';

/** The name of the map that holds each phone's handshake. Every release looks for it under this name. */
const HANDSHAKES = 'cards';

/** Another phone, reached through the Yjs document of one link. */
export class Peer {
  /** The other phone's handshake, once it has sent one with a valid `seal`. */
  handshake: Handshake | undefined;
  private protocol: number | undefined;
  private handshakeText: unknown;
  private ownText = '';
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

  writeHandshake(body: HandshakeBody, secret: string): void {
    const proofs = { seal: this.proof(this.me, ''), proof: this.proof(this.me, secret) };
    const text = JSON.stringify({ protocol: PROTOCOL, ...proofs, ...body });
    if (text !== this.ownText) this.link.doc.getMap(HANDSHAKES).set(this.me, text);
    this.ownText = text;
  }

  knows(secret: string): boolean {
    return this.handshake?.proof === this.proof(this.key, secret);
  }

  /** Above 0 if the other phone's release is too new to play with, and below 0 if it is too old. */
  releaseGap(rulesVersion: number | undefined): number {
    const theirs = this.handshake?.rulesVersion;
    const rulesGap = rulesVersion === undefined || theirs === undefined ? 0 : theirs - rulesVersion;
    return (this.protocol ?? PROTOCOL) - PROTOCOL || rulesGap;
  }

  isIn(term: Term): boolean {
    return this.handshake?.term.number === term.number && this.handshake.term.host === term.host;
  }

  private proof(key: string, secret: string): string {
    const proof = this.proofs.get(key + secret) ?? hash(this.link.sharedKey, key, secret);
    this.proofs.set(key + secret, proof);
    return proof;
  }
}
