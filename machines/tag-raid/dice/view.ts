import { at, range } from '../../kit/lists';
import type { Rulings } from '../cards';
import type { Command } from '../events';
import { failedSaves } from './damage';
import type { Duel, Gap, Side } from './exchange';
import type { Fate } from './faces';
import { duelsOf, lineUp, type Lineup, type Scene } from './lineup';
import type { RollContext, RollState } from './machine';
import type { Party } from './parties';
import { resolve, woundsCaused, type Verdict } from './resolve';

export interface Slot {
  /** Handfuls share a slot when they share a die: an Evade against several attackers. */
  readonly id: string;
  readonly face: number | undefined;
  readonly fate?: Fate | 'safe' | 'wound' | undefined;
}

/** One party's dice against another. The MegaBeast has a Threat Level instead of dice. */
export interface Handful {
  readonly from: Party;
  readonly to: Party;
  readonly side: Side;
  readonly threat: number | null;
  readonly slots: readonly Slot[];
  /** Known once both sides' dice are in. */
  readonly verdict: Verdict | undefined;
}

/** An Attack that hit. The slots are its target's Saving Rolls, and `wounds` is known once they are in. */
export interface Strike {
  readonly from: Party;
  readonly to: Party;
  readonly verdict: Verdict;
  readonly slots: readonly Slot[];
  readonly wounds: number | undefined;
}

export interface RollView extends Lineup {
  readonly step: 'declaring' | 'rolling' | 'saving';
  /** What must be entered before the dice can be rolled. */
  readonly gap: Gap | undefined;
  readonly handfuls: readonly Handful[];
  readonly strikes: readonly Strike[];
  /** The ids of this step's slots that have no face yet. */
  readonly empty: readonly string[];
  /** Whether the Saving Rolls are the next step. */
  readonly savesDue: boolean;
  /** Those in the roll who died in the open Order. They have Respawned, so the roll can only be the next Order. */
  readonly respawned: readonly Party[];
  readonly newOrder: boolean;
}

function slotsOf(entered: RollContext['dice'], name: string, count: number): Slot[] {
  return range(1, count).map((place) => ({ id: `${name} ${place}`, face: entered[`${name} ${place}`] }));
}

function facesOf(slots: readonly Slot[]): number[] {
  return slots.flatMap(({ face }) => face ?? []);
}

function emptyOf(groups: readonly { slots: readonly Slot[] }[]): string[] {
  return [...new Set(groups.flatMap(({ slots }) => slots.flatMap(({ id, face }) => (face ? [] : [id]))))];
}

function handfulsOf(duel: Duel, active: Party, foe: Party, { dice }: RollContext, rulings: Rulings): Handful[] {
  const ours = slotsOf(dice, duel.active.attack ? `at ${foe.id}` : 'evade', duel.active.burst);
  const theirs = slotsOf(dice, `by ${foe.id}`, duel.reactive.burst);
  const result = resolve(duel, facesOf(ours), facesOf(theirs), rulings);
  const judged = (key: 'active' | 'reactive', slots: readonly Slot[]): Pick<Handful, 'side' | 'slots' | 'verdict'> => {
    const verdict = result.ok ? result.value[key] : undefined;
    return {
      side: duel[key],
      verdict,
      slots: slots.map((slot, place) => ({ ...slot, fate: verdict?.dice[place]?.fate })),
    };
  };
  return [
    { from: active, to: foe, threat: null, ...judged('active', ours) },
    { from: foe, to: active, threat: duel.threat, ...judged('reactive', theirs) },
  ].filter(({ slots, threat }) => slots.length > 0 || threat);
}

function strikeOf({ from, to, verdict }: Handful, { saves }: RollContext): Strike[] {
  if (!verdict?.saves && !verdict?.wounds) return [];
  const slots = slotsOf(saves, `${from.id} hits ${to.id}`, verdict.saves).map((slot): Slot => {
    if (!slot.face) return slot;
    return { ...slot, fate: failedSaves([slot.face], verdict.safeFrom - 1) > 0 ? 'wound' : 'safe' };
  });
  const caused = woundsCaused(verdict, facesOf(slots));
  return [{ from, to, verdict, slots, wounds: caused.ok ? caused.value : undefined }];
}

/** A roll as the cards stand now. If a changed card has undone a step, the view goes back to it. */
export function viewRoll(state: RollState, scene: Scene): RollView {
  const { context } = state;
  const lineup = lineUp(context, scene);
  const { active, foes } = lineup;
  const duels = duelsOf(lineup);
  const handfuls = (duels.ok ? duels.value : []).flatMap((duel, place) =>
    handfulsOf(duel, active.party, at(foes, place).party, context, scene.rulings),
  );
  const strikes = handfuls.flatMap((handful) => strikeOf(handful, context));
  const canSave = emptyOf(handfuls).length === 0 && strikes.some(({ slots }) => slots.length > 0);
  const saving = state.matches({ underWay: 'saving' });
  const thrown = duels.ok && (saving || state.matches({ underWay: 'rolling' }));
  const step = thrown ? (saving && canSave ? 'saving' : 'rolling') : 'declaring';
  const respawned = [active, ...foes].map(({ party }) => party).filter(({ inMatch }) => inMatch?.died);
  return {
    ...lineup,
    step,
    gap: duels.ok ? undefined : duels.error,
    handfuls,
    strikes,
    empty: emptyOf(step === 'saving' ? strikes : handfuls),
    savesDue: step === 'rolling' && canSave,
    respawned,
    newOrder: context.newOrder || respawned.length > 0,
  };
}

/** The one entry that a finished roll makes in its match, if it wounded anyone. */
export function commandOf({ strikes, newOrder }: RollView): Command | undefined {
  const hits = strikes.flatMap(({ from, to, wounds }) =>
    wounds && from.inMatch && to.inMatch ? [{ from: from.inMatch.target, to: to.inMatch.target, wounds }] : [],
  );
  return hits.length > 0 ? { type: 'order', hits, ...(newOrder && { newOrder }) } : undefined;
}
