import { at, clamp, sum } from '../../kit/lists';
import { FIGURE_LIMIT } from '../boards/board';
import { partnerOf } from '../teams';
import type { Source } from './card';
import {
  attackers,
  counterOf,
  fighterNow,
  isOnTeam,
  liveOf,
  powerOf,
  targetsOf,
  tokensHeld,
  type Line,
  type Side,
} from './side';

/** What the card itself adds to a count of cards: 1, unless it says otherwise. */
function cardsCounted(side: Side, index: number): number {
  const steps = liveOf(side, 'counter').filter((line) => counterOf(side, line.counter) === index);
  return steps.length > 0 ? sum(steps.map(({ amount = 1 }) => amount)) : 1;
}

/** Counters are read as the Turn started, but a count of cards includes the one just revealed. */
export function counterValue(side: Side, line: Line): number {
  const index = counterOf(side, line.counter);
  const counter = side.board.counters[index];
  if (!counter) return 0;
  const revealed = counter.countsCards ? cardsCounted(side, index) : 0;
  const { counters } = at(side.turn.start.fighters, side.place);
  return clamp(at(counters, index) + revealed, counter.min, counter.max) * (line.times ?? 1);
}

const SOURCES: Record<Source, (side: Side, line: Line, target: number, other?: Side) => number> = {
  'own-power': (side) => powerOf(side, side.place),
  'attackers-power': (side, _line, _target, other) =>
    sum([...new Set(other ? attackers(other) : [])].map((place) => powerOf(side, place))),
  'partner-lead': ({ fighters, place }) => at(fighters, partnerOf(place)).power - at(fighters, place).power,
  'target-power': (side, _line, target) => powerOf(side, target),
  'target-tokens': (side, { token }, target) => tokensHeld(side, token, target),
  'target-hp': (side, _line, target) => Math.max(0, fighterNow(side, target).hp),
  'target-hp-but-one': (side, _line, target) => Math.max(0, fighterNow(side, target).hp - 1),
  'half-target-hp': (side, _line, target) => Math.max(0, Math.floor(fighterNow(side, target).hp / 2)),
};

/** A line's amount for one target. Without `other`, a matching amount is 0, which stops two of them from looping. */
function asked(side: Side, line: Line, target: number, other?: Side): number {
  const { kind, from } = line;
  if (line.matching) return other ? gained(other, line.when === 'opponents-heal' ? 'heal' : 'power', side) : 0;
  if (kind === 'attack') {
    return (line.amount ?? 0) + (from && from !== 'target-power' ? SOURCES[from](side, line, target, other) : 0);
  }
  if (from) return SOURCES[from](side, line, target, other);
  return line.counter && kind !== 'counter' ? counterValue(side, line) : (line.amount ?? 1);
}

function owed(side: Side, place: number): number {
  const costs = liveOf(side, 'pay').filter((line) => targetsOf(side, line).includes(place));
  return sum(costs.map((line) => Math.max(0, asked(side, line, place))));
}

/** The Fighters who have too little Power, at the start of the pass, to pay the card's cost. */
export function defaulters(side: Side): number[] {
  return side.fighters.flatMap(({ power }, place) => (power < owed(side, place) ? [place] : []));
}

/** What a line gives one target. Rulebook, Transfer: only the cubes left by the card's costs and earlier Transfers. */
export function amountFor(side: Side, line: Line, target: number, other?: Side): number {
  const amount = clamp(asked(side, line, target, other), -FIGURE_LIMIT, FIGURE_LIMIT);
  if (line.kind !== 'transfer') return amount;
  const giver = partnerOf(target);
  const transfers = liveOf(side, 'transfer').filter((each) => targetsOf(side, each).includes(target));
  const earlier = transfers.slice(0, transfers.indexOf(line));
  const given = sum(earlier.map((each) => Math.max(0, asked(side, each, target, other))));
  const paid = defaulters(side).length > 0 ? 0 : owed(side, giver);
  return Math.max(0, Math.min(amount, at(side.fighters, giver).power - paid - given));
}

/** The HP or the Power that a card gives its own team. Rulebook, Transfer: a Transfer is a Gain. */
export function gained(side: Side, kind: 'heal' | 'power', other: Side): number {
  const lines = [...liveOf(side, kind), ...(kind === 'power' ? liveOf(side, 'transfer') : [])];
  // Look only at the other card's Attacks, so that two cards that copy each other don't recurse for ever.
  const attacking = { ...other, live: liveOf(other, 'attack') };
  const given = (line: Line): number[] =>
    targetsOf(side, line)
      .filter((target) => isOnTeam(side, target))
      .map((target) => Math.max(0, amountFor(side, line, target, attacking)));
  return sum(lines.flatMap(given));
}
