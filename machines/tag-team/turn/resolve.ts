import { at } from '../../kit/lists';
import type { Action, Attack } from './actions';
import { attackValue, withCardsCounted } from './attack';
import type { Effect } from '../boards/board';
import { openTallies, fire, settlePower, type Tally } from './tally';
import { isOnKo, showFace, trackOf } from '../fighters/fighter';
import { effectsOn } from '../fighters/health-track';
import { makeMovement } from './movement';
import type { Outcome, Position } from './outcome';
import type { RulingId } from './hp-loss';
import { fatalToken } from '../fighters/tokens';

export interface Resolution extends Outcome {
  /** Where each marker stood between the two movements, which a late Attack is valued from. */
  readonly midway: readonly number[];
  /** Rulings that bear on the result and haven't been made. Their defaults were used. */
  readonly unruled: readonly RulingId[];
}

/**
 * Only a correction can leave a marker or a counter on a space that flips the board or sends the marker back. It got
 * there before this Turn's Actions, so the space fires first.
 */
function fireCorrectedSpaces(tallies: readonly Tally[], fighter: Tally): void {
  const { board, start } = fighter;
  const track = trackOf(board, start);
  const spaces = board.counters.map(({ triggers }, index) =>
    triggers.filter((icon) => icon.at === at(start.counters, index)).map(({ effect }) => effect),
  );
  if (track?.floor === start.hp) spaces.push(effectsOn(track, start.hp));
  const isDue = (effect: Effect): boolean =>
    effect.kind === 'flip' ? effect.face !== start.face : effect.kind === 'return' && start.hp === track?.floor;
  for (const effects of spaces) if (effects.some(isDue)) fire(tallies, fighter, effects);
}

function flip({ board, now, report, flipsTo }: Tally): void {
  if (flipsTo === undefined || flipsTo === now.face) return;
  Object.assign(now, showFace(board, now, flipsTo));
  report.notes.push({ kind: 'flipped' });
}

function waitsForLosses(action: Action): boolean {
  return action.kind === 'attack' && action.afterLosses === true && !action.late;
}

/** Resolves one Turn: the first movement, the late one, Power, flips, then the end check. */
export function resolveTurn(position: Position, entered: readonly Action[]): Resolution {
  const { boards, rulings } = position;
  const actions = withCardsCounted(boards, entered);
  const tallies = openTallies(position);
  // An attacker who moves first is found by resolving the Turn without that Attack.
  const others = actions.filter((action) => !waitsForLosses(action));
  const moved = others.length < actions.length ? resolveTurn(position, others).midway : [];
  const valueOf = (attack: Attack): number =>
    attackValue(
      position,
      actions,
      attack,
      waitsForLosses(attack) ? at(moved, attack.by) : at(tallies, attack.by).now.hp,
    );

  for (const fighter of tallies) fireCorrectedSpaces(tallies, fighter);
  // Immunity lasts the whole Turn, whichever movement it was entered in.
  for (const { kind, target } of actions) if (kind === 'immune') at(tallies, target).immune = true;
  makeMovement(
    tallies,
    actions.filter(({ late }) => !late),
    rulings,
    valueOf,
  );
  const midway = tallies.map(({ now }) => now.hp);
  makeMovement(
    tallies,
    actions.filter(({ late }) => late),
    rulings,
    valueOf,
  );
  tallies.forEach(settlePower);
  tallies.forEach(flip);

  const fighters = tallies.map(({ now }) => now);
  for (const { board, now, place, report } of tallies) {
    const token = fatalToken(boards, fighters, place);
    if (token) report.notes.push({ kind: 'fatal-token', name: token.name });
    report.out = token !== undefined || isOnKo(board, now);
  }
  const used = new Set(tallies.flatMap((fighter) => [...fighter.rulings]));
  return {
    fighters,
    reports: tallies.map(({ report }) => report),
    midway,
    unruled: [...used].filter((id) => !rulings[id]),
  };
}
