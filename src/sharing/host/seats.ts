import type { PartyStore } from '../party-store';
import type { Asks } from '../protocol/messages';
import { withPlace } from '../protocol/party';
import type { Peer } from '../protocol/peer';

/** Gives guests the places that they ask for. A taken seat needs the consent of its player or of the host. */
export class Seats {
  /** The requests that nobody has answered yet. */
  asks: Asks = {};
  /** By the key of the phone that asks, the seat that an answer is about. It lasts as long as the request. */
  private readonly answers = new Map<string, { seat: number; agrees: boolean }>();

  constructor(private readonly store: PartyStore) {}

  answer(key: string, agrees: boolean): void {
    const seat = this.asks[key];
    if (seat !== undefined) this.answers.set(key, { seat, agrees });
  }

  isDeclined(key: string): boolean {
    return this.answers.get(key)?.agrees === false;
  }

  /** `guests` are the connected ones at the host's own stage. */
  grant(guests: readonly Peer[]): void {
    const { store } = this;
    for (const { key, handshake } of guests) {
      const answers = Object.entries(handshake?.answers ?? {});
      for (const [asker, agrees] of answers) if (this.asks[asker] === store.placeOf(key)) this.answer(asker, agrees);
    }
    for (const [asker, { seat }] of this.answers) {
      if (guests.find(({ key }) => key === asker)?.handshake?.wants !== seat) this.answers.delete(asker);
    }
    this.asks = {};
    for (const guest of guests) this.consider(guest);
  }

  /** A free seat whose secrets the host keeps is open only as a phone's first choice, or one phone could read every seat's. */
  private isOpenTo(key: string, seat: number): boolean {
    const { store } = this;
    const holder = store.holderOf(seat);
    if (holder !== undefined) return holder === key;
    const secrets = Object.values(store.platform.secretsOf(store.now.stage?.key ?? ''));
    return store.placeOf(key) === undefined || !secrets.some((secret) => secret.seat === seat);
  }

  private consider({ key, handshake }: Peer): void {
    const { store } = this;
    const wants = handshake?.wants;
    if (wants === undefined || wants === 'table') return;
    if (wants !== 'watching') {
      const agrees = this.isOpenTo(key, wants) || this.answers.get(key)?.agrees;
      if (wants >= store.seatCount.peek() || agrees === false) return;
      if (agrees === undefined) return void (this.asks[key] = wants);
      // One consent is for one move.
      this.answers.delete(key);
    }
    store.change({ members: withPlace(store.now.members, key, wants) });
  }
}
