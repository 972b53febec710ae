import * as v from 'valibot';
import { Entry } from '../../storage/rows';
import type { PartyStore } from '../party-store';
import { Channel } from '../protocol/channel';
import { keepsCommitments } from '../protocol/commitments';
import { decoded } from '../protocol/checks';
import { type HandshakeBody, type Place, type Welcome } from '../protocol/messages';
import type { Peer } from '../protocol/peer';
import { isShowable, lastId } from '../protocol/requests';
import { extendEarlier } from '../replica';
import { cutOff, type ConnectionStatus, type Obstacle } from '../status';
import { Follower } from './follower';

/** What a guest does: it follows its host from stage to stage, asks for a place, and answers those who ask for its own. */
export class Guest {
  wants: Place | undefined;
  /** The version of this phone's rules for the host's game, once they have loaded. */
  rulesVersion: number | undefined;
  private answers: Record<string, boolean> = {};
  private channel: Channel | undefined;
  private follower: Follower | undefined;

  constructor(private readonly store: PartyStore) {}

  get handshake(): Partial<HandshakeBody> {
    return { wants: this.wants, answers: this.answers };
  }

  answer(key: string, agrees: boolean): void {
    this.answers = { ...this.answers, [key]: agrees };
  }

  /** Handles what the host has sent, and sends what it lacks. */
  follow(host: Peer, welcome: Welcome): ConnectionStatus {
    const { store } = this;
    store.change({ secret: welcome.secret });
    const obstacle = this.keepUp(host, welcome);
    const { stage } = store.now;
    if (obstacle || !stage) return cutOff(obstacle);
    const isCurrent = stage.key === welcome.stage.key;
    if (isCurrent) store.change({ members: welcome.members });
    this.exchange(host, stage.key);
    const { follower } = this;
    if (follower?.fault) return cutOff(follower.fault);
    if (!isCurrent || !host.link.up.peek() || follower?.hasLog === false) return cutOff();
    return { role: 'guest', present: welcome.present, asks: this.openAsks(welcome) };
  }

  /** Moves to the host's stage. A match is left only once this phone has all of it, and all its taps are answered. */
  private keepUp(host: Peer, { stage, members, lacks }: Welcome): Obstacle | undefined {
    const { store } = this;
    const game = stage.kind === 'lobby' ? undefined : store.platform.gameOf(stage.game);
    this.rulesVersion = typeof game === 'object' ? game.rules.version : undefined;
    if (game === 'loading') return undefined;
    const gap = stage.kind !== 'lobby' && !game ? 1 : host.releaseGap(this.rulesVersion);
    if (gap !== 0) return gap > 0 ? 'newer' : 'older';
    if (stage.key === store.now.stage?.key) return undefined;

    const replica = store.replica.peek();
    if (replica?.match) store.platform.enterTyped(replica);
    if (replica && lacks === replica.stage.key) {
      const { length } = store.now.waiting;
      replica.decideWaiting();
      if (length > 0) store.platform.listener.keptHere(length);
    } else if (replica) {
      this.exchange(host, replica.stage.key);
      if (!this.follower?.fault && (!this.follower?.hasLog || store.now.waiting.length > 0)) return undefined;
    }
    this.wants = undefined;
    store.enter(stage, members, game && { game, match: undefined });
    return undefined;
  }

  private exchange(host: Peer, stage: string): void {
    const { store } = this;
    const { key, platform } = store;
    const replica = store.replica.peek();
    if (!this.channel?.isFor(host, store.now.term, stage)) {
      this.channel = new Channel(host, store.now.term, stage);
      this.follower = replica && new Follower(this.channel, replica);
    }
    const { channel, follower } = this;
    follower?.receive();
    // Taps from an earlier invitation wait until this phone has a place. Taps go before posts, which may say "I am done".
    if (store.placeOf(key) !== undefined || stage !== host.handshake?.stage) follower?.send(store.now.waiting);
    channel.set('posts', key, store.now.posts[key]);
    channel.set('records', key, store.records);
    for (const other of Object.keys(store.now.members)) {
      if (other !== key) store.takePosts(other, channel.takeChange('posts', other));
    }
    const records = follower?.hasLog ? channel.takeChange('records', host.key) : undefined;
    if (records) platform.importRecords(records, undefined);
    for (const earlier of store.now.earlier) if (channel.has('late', earlier.key)) this.takeLate(channel, earlier.key);
  }

  /** Adds to a match that this phone has left what the host has since taken from other guests. */
  private takeLate(channel: Channel, key: string): void {
    const { platform } = this.store;
    const match = platform.earlierMatch(key);
    const game = typeof match === 'object' ? platform.gameOf(match.rules.id) : undefined;
    if (typeof match !== 'object' || typeof game !== 'object') return;
    const late = decoded(v.array(Entry), channel.takeChange('late', key)) ?? [];
    const from = late.findIndex(({ id }) => id === lastId(match)) + 1;
    if (from === 0 || from === late.length) return;
    const longer = match.fork();
    const isSound =
      longer.follow(late.slice(from)) && isShowable(game, longer) && keepsCommitments(game, longer, match);
    if (isSound) extendEarlier(match, longer, platform.listener);
  }

  /** Forgets what has been settled, and returns the requests for this phone's seat that its player has yet to answer. */
  private openAsks({ asks, members, declined }: Welcome): Welcome['asks'] {
    const { key, platform } = this.store;
    if (declined && this.wants !== undefined) platform.listener.declined();
    if (declined || this.wants === members[key]) this.wants = undefined;
    this.answers = Object.fromEntries(Object.entries(this.answers).filter(([asker]) => asker in asks));
    const own = this.store.placeOf(key);
    return Object.fromEntries(Object.entries(asks).filter(([asker, seat]) => seat === own && !(asker in this.answers)));
  }
}
