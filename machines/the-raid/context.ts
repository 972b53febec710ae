import * as v from 'valibot';
import type { Player } from '../kit/events';
import type { Battlefield, Bonus, Underdog } from './crews';
import type { Combatant } from './fighters';
import type { Roster } from './gang';
import { NO_CHOICES, type Choices } from './reward-choices';
import { Rulings } from './rulings';
import type { GangSheet } from './sheet';
import type { Contents, StashBox } from './stash-boxes';

export interface Context {
  readonly players: readonly Player[];
  /** Whether the gangs are saved ones, with a Stash on record and rewards to apply. */
  readonly campaign: boolean;
  /** By seat, as they came to the battle. */
  readonly gangs: readonly Roster[];
  readonly rulings: Rulings;
  readonly fighters: readonly Combatant[];
  /** The defender's seat. It means nothing until `hasRoles`. */
  readonly defender: number;
  readonly hasRoles: boolean;
  readonly boxes: readonly StashBox[];
  /** Secret. Null until the defender has entered it. */
  readonly manifest: readonly Contents[] | null;
  readonly battlefield: Battlefield | null;
  /** Secret. */
  readonly deckOrder: readonly number[];
  readonly hasCrews: boolean;
  readonly underdog: Underdog | null;
  readonly bonus: Bonus | null;
  /** The fighters drawn from the deck in this step. */
  readonly drawn: readonly number[];
  /** 0 before the battle. */
  readonly round: number;
  readonly extraRound: boolean;
  readonly priority: number | null;
  readonly lastPriority: number | null;
  /** This round's Bottle tests. */
  readonly tested: readonly { readonly seat: number; readonly passed: boolean }[];
  /** The seats that have failed one. */
  readonly bottled: readonly number[];
  /** By seat, as counted at the reveal. */
  readonly finalPoints: readonly number[] | null;
  /** Both seats in a draw, and neither while there is no result. */
  readonly winners: readonly number[];
  readonly declared: boolean;
  readonly choices: Choices;
  /** By seat, once applied. */
  readonly sheets: readonly GangSheet[] | null;
}

export const EMPTY_TABLE: Context = Object.freeze({
  players: [],
  campaign: false,
  gangs: [],
  rulings: v.parse(Rulings, {}),
  fighters: [],
  defender: 1,
  hasRoles: false,
  boxes: [],
  manifest: null,
  battlefield: null,
  deckOrder: [],
  hasCrews: false,
  underdog: null,
  bonus: null,
  drawn: [],
  round: 0,
  extraRound: false,
  priority: null,
  lastPriority: null,
  tested: [],
  bottled: [],
  finalPoints: null,
  winners: [],
  declared: false,
  choices: NO_CHOICES,
  sheets: null,
});
