import { at, range, sum } from '../../kit/lists';
import type { Rulings } from '../cards';
import type { Command } from '../events';
import type { EnteredRoll, RollEvent } from './events';
import { isOpposed, type Duel, type Gap, type Side } from './exchange';
import type { Fate } from './faces';
import { duelsOf, lineUp, type Combatant, type Declarations, type Lineup, type Scene } from './lineup';
import { rollChart, type RollState } from './machine';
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

/** What all the Strikes on one party do to it. */
export interface Toll {
  readonly party: Party;
  /** The Strikes that still need Saving Rolls. Until there are none, the rest may yet change. */
  readonly open: readonly Strike[];
  /** Wounds dealt beyond `lost` are overkill. */
  readonly dealt: number;
  readonly lost: number;
  readonly dies: boolean;
  /** Rulebook, Death: a TAG Respawns with no State. */
  readonly slowed: boolean;
}

export interface RollView extends Lineup {
  /** Which dice come next: none while there is a gap, then each side's, then the Saving Rolls. */
  readonly step: 'declaring' | 'rolling' | 'saving';
  /** What must be entered before the dice can be rolled. */
  readonly gap: Gap | undefined;
  readonly handfuls: readonly Handful[];
  readonly strikes: readonly Strike[];
  readonly tolls: readonly Toll[];
  readonly entered: EnteredRoll;
  /** The ids of this step's slots that have no face yet. */
  readonly empty: readonly string[];
  /** Those in the roll who died in the open Order. They have Respawned, so the roll can only be the next Order. */
  readonly respawned: readonly Party[];
  readonly newOrder: boolean;
}

function slotsOf(entered: Declarations['dice'], name: string, count: number): Slot[] {
  return range(1, count).map((place) => ({ id: `${name} ${place}`, face: entered[`${name} ${place}`] }));
}

export function facesOf(slots: readonly Slot[]): number[] {
  return slots.flatMap(({ face }) => face ?? []);
}

function emptyOf(groups: readonly { slots: readonly Slot[] }[]): string[] {
  return [...new Set(groups.flatMap(({ slots }) => slots.flatMap(({ id, face }) => (face ? [] : [id]))))];
}

function filledOf(groups: readonly { slots: readonly Slot[] }[]): Record<string, number> {
  return Object.fromEntries(groups.flatMap(({ slots }) => slots.flatMap(({ id, face }) => (face ? [[id, face]] : []))));
}

function handfulsOf(duel: Duel, active: Party, foe: Party, { dice }: Declarations, rulings: Rulings): Handful[] {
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

function strikeOf({ from, to, verdict }: Handful, { saves }: Declarations, all: readonly Combatant[]): Strike[] {
  if (!verdict?.saves && !verdict?.wounds) return [];
  const slots = slotsOf(saves, `${from.id} hits ${to.id}`, verdict.saves).map((slot): Slot => {
    if (!slot.face) return slot;
    return { ...slot, fate: slot.face < verdict.safeFrom ? 'wound' : 'safe' };
  });
  const wounds = verdict.wounds + slots.filter(({ fate }) => fate === 'wound').length;
  const slows = to.card.kind === 'tag' && all.some(({ party, weapon }) => party === from && weapon.slows);
  return [{ from, to, verdict, slots, slows, wounds: slots.every(({ face }) => face) ? wounds : undefined }];
}

function tollOn({ party, wounds }: Combatant, strikes: readonly Strike[]): Toll[] {
  const own = strikes.filter(({ to }) => to === party);
  if (own.length === 0) return [];
  const dealt = sum(own.map((strike) => strike.wounds ?? 0));
  // Outside a match, a card's Wounds may not have been entered.
  const dies = wounds > 0 && dealt >= wounds;
  const slowed = !dies && own.some(({ slows }) => slows);
  return [
    {
      party,
      open: own.filter((strike) => strike.wounds === undefined),
      dealt,
      lost: dies ? wounds : dealt,
      dies,
      slowed,
    },
  ];
}

function entered({ active, foes }: Lineup, { aim }: Declarations, scene: Scene): Omit<EnteredRoll, 'dice' | 'saves'> {
  const all = [active, ...foes];
  const used = new Set(all.flatMap(({ party, weaponId }) => [weaponId, ...party.tools]));
  return {
    active: active.party.id,
    foes: foes.map(({ party }) => party.id),
    stances: Object.fromEntries(
      all.map(({ party, stance, action, weaponId = null }) => [party.id, { ...stance, action, weapon: weaponId }]),
    ),
    aim: aim && { burst: aim.burst, shots: [...aim.shots] },
    figures: Object.fromEntries(all.map(({ party }) => [party.id, party.figures])),
    tools: Object.fromEntries([...scene.tools].filter(([id]) => used.has(id))),
  };
}

/** The view of a roll, from the cards as they are now. If a changed card needs more dice, it asks for them. */
export function viewRoll({ context }: { context: Declarations }, scene: Scene): RollView {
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
    tolls: [...foes, active].flatMap((combatant) => tollOn(combatant, strikes)),
    entered: { ...entered(lineup, context, scene), dice: filledOf(handfuls), saves: filledOf(strikes) },
    empty: emptyOf(step === 'saving' ? strikes : handfuls),
    respawned,
    newOrder: respawned.length > 0 || (context.newOrder ?? scene.isOrderSpent === true),
  };
}

interface EnteredDie {
  readonly group: 'dice' | 'saves';
  readonly slot: string;
  /** The parties who rolled it and against whom. An Evade is against every attacker. */
  readonly who: string;
  readonly other: string | undefined;
  readonly place: number;
  readonly face: number;
}

/** The dice of a roll that has been entered, by the names that `handfulsOf` and `strikeOf` give their slots. */
export function diceOf(roll: EnteredRoll): EnteredDie[] {
  const { active, foes } = roll;
  const named = (group: EnteredDie['group'], name: string, who: string, other?: string): EnteredDie[] =>
    slotsOf(roll[group], name, Object.keys(roll[group]).length).flatMap(({ id, face }, index) =>
      face ? { group, slot: id, who, other, place: index + 1, face } : [],
    );
  return [
    ...named('dice', 'evade', active),
    ...foes.flatMap((foe) => [...named('dice', `at ${foe}`, active, foe), ...named('dice', `by ${foe}`, foe, active)]),
    ...foes.flatMap((foe) => [
      ...named('saves', `${active} hits ${foe}`, foe, active),
      ...named('saves', `${foe} hits ${active}`, active, foe),
    ]),
  ];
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

/** The one entry that a finished roll makes in its match. */
export function commandOf({ entered: roll, newOrder }: RollView): Command {
  return { type: 'roll', roll, newOrder };
}
