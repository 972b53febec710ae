import type { GenericSchema } from 'valibot';
import type { Commit, Opening } from '../../machines/kit/secrets';

/** The phones of a shared match or of its setup, as a game's screens see them. What a screen reads here keeps it up to date. */
export interface Phones {
  /** Owns the secrets and saved forms of this match or setup. */
  readonly key: string;
  /** This phone's seat. It is null on a watcher's phone, and undefined on one that lies between the players. */
  readonly seat: number | null | undefined;
  /** The seats that other phones have taken. */
  readonly remoteSeats: readonly number[];
  readonly isHost: boolean;
  readonly hostSeat: number | undefined;
  /** Whether a seat's phone is connected. */
  isPresent(this: void, seat: number): boolean;
  /** Whether this phone may change a seat's gang and secrets: it is its own, it has no phone, or its player allows others. */
  mayEnterFor(this: void, seat: number): boolean;
  /**
   * Tells the other phones a small JSON value outside the log, or with undefined withdraws it. A post lasts through reloads
   * and cuts, until the next match or setup.
   */
  post(this: void, name: string, value: unknown): void;
  /** What a seat's phone has posted, which may be this one. Undefined if that is nothing, or doesn't fit the schema. */
  read<T>(this: void, seat: number, name: string, schema: GenericSchema<unknown, T>): T | undefined;
  readHost<T>(this: void, name: string, schema: GenericSchema<unknown, T>): T | undefined;
  /** `openingOf` gives the secret back. */
  readonly commit: Commit;
  opens(this: void, commitment: string, opening: Opening): boolean;
}
