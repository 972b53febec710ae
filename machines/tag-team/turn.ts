import { at } from '../kit/lists';
import type { Action, Attack } from './actions';
import { attackValue, withCardsCounted } from './attack';
import type { Effect } from './board';
import { draft, fire, settlePower, type Draft } from './draft';
import { isOnKo, showFace, trackOf } from './fighter';
import { effectsOn } from './health-track';
import { makeMovement } from './movement';
import type { Outcome, Position } from './outcome';
import type { RulingId } from './rulings';
import { fatalToken } from './tokens';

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
function fireCorrectedSpaces(drafts: readonly Draft[], fighter: Draft): void {
  const { board, start } = fighter;
  const track = trackOf(board, start);
  const spaces = board.counters.map(({ triggers }, index) =>
    triggers.filter((icon) => icon.at === at(start.counters, index)).map(({ effect }) => effect),
  );
  if (track?.floor === start.hp) spaces.push(effectsOn(track, start.hp));
  const isDue = (effect: Effect): boolean =>
    effect.kind === 'flip' ? effect.face !== start.face : effect.kind === 'return' && start.hp === track?.floor;
  for (const effects of spaces) if (effects.some(isDue)) fire(drafts, fighter, effects);
}

function flip({ board, now, report, flipsTo }: Draft): void {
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
  const drafts = draft(position);
  // An attacker who moves first is found by resolving the Turn without that Attack.
  const others = actions.filter((action) => !waitsForLosses(action));
  const moved = others.length < actions.length ? resolveTurn(position, others).midway : [];
  const valueOf = (attack: Attack): number =>
    attackValue(
      position,
      actions,
      attack,
      waitsForLosses(attack) ? at(moved, attack.by) : at(drafts, attack.by).now.hp,
    );

  for (const fighter of drafts) fireCorrectedSpaces(drafts, fighter);
  // Immunity lasts the whole Turn, whichever movement it was entered in.
  for (const { kind, target } of actions) if (kind === 'immune') at(drafts, target).immune = true;
  makeMovement(
    drafts,
    actions.filter(({ late }) => !late),
    rulings,
    valueOf,
  );
  const midway = drafts.map(({ now }) => now.hp);
  makeMovement(
    drafts,
    actions.filter(({ late }) => late),
    rulings,
    valueOf,
  );
  drafts.forEach(settlePower);
  drafts.forEach(flip);

  const fighters = drafts.map(({ now }) => now);
  for (const { board, now, place, report } of drafts) {
    const token = fatalToken(boards, fighters, place);
    if (token) report.notes.push({ kind: 'fatal-token', name: token.name });
    report.out = token !== undefined || isOnKo(board, now);
  }
  const used = new Set(drafts.flatMap((fighter) => [...fighter.rulings]));
  return {
    fighters,
    reports: drafts.map(({ report }) => report),
    midway,
    unruled: [...used].filter((id) => !rulings[id]),
  };
}
