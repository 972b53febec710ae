import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { sameJson } from '../../machines/kit/json';
import { range } from '../../machines/kit/lists';
import { sameName } from '../../machines/kit/names';
import type { Seat } from '../../machines/kit/standing';
import type { Match } from '../match/match';
import type { Platform } from './platform';
import { decoded } from './protocol/checks';
import { LIMITS, Player, Posts, type Members, type Place, type Stage } from './protocol/messages';
import { holderOf, permissionOf, placeOf, PLAYER, seatAt, type Party, type Permission } from './protocol/party';
import type { SharedGame } from './protocol/requests';
import { Replica } from './replica';

/** How many earlier matches a host can still finish with a guest that was cut off at their end. */
const EARLIER = 5;

type Person = v.InferOutput<typeof Player>;

/** The rules of a stage that is a match, and its log if this phone has that. */
export interface Playing {
  readonly game: SharedGame;
  readonly match: Match | undefined;
}

/** A player's seat, found by their id or else by their name. */
export function seatOf(seats: PartyStore['seats'], player: Person | undefined): number | undefined {
  if (!player) return undefined;
  const byId = seats.findIndex(({ playerId }) => playerId === player.id);
  const seat = byId >= 0 ? byId : seats.findIndex(({ name }) => sameName(name, player.name));
  return seat >= 0 ? seat : undefined;
}

/** All that one phone knows of its party. Both roles read and change it, and it saves each change. */
export class PartyStore {
  readonly party: Signal<Party>;
  /** Undefined unless the stage is a match. */
  readonly replica: Signal<Replica | undefined> = signal();
  /** Parts of the party that a screen can follow without being drawn again at every tap. */
  readonly stage: ReadonlySignal<Stage | undefined> = computed(() => this.party.value.stage);
  readonly members: ReadonlySignal<Members> = computed(() => this.party.value.members);
  readonly posts: ReadonlySignal<Party['posts']> = computed(() => this.party.value.posts);
  readonly hostKey: ReadonlySignal<string> = computed(() => this.party.value.term.host);
  readonly seatCount: ReadonlySignal<number> = computed(() => this.seats.length);
  /** This phone's records for the match, as they are to be sent. */
  records: unknown;

  constructor(
    readonly key: string,
    readonly platform: Platform,
    party: Party,
    playing?: Playing,
  ) {
    this.party = signal(party);
    this.open(playing);
  }

  get now(): Party {
    return this.party.peek();
  }

  /** The players of the match or the setup. A lobby has none yet. */
  get seats(): readonly Pick<Seat, 'playerId' | 'name' | 'tags'>[] {
    const stage = this.stage.value;
    if (stage?.kind !== 'setup') return this.replica.value?.seats ?? [];
    return stage.players.map(({ id, name }) => ({ playerId: id, name, tags: [] }));
  }

  /** The seats that aren't played on this phone. One that has no phone is played on the host's. */
  get othersSeats(): number[] {
    return range(0, this.seatCount.value - 1).filter(
      (seat) => (this.holderOf(seat) ?? this.hostKey.value) !== this.key,
    );
  }

  /** The seats that other phones have taken. */
  get remoteSeats(): number[] {
    return range(0, this.seatCount.value - 1).filter((seat) => (this.holderOf(seat) ?? this.key) !== this.key);
  }

  get permission(): Permission {
    return permissionOf(this.now, this.key);
  }

  placeOf(key: string): Place | undefined {
    return placeOf(this.members.value, key, this.seatCount.value);
  }

  holderOf(seat: number): string | undefined {
    return holderOf(this.members.value, seat, this.seatCount.value);
  }

  /** The player that a phone has named in the lobby. */
  playerOf(key: string): Person | undefined {
    const player = this.posts.value[key]?.[PLAYER];
    return v.is(Player, player) ? { id: player.id, name: player.name } : undefined;
  }

  /** The player in a phone's seat. Without one it is the player that it has named, unless they are on another phone now. */
  playerAt(key: string): Person | undefined {
    const { seats } = this;
    const own = seats[seatAt(this.placeOf(key)) ?? -1];
    if (own) return { id: own.playerId, name: own.name };
    const named = this.playerOf(key);
    const seat = seatOf(seats, named);
    return seat !== undefined && this.holderOf(seat) ? undefined : named;
  }

  change(change: Partial<Party>): void {
    const party = this.now;
    const changed = Object.entries(change).filter(([key, value]) => !sameJson(value, party[key as keyof Party]));
    if (changed.length === 0) return;
    this.party.value = { ...party, ...Object.fromEntries(changed) };
    this.platform.saveParty(this.now);
  }

  post(name: string, value: unknown): void {
    // The round trip drops what is undefined, and makes this phone read just what the others will.
    this.takePosts(this.key, JSON.stringify({ ...this.now.posts[this.key], [name]: value }));
  }

  takePosts(key: string, text: string | undefined): void {
    const posts = text && text.length <= LIMITS.posts ? decoded(Posts, text) : undefined;
    if (posts) this.change({ posts: { ...this.now.posts, [key]: posts } });
  }

  /** Moves to another stage. Only each phone's player goes along. */
  enter(stage: Stage, members: Members, playing?: Playing): void {
    const { stage: last, members: before } = this.now;
    const earlier = this.now.earlier.filter(({ key }) => key !== stage.key);
    const posts = Object.keys(members).map((key) => {
      // A sample's players are made up.
      const player = last?.kind === 'match' && !last.sample ? this.playerAt(key) : this.playerOf(key);
      return [key, player ? { [PLAYER]: player } : {}] as const;
    });
    this.records = undefined;
    this.change({
      stage,
      members,
      earlier: last?.kind === 'match' ? [...earlier, { key: last.key, members: before }].slice(-EARLIER) : earlier,
      posts: Object.fromEntries(posts),
      waiting: stage.kind === 'match' ? [...this.platform.strandedTaps(stage.key)] : [],
      refused: [],
      equipped: playing?.match !== undefined,
    });
    this.open(playing);
  }

  private open(playing: Playing | undefined): void {
    const { stage } = this.now;
    this.replica.value = playing && stage?.kind === 'match' ? new Replica(this, stage, playing) : undefined;
  }
}
