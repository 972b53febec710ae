import type { Match } from '../match/match';
import type { Secrets } from '../match/secrets';
import type { MatchStage, Reason, Request } from './protocol/messages';
import type { Party } from './protocol/party';
import type { SharedGame } from './protocol/requests';
import type { Replica } from './replica';

/** What a phone has to tell its player. */
export interface Listener {
  refused(request: Request, reason: Reason): void;
  /** One host refused these taps, but an earlier host had accepted them, and its log is the one that was kept. */
  countedAfterAll(ids: readonly string[]): void;
  /** The host's log lacks this many of this phone's entries, so they are kept in a separate copy of the match. */
  copied(diverged: number): void;
  /** The host has gone on to another match and no longer has this one, so this many taps count on this phone alone. */
  keptHere(taps: number): void;
  /** A late entry has changed who won a match that the phones have left. */
  resultChanged(match: Match): void;
  /** The seat that this phone asked for has been refused. */
  declined(): void;
}

/** What a phone needs from the device that it runs on. Whatever is `loading` is followed by another sync. */
export interface Platform {
  readonly listener: Listener;
  now(): number;
  /** Runs work once what has just changed is on screen. */
  afterPaint(work: () => void): void;
  /** This phone's X25519 shared key with another. */
  sharedKeyWith(this: void, key: string): string | undefined;
  /** Undefined for a game that this release doesn't have. */
  gameOf(id: string): SharedGame | 'loading' | undefined;
  saveParty(party: Party): void;
  /** Stores a match that is new here, or that replaces one whose last entries the host doesn't have. */
  saveMatch(match: Match, stage: MatchStage): void;
  /** This phone's copy of one of the party's earlier matches. */
  earlierMatch(key: string): Match | 'loading' | undefined;
  /** Enters whatever the player has typed in the match and not yet entered, as the phone is about to leave it. */
  enterTyped(replica: Replica): void;
  /** The taps that were still waiting when this phone was last in a match, under another invitation. */
  strandedTaps(key: string): readonly Request[];
  /** Stores another phone's records for the match, which are unchecked. `seat` is a guest's, and undefined for the host. */
  importRecords(text: string, seat: number | undefined): void;
  secretsOf(key: string): Secrets;
  saveSecrets(key: string, secrets: Secrets): void;
}
