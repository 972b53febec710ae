import { partnerOf } from '../teams';
import { isMainAction, type Condition } from './card';
import { attackersOf, defaulters, gained, isOnTeam, liveOf, targetsOf, type Line, type Side } from './side';

/** The Block or Deflect that a side puts up. With both, the Attack is deflected. */
export function guardOf(side: Side): Line | undefined {
  return liveOf(side, 'deflect')[0] ?? liveOf(side, 'block')[0];
}

/** The Fighters of a side that its card makes Attack, blocked or not. */
function attackers(side: Side, attacks = liveOf(side, 'attack')): number[] {
  return attacks.flatMap((line) => attackersOf(side, line)).filter((place) => isOnTeam(side, place));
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

const HOLDS: Record<Condition, (side: Side, other: Side) => boolean> = {
  paid: (side) => liveOf(side, 'pay').length > 0 && defaulters(side).length === 0,
  'no-success': (side, other) => !succeeds(side, other),
  'has-power': ({ fighter }) => fighter.power > 0,
  'no-power': ({ fighter }) => fighter.power === 0,
  'has-counter': ({ fighter }) => Boolean(fighter.counters[0]),
  'no-counter': ({ fighter }) => !fighter.counters[0],
  'after-partner': ({ earlier, place }) => [-1, -2].every((back) => earlier.at(back) === partnerOf(place)),
  'starting-card': (_, { card }) => card.starting,
  'opponent-attacks': (_, other) => attackers(other).includes(other.place),
  'no-attack': (_, other) => attackers(other).length === 0,
  'opponents-gain': (_, other) => gained(other, 'power') > 0,
  'opponents-heal': (_, other) => gained(other, 'heal') > 0,
};

/** What depends on something not happening is judged after everything that could still make it happen. */
function patience(side: Side, { kind, when, success }: Line): number {
  if (when === 'no-attack' || when === 'no-success') return kind === 'attack' ? 2 : 3;
  return success && mainAction(side)?.kind === 'attack' ? 1 : 0;
}

function due(side: Side, other: Side, level: number): Line[] {
  return side.lines.filter(
    (line) =>
      !side.live.includes(line) &&
      patience(side, line) === level &&
      (!line.source || side.live.includes(line.source)) &&
      (!line.success || succeeds(side, other)) &&
      (!line.when || HOLDS[line.when](side, other)),
  );
}

/**
 * Finds the lines that happen, for both sides at once. It starts from none and only adds, so it ends, and effects that
 * could only be triggered by each other don't happen.
 */
export function settle(first: Side, second: Side, level = 0): void {
  const mine = due(first, second, level);
  const theirs = due(second, first, level);
  first.live.push(...mine);
  second.live.push(...theirs);
  if (mine.length + theirs.length > 0) settle(first, second);
  else if (level < 3) settle(first, second, level + 1);
}
