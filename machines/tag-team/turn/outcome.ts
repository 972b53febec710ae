import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import type { Board } from '../boards/board';
import { Fighter } from '../fighters/fighter';
import { Seat } from '../teams';
import type { Rulings } from './hp-loss';

/** Everything on the table as a Turn starts. */
export interface Position {
  readonly boards: readonly Board[];
  readonly fighters: readonly Fighter[];
  readonly rulings: Rulings;
}

/** An automatic effect of the rules, stored as data so that the screen can explain it. */
export const Note = v.variant('kind', [
  v.object({
    kind: v.picklist(['stop', 'maximum', 'immune', 'ignored', 'passed-on', 'unhealed', 'refilled', 'flipped']),
  }),
  /** `scheme-due`: an icon Unleashed a Scheme in a Turn entered by hand, so the players resolve it. */
  v.object({ kind: v.picklist(['sheltered', 'spent', 'no-track-left', 'scheme-due', 'knocked-out']) }),
  v.object({ kind: v.picklist(['returned', 'icon-power', 'icon-partner-power']), amount: Integer }),
  v.object({ kind: v.literal('protected'), amount: Whole, name: Name }),
  v.object({ kind: v.picklist(['pushed', 'turned', 'reminder', 'fatal-token', 'shielded']), name: Name }),
]);
export type Note = v.InferOutput<typeof Note>;

/** Why one Fighter ended the Turn as they did. The sums cover both movements. */
export const Report = v.object({ hit: Whole, damage: Whole, healed: Whole, notes: v.array(Note), out: v.boolean() });
export type Report = v.InferOutput<typeof Report>;

export const Fighters = v.pipe(v.array(Fighter), v.length(4));

/** A result that is not simply who is Knocked Out: a card has turned a loss into a win, or tokens outrank a KO. */
export const Verdict = v.object({ cause: v.picklist(['defied', 'fatal-token']), winner: Seat });
export type Verdict = v.InferOutput<typeof Verdict>;

export const Outcome = v.object({
  fighters: Fighters,
  reports: v.pipe(v.array(Report), v.length(4)),
  verdict: v.optional(Verdict),
});
export type Outcome = v.InferOutput<typeof Outcome>;
