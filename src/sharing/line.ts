import { hash } from './keys';
import type { Link } from './link';
import { AnyCard, Card, decoded, nameOf, PROTOCOL, type Term } from './messages';

/**
 * The lists of one term. The host appends to the `log` and the `refusals`. The guest appends to the `inbox`, and to
 * `ahead` the entries that it has and the host lacks.
 */
type List = 'log' | 'refusals' | 'inbox' | 'ahead';

/** The document of one link, as this phone reads and writes it. */
export class Line {
  /** The other phone's card, once it has one that is sealed with its key. */
  card: Card | undefined;
  private protocol: number | undefined;
  private cardText: unknown;
  private ownText = '';
  private readonly cursors = new Map<string, number>();
  private readonly proofs = new Map<string, string>();

  constructor(
    readonly link: Link,
    private readonly me: string,
  ) {}

  get peer(): string {
    return this.link.peer;
  }

  /** A card is read again only when it has changed. */
  readCard(): void {
    const text = this.link.doc.getMap('cards').get(this.peer);
    if (text === this.cardText) return;
    this.cardText = text;
    this.protocol = decoded(AnyCard, text)?.protocol;
    const card = decoded(Card, text);
    this.card = card?.seal === this.proof(this.peer, '') ? card : undefined;
  }

  writeCard(card: Omit<Card, 'protocol' | 'seal' | 'proof'>, secret: string): void {
    const proofs = { seal: this.proof(this.me, ''), proof: this.proof(this.me, secret) };
    const text = JSON.stringify({ protocol: PROTOCOL, ...proofs, ...card });
    if (text !== this.ownText) this.link.doc.getMap('cards').set(this.me, text);
    this.ownText = text;
  }

  knows(secret: string): boolean {
    return this.card?.proof === this.proof(this.peer, secret);
  }

  /** Above 0 if the other phone's release is too new to play with, and below 0 if it is too old. */
  releaseGap(rulesVersion: number): number {
    return (this.protocol ?? PROTOCOL) - PROTOCOL || (this.card?.rulesVersion ?? rulesVersion) - rulesVersion;
  }

  isIn(term: Term): boolean {
    return this.card?.term.number === term.number && this.card.term.host === term.host;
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
    const proof = this.proofs.get(key + secret) ?? hash(this.link.pact, key, secret);
    this.proofs.set(key + secret, proof);
    return proof;
  }
}
