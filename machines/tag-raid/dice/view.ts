import { at, range } from '../../kit/lists';
import type { Rulings } from '../cards';
import type { Command } from '../events';
import type { Target } from '../order';
import type { RollEvent } from './events';
import { isOpposed, type Duel, type Gap, type Side } from './exchange';
import type { Fate } from './faces';
import { duelsOf, lineUp, type Combatant, type Lineup, type Scene } from './lineup';
import { rollChart, type RollContext, type RollState } from './machine';
import type { Party } from './parties';
import { resolve, type Verdict } from './resolve';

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
  /** False where neither side attacks the other, so that neither can be said to prevail. */
  readonly opposed: boolean;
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
  /** Rulebook, Saving Roll: a State is caused even if the saves are passed. */
  readonly slows: boolean;
}

export interface RollView extends Lineup {
  /** Which dice come next: none while there is a gap, then each side's, then the Saving Rolls. */
  readonly step: 'declaring' | 'rolling' | 'saving';
  /** What must be entered before the dice can be rolled. */
  readonly gap: Gap | undefined;
  readonly handfuls: readonly Handful[];
  readonly strikes: readonly Strike[];
  /** The ids of this step's slots that have no face yet. */
  readonly empty: readonly string[];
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
  const withVerdict = (key: 'active' | 'reactive', slots: readonly Slot[]): Omit<Handful, 'from' | 'to' | 'threat'> => {
    const verdict = result?.[key];
    return {
      side: duel[key],
      opposed: isOpposed(duel),
      verdict,
      slots: slots.map((slot, place) => ({ ...slot, fate: verdict?.dice[place]?.fate })),
    };
  };
  return [
    { from: active, to: foe, threat: null, ...withVerdict('active', ours) },
    { from: foe, to: active, threat: duel.threat, ...withVerdict('reactive', theirs) },
  ].filter(({ slots, threat }) => slots.length > 0 || threat);
}

function strikeOf({ from, to, verdict }: Handful, { saves }: RollContext, all: readonly Combatant[]): Strike[] {
  if (!verdict?.saves && !verdict?.wounds) return [];
  const slots = slotsOf(saves, `${from.id} hits ${to.id}`, verdict.saves).map((slot): Slot => {
    if (!slot.face) return slot;
    return { ...slot, fate: slot.face < verdict.safeFrom ? 'wound' : 'safe' };
  });
  const wounds = verdict.wounds + slots.filter(({ fate }) => fate === 'wound').length;
  const slows = to.card.kind === 'tag' && all.some(({ party, weapon }) => party === from && weapon.slows);
  return [{ from, to, verdict, slots, slows, wounds: slots.every(({ face }) => face) ? wounds : undefined }];
}

/** The view of a roll, from the cards as they are now. If a changed card needs more dice, it asks for them. */
export function viewRoll(state: RollState, scene: Scene): RollView {
  const { context } = state;
  const lineup = lineUp(context, scene);
  const { active, foes } = lineup;
  const duels = duelsOf(lineup);
  const handfuls = (duels.ok ? duels.value : []).flatMap((duel, place) =>
    handfulsOf(duel, active.party, at(foes, place).party, context, scene.rulings),
  );
  const strikes = handfuls.flatMap((handful) => strikeOf(handful, context, [active, ...foes]));
  const canSave = emptyOf(handfuls).length === 0 && strikes.some(({ slots }) => slots.length > 0);
  const step = duels.ok ? (canSave ? 'saving' : 'rolling') : 'declaring';
  const respawned = [active, ...foes].map(({ party }) => party).filter(({ inMatch }) => inMatch?.died);
  return {
    ...lineup,
    step,
    gap: duels.ok ? undefined : duels.error,
    handfuls,
    strikes,
    empty: emptyOf(step === 'saving' ? strikes : handfuls),
    respawned,
    newOrder: respawned.length > 0 || (context.newOrder ?? scene.isOrderSpent === true),
  };
}

/** The event that puts these faces in their slots. */
export function facesEvent({ strikes }: RollView, faces: Record<string, number>): RollEvent {
  const areSaves = strikes.some(({ slots }) => slots.some(({ id }) => id in faces));
  return { type: areSaves ? 'saves' : 'dice', faces };
}

/** The events that fill every empty slot with the phone's dice, Saving Rolls included, and what the roll then comes to. */
export function rollTheRest(
  state: RollState,
  scene: Scene,
  d20: () => number,
): { events: RollEvent[]; view: RollView } {
  const view = viewRoll(state, scene);
  const event = facesEvent(view, Object.fromEntries(view.empty.map((slot) => [slot, d20()])));
  const next = view.empty.length > 0 && rollChart.apply(state, event);
  if (!next) return { events: [], view };
  const rest = rollTheRest(next, scene, d20);
  return { ...rest, events: [event, ...rest.events] };
}

/** The one entry that a finished roll makes in its match: its dice, its Wounds and whom it Slows. */
export function commandOf({ handfuls, strikes, newOrder }: RollView): Command {
  const between = ({ from, to }: Handful | Strike): { from: Target; to: Target }[] =>
    from.inMatch && to.inMatch ? [{ from: from.inMatch.target, to: to.inMatch.target }] : [];
  const hits = strikes.flatMap((strike) =>
    between(strike).flatMap((aim) => (strike.wounds ? { ...aim, wounds: strike.wounds } : [])),
  );
  const slows = strikes.flatMap((strike) =>
    between(strike).flatMap(({ to }) => (strike.slows && to !== 'beast' ? to : [])),
  );
  const dice = handfuls.flatMap((handful) => {
    const strike = strikes.find(({ from, to }) => from === handful.from && to === handful.to);
    const rolled = {
      sv: handful.threat ?? handful.side.sv,
      faces: facesOf(handful.slots),
      saves: facesOf(strike?.slots ?? []),
    };
    return between(handful).map((aim) => ({ ...aim, ...rolled }));
  });
  return { type: 'order', hits, slows, dice, newOrder };
}
