import { at } from '../../kit/lists';
import { defaulters, gained } from './amounts';
import { isMainAction, type Condition, type Test } from './card';
import {
  attackers,
  counterOf,
  fighterNow,
  isOnTeam,
  liveOf,
  placesOf,
  powerOf,
  targetsOf,
  tokenOf,
  tokensHeld,
  type Line,
  type Side,
} from './side';

const isWithin = ({ min = -Infinity, max = Infinity }: Test, value = NaN): boolean => value >= min && value <= max;

const TESTS: Record<Test['of'], (side: Side, test: Test, place: number) => boolean> = {
  counter: (side, test) => isWithin(test, fighterNow(side, side.place).counters[counterOf(side, test.piece)]),
  power: (side, test, place) => isWithin(test, powerOf(side, place)),
  hp: (side, test, place) => isWithin(test, fighterNow(side, place).hp),
  holds: (side, { piece }, place) => tokensHeld(side, piece, place) > 0,
  back: (side, { piece }) => fighterNow(side, side.place).tokens[tokenOf(side, piece)]?.turned === true,
  flipped: (side) => Boolean(fighterNow(side, side.place).face),
  turned: (side) => fighterNow(side, side.place).turnedCards?.some((id) => id === side.card) === true,
};

/** Whether the table, as it is now, passes a line's test. */
export function passes(side: Side, { test }: Line): boolean {
  if (!test) return true;
  const found = placesOf(side, test.who ?? 'self', test.piece).some((place) => TESTS[test.of](side, test, place));
  return found !== (test.not === true);
}

/** The Block or Deflect that a side puts up. With both, the Attack is deflected. */
export function guardOf(side: Side): Line | undefined {
  return liveOf(side, 'deflect')[0] ?? liveOf(side, 'block')[0];
}

function mainAction({ lines }: Side): Line | undefined {
  return lines.find(isMainAction);
}

function hasBlockableAttack(side: Side): boolean {
  const blockable = liveOf(side, 'attack').filter(({ unblockable }) => !unblockable);
  return attackers(side, blockable).length > 0;
}

/** Rulebook, Success: an Attack that wasn't stopped, or a Block that met an Attack, even its own sent back. */
function succeeds(side: Side, other: Side): boolean {
  const main = mainAction(side);
  if (!main || !side.live.includes(main)) return false;
  if (main.kind === 'attack') return main.unblockable === true || !guardOf(other);
  const guard = guardOf(other);
  const returns = guard?.kind === 'deflect' && targetsOf(other, guard).some((target) => isOnTeam(side, target));
  return hasBlockableAttack(other) || (returns && hasBlockableAttack(side));
}

const firstCounter = ({ turn, place }: Side): number => at(turn.start.fighters, place).counters[0] ?? 0;

const HOLDS: Record<Condition, (side: Side, other: Side) => boolean> = {
  paid: (side) => liveOf(side, 'pay').length > 0 && defaulters(side).length === 0,
  'no-success': (side, other) => !succeeds(side, other),
  'has-power': ({ fighters, place }) => at(fighters, place).power > 0,
  'no-power': ({ fighters, place }) => at(fighters, place).power === 0,
  'has-counter': (side) => firstCounter(side) > 0,
  'no-counter': (side) => firstCounter(side) === 0,
  'after-partner': ({ afterPartner }) => afterPartner === true,
  'starting-card': (_, { starred }) => starred === true,
  'opponent-attacks': (_, other) => attackers(other).includes(other.place),
  'no-attack': (_, other) => attackers(other).length === 0,
  'opponents-gain': (side, other) => gained(other, 'power', side) > 0,
  'opponents-heal': (side, other) => gained(other, 'heal', side) > 0,
  attacked: ({ place }, other) => liveOf(other, 'attack').some((line) => targetsOf(other, line).includes(place)),
  blocked: (side, other) => hasBlockableAttack(side) && guardOf(other) !== undefined,
};

/** When a line is checked, from 0 to 3. One that needs something not to happen comes after all that could cause it. */
function checkOrder(side: Side, { kind, when, success }: Line): number {
  if (when === 'no-attack' || when === 'no-success') return kind === 'attack' ? 2 : 3;
  return success && mainAction(side)?.kind === 'attack' ? 1 : 0;
}

/** A side for a second pass. Lines that needed something not to happen were decided in the first, and aren't retried. */
export function stillAnswering(side: Side): Side {
  return { ...side, lines: side.lines.filter((line) => side.live.includes(line) || checkOrder(side, line) === 0) };
}

function due(side: Side, other: Side, level: number): Line[] {
  return side.lines.filter(
    (line) =>
      !side.live.includes(line) &&
      checkOrder(side, line) === level &&
      (!line.source || side.live.includes(line.source)) &&
      (!line.success || succeeds(side, other)) &&
      (!line.when || HOLDS[line.when](side, other)),
  );
}

/**
 * Finds the lines that happen, for both sides at once. It only ever adds lines, so it terminates, and effects that
 * could only trigger each other don't happen. `found` is called for each line, and may add more to check.
 */
export function findLiveLines(first: Side, second: Side, found?: (side: Side, line: Line) => void, level = 0): void {
  const mine = due(first, second, level);
  const theirs = due(second, first, level);
  first.live.push(...mine);
  second.live.push(...theirs);
  for (const line of mine) found?.(first, line);
  for (const line of theirs) found?.(second, line);
  if (mine.length + theirs.length > 0) findLiveLines(first, second, found);
  else if (level < 3) findLiveLines(first, second, found, level + 1);
}
