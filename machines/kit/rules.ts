import type { Chart } from './chart';
import type { Lookup } from './decide';
import type { Ending } from './events';
import type { RecordKind, StepEffect } from './records';
import type { Result } from './result';
import type { RuledStanding } from './standing';

/** The types of one game. Shared code, which works with any game, uses them as they are declared here. */
export interface GameTypes {
  state: unknown;
  command: { readonly type: string };
  event: { readonly type: string };
  view: unknown;
  /** What `view` leaves out, in a game that has a secret. */
  secret?: unknown;
  refusal: { readonly code: string };
}

/** Something that a game keeps between matches: a board, a gang, its rulings. */
export interface GameRecord {
  readonly kind: string;
  readonly id: string;
  readonly value: unknown;
}

/** What a correction has done to the steps before it. A step is a place in the list of the events that stand. */
export interface Rewrite<Event> {
  /** The step that was corrected. Without `steps`, the log marks it and those up to the correction as out of date. */
  readonly from: number;
  /** By step: the events that now stand in its place, which may be none. It covers earlier corrections too. */
  readonly steps?: Readonly<Record<string, readonly Event[]>> | undefined;
}

/** A game, as the match engine sees it. Every function is pure. */
export interface Rules<G extends GameTypes = GameTypes> extends Chart<G['state'], G['event']> {
  readonly id: string;
  /** Raised only when a fix has to tighten a guard. */
  readonly version: number;
  /** Each kind of record that the game keeps. */
  readonly records: Readonly<Record<string, RecordKind>>;

  /** Checks a command and works out what it comes to. Replay never calls this. */
  decide(
    state: G['state'],
    command: G['command'] | Ending,
    lookup?: Lookup<G['event']>,
  ): Result<G['event'], G['refusal']>;
  /** All that a screen may know. */
  view(state: G['state']): G['view'];
  standing(state: G['state']): RuledStanding;

  /**
   * When `command` is another tap on the key that made the last step, the one command that stands for both. The engine decides it from
   * `before`, the state that the last step started from, and amends that step.
   */
  merge?(last: G['event'], command: G['command'] | Ending, before: G['state']): G['command'] | undefined;
  /** For an event that corrects earlier steps, so that the log can show them as they now stand. */
  rewrites?(event: G['event']): Rewrite<G['event']> | undefined;
  /** For a curtain screen alone. */
  secret?(state: G['state']): G['secret'];
  /** The event without its secrets, for log lines and undo labels. */
  redact?(event: G['event']): G['event'];
  /** Whether another phone needs this record to play on, so that it goes with the match's export. */
  needs?(state: G['state'], record: GameRecord): boolean;
  /** Whether a step remains although the result is known, such as rewards to apply. */
  isPending?(state: G['state']): boolean;
  /** The records that `decide` looks up, each with the value that the match began with, for a phone that lacks it. */
  reads?(state: G['state']): readonly GameRecord[];
  /** What an event does to the game's records. `state` is the one before it. */
  effectOf?(state: G['state'], event: G['event']): StepEffect | undefined;
  /** The names of the earlier steps whose effects an event takes back, as Undo would. `state` is the one before it. */
  withdraws?(state: G['state'], event: G['event']): readonly string[];
}
