// Turns a line that happens into the Actions that move the markers.
import { clamp } from '../../kit/lists';
import { FIGURE_LIMIT } from '../boards/board';
import { mayHold } from '../fighters/pieces';
import type { Action, Attack } from '../turn/actions';
import { amountFor, counterValue, defaulters } from './amounts';
import type { CardActionKind, CardNote, Deed } from './card';
import { guardOf } from './conditions';
import { attackersOf, counterOf, isOnTeam, liveOf, targetsOf, tokenOf, type Line, type Side } from './side';

export interface Performed {
  readonly actions: readonly Action[];
  readonly stopped?: Deed['stopped'];
  readonly notes?: readonly CardNote[];
}

type Performer = (side: Side, line: Line, other: Side) => Performed;

function attackOn(side: Side, line: Line, other: Side, by: number, target: number): Attack {
  const boost = by === side.place && !line.times ? counterOf(side, line.counter) : -1;
  const added = amountFor(side, line, target, other) + (boost < 0 ? counterValue(side, line) : 0);
  const extra = clamp(added, 0, FIGURE_LIMIT);
  return {
    kind: 'attack',
    by,
    target,
    ...(boost >= 0 && { boost }),
    ...(extra > 0 && { extra }),
    ...(line.from === 'target-power' && { powerOf: target }),
    ...(line.afterLosses && { afterLosses: true }),
  };
}

/** The line that sends Attacks back, if any. A redirect applies only in the pass that earned it. */
function senderOf(side: Side): Line | undefined {
  return liveOf(side, 'deflect')[0] ?? liveOf(side, 'redirect').find((line) => !side.done.has(line));
}

/** Rulebook, Block and Deflect. An Attack on both opponents is sent back twice, each at the value that it had. */
const attack: Performer = (side, line, other) => {
  const made = attackersOf(side, line).flatMap((by) =>
    targetsOf(side, line).map((target) => attackOn(side, line, other, by, target)),
  );
  const met = made.filter(({ by }) => !line.unblockable && isOnTeam(side, by) && guardOf(other));
  if (met.length === 0) return { actions: made };

  const sender = senderOf(other);
  const sent = met
    .filter(({ target }) => isOnTeam(other, target))
    .flatMap((each) => (sender ? targetsOf(other, sender) : []).map((target) => ({ ...each, target })));
  const landing = sent
    .filter(({ target }) => !(isOnTeam(side, target) && guardOf(side)))
    .map((each) => (each.afterLosses && each.target === each.by ? { ...each, late: true } : each));
  const stopped = sender ? 'deflected' : 'blocked';
  const kinds = landing.length < sent.length ? ([stopped, 'blocked'] as const) : ([stopped] as const);
  return {
    actions: [...made.filter((each) => !met.includes(each)), ...landing],
    stopped,
    notes: kinds.flatMap((kind) => met.map(({ by }) => ({ kind, place: by }))),
  };
};

function amountsOf(side: Side, line: Line, other: Side): { target: number; amount: number }[] {
  return targetsOf(side, line)
    .map((target) => ({ target, amount: amountFor(side, line, target, other) }))
    .filter(({ amount }) => (line.kind === 'power' ? amount !== 0 : amount > 0));
}

const counted =
  (kind: 'power' | 'transfer'): Performer =>
  (side, line, other) => ({ actions: amountsOf(side, line, other).map((each) => ({ kind, ...each })) });

const aimed =
  (kind: 'immune' | 'refill' | 'shelter' | 'knock-out' | 'double' | 'defy'): Performer =>
  (side, line) => ({ actions: targetsOf(side, line).map((target) => ({ kind, target })) });

const passToken =
  (sign: number): Performer =>
  (side, line, other) => {
    const [owner, token] = [side.place, tokenOf(side, line.token)];
    const kind = side.board.tokens[token];
    return {
      actions: amountsOf(side, line, other)
        .filter(({ target }) => kind && mayHold(kind, owner, target))
        .map(({ target, amount }) => ({ kind: 'token', owner, token, target, amount: sign * amount })),
    };
  };

/** The kinds that are missing here move no marker: they act on the other card, the decks or the Trees. */
const PERFORMERS: Partial<Record<CardActionKind, Performer>> = {
  attack,
  power: counted('power'),
  transfer: counted('transfer'),
  immune: aimed('immune'),
  refill: aimed('refill'),
  shelter: aimed('shelter'),
  'knock-out': aimed('knock-out'),
  double: aimed('double'),
  defy: aimed('defy'),
  give: passToken(1),
  take: passToken(-1),
  damage: (side, line, other) => ({
    actions: amountsOf(side, line, other).map((each) => ({
      kind: 'damage',
      ...each,
      ...(line.unblockable && { piercing: true }),
    })),
  }),
  heal(side, line, other) {
    const heals = amountsOf(side, line, other).map((each): Action => ({ kind: 'heal', ...each }));
    const actions = heals.filter(({ target }) => !isOnTeam(side, target) || liveOf(other, 'deny-heal').length === 0);
    if (actions.length === heals.length) return { actions };
    return { actions, stopped: 'denied', notes: [{ kind: 'denied', place: side.place }] };
  },
  pay(side, line, other) {
    const notes = defaulters(side).map((place): CardNote => ({ kind: 'unpaid', place }));
    if (notes.length > 0) return { actions: [], stopped: 'unpaid', notes };
    return {
      actions: amountsOf(side, line, other).map(({ target, amount }) => ({ kind: 'power', target, amount: -amount })),
    };
  },
  counter(side, line, other) {
    const [target, counter] = [side.place, counterOf(side, line.counter)];
    return {
      actions: counter < 0 ? [] : [{ kind: 'counter', target, counter, amount: amountFor(side, line, target, other) }],
    };
  },
  reset(side, line) {
    const counter = counterOf(side, line.counter);
    return { actions: counter < 0 ? [] : [{ kind: 'reset', target: side.place, counter }] };
  },
  'turn-token'(side, line) {
    const token = tokenOf(side, line.token);
    return { actions: side.board.tokens[token]?.twoSided ? [{ kind: 'turn-token', target: side.place, token }] : [] };
  },
  'turn-card': ({ place, card }) => ({ actions: card ? [{ kind: 'turn-card', target: place, card }] : [] }),
};

export function perform(side: Side, line: Line, other: Side): Performed {
  const performed = PERFORMERS[line.kind]?.(side, line, other) ?? { actions: [] };
  return line.late ? { ...performed, actions: performed.actions.map((each) => ({ ...each, late: true })) } : performed;
}
