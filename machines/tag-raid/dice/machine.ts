import * as v from 'valibot';
import { assign, setup, type SnapshotFrom } from 'xstate';
import { chart, fromEvent } from '../../kit/chart';
import { Footing, NO_STANCE, RollEvent, type EnteredRoll, type Stance } from './events';

/** What the players have entered. Parties and Weapons are named by id, so a corrected card counts at once. */
export interface RollContext {
  readonly moment: string | null;
  readonly active: string | null;
  readonly foes: readonly string[];
  readonly stances: Readonly<Record<string, Stance>>;
  /** Those whose action was declared for this roll, and not carried over from the last. */
  readonly declared: readonly string[];
  readonly aim: { readonly burst: number; readonly shots: readonly number[] } | null;
  /** Null until the players choose. */
  readonly newOrder: boolean | null;
  readonly dice: Readonly<Record<string, number>>;
  readonly saves: Readonly<Record<string, number>>;
}

const UNDECLARED = { foes: [], stances: {}, declared: [], aim: null, dice: {}, saves: {} };

type Footings = Record<string, v.InferOutput<typeof Footing>>;

function footingsOf({ stances }: RollContext): Footings {
  return Object.fromEntries(Object.entries(stances).map(([id, stance]) => [id, v.parse(Footing, stance)]));
}

function stancesFrom(footings: Footings): RollContext['stances'] {
  return Object.fromEntries(Object.entries(footings).map(([id, footing]) => [id, { ...NO_STANCE, ...footing }]));
}

type Change = Partial<RollContext>;
type EventOf<T extends RollEvent['type']> = Extract<RollEvent, { type: T }>;

function chooseOpponent({ foes }: RollContext, { party, opposed }: EventOf<'oppose'>): Change {
  const others = foes.filter((id) => id !== party);
  return { foes: opposed ? [...others, party] : others, aim: null };
}

/** A new target is a new roll, so the MODs of the one that was left unrolled end here. */
function faceOpponent(context: RollContext, { party }: EventOf<'face'>): Change {
  return { ...UNDECLARED, stances: stancesFrom(footingsOf(context)), foes: [party], newOrder: null };
}

function declareStance({ stances, declared }: RollContext, { party, change }: EventOf<'declare'>): Change {
  return {
    stances: { ...stances, [party]: { ...NO_STANCE, ...stances[party], ...change } },
    declared: (change.action ?? change.weapon) ? [...declared, party] : declared,
  };
}

/** An entered roll names every action and Weapon, so none is left to a default. */
export function reopened(
  { active, foes, stances, aim, dice, saves }: EnteredRoll,
  newOrder: boolean | null,
): Omit<RollContext, 'moment'> {
  return { active, foes, stances, aim, dice, saves, newOrder, declared: Object.keys(stances) };
}

const types: { context?: RollContext; events?: RollEvent } = {};
const from = fromEvent<RollContext, RollEvent>();

/**
 * Rulebook, Order Expenditure Sequence. A declaration or a die can be changed at any time without losing the other dice,
 * so the chart takes them in any order. `viewRoll` works out from the cards which of them comes next.
 */
export const machine = setup({
  types,
  guards: {
    isAnotherParty: ({ context, event }) => 'party' in event && event.party !== context.active,
  },
  actions: {
    restoreFootings: assign(from('recall', (_, { active, footings }) => ({ active, stances: stancesFrom(footings) }))),
    noteMoment: assign(from('begin', (_, { moment }) => ({ moment }))),
    activateTag: assign(from('activate', (_, { party }) => ({ ...UNDECLARED, active: party }))),
    chooseOpponent: assign(from('oppose', chooseOpponent)),
    faceOpponent: assign(from('face', faceOpponent)),
    declareStance: assign(from('declare', declareStance)),
    splitBurst: assign(from('aim', (_, { burst, shots }) => ({ aim: { burst, shots } }))),
    restoreRoll: assign(from('restore', (_, { roll, newOrder }) => reopened(roll, newOrder))),
    chooseOrder: assign(from('choose-order', (_, { newOrder }) => ({ newOrder }))),
    enterDice: assign(from('dice', ({ dice }, { faces }) => ({ dice: { ...dice, ...faces } }))),
    enterSaves: assign(from('saves', ({ saves }, { faces }) => ({ saves: { ...saves, ...faces } }))),
  },
}).createMachine({
  id: 'roll',
  context: { ...UNDECLARED, moment: null, active: null, newOrder: null },
  initial: 'idle',
  states: {
    idle: { on: { recall: { actions: 'restoreFootings' }, begin: { actions: 'noteMoment', target: 'underWay' } } },
    underWay: {
      on: {
        activate: { guard: 'isAnotherParty', actions: 'activateTag' },
        oppose: { guard: 'isAnotherParty', actions: 'chooseOpponent' },
        face: { guard: 'isAnotherParty', actions: 'faceOpponent' },
        declare: { actions: 'declareStance' },
        aim: { actions: 'splitBurst' },
        restore: { actions: 'restoreRoll' },
        'choose-order': { actions: 'chooseOrder' },
        dice: { actions: 'enterDice' },
        saves: { actions: 'enterSaves' },
      },
    },
  },
});

export type RollState = SnapshotFrom<typeof machine>;

export const rollChart = chart(machine, RollEvent);

/** The first event of the roll that follows this one. */
export function recall({ context }: RollState): RollEvent {
  return { type: 'recall', active: context.active, footings: footingsOf(context) };
}

/** The roll to show in an Order of the match: the stored one if it began there, or else the one that follows it. */
export function rollAt(stored: RollState, moment: string): RollState {
  if (stored.context.moment === moment) return stored;
  return rollChart.apply(rollChart.initial, recall(stored)) ?? rollChart.initial;
}

export function isBlank({ context: { foes, stances, dice } }: RollState): boolean {
  return foes.length + Object.keys({ ...stances, ...dice }).length === 0;
}

export function hasDice({ context }: RollState): boolean {
  return Object.keys(context.dice).length > 0;
}
