import { at } from '../../kit/lists';
import { startOfTurn } from '../corrections/due';
import { noteMoves } from '../corrections/icons';
import { isOnKo } from '../fighters/fighter';
import { fatalToken } from '../fighters/tokens';
import type { Action, Attack } from './actions';
import { attackValue, withCardsCounted } from './attack';
import type { RulingId } from './hp-loss';
import { makeMovement } from './movement';
import type { Outcome, Position } from './outcome';
import { closeTallies, openTallies } from './tally';

export interface Resolution extends Outcome {
  /** The table that the Turn's Actions met. */
  readonly start: Position;
  /** Where each marker stood between the two movements, which a late Attack is valued from. */
  readonly midway: readonly number[];
  /** Rulings that bear on the result and haven't been made. Their defaults were used. */
  readonly unruled: readonly RulingId[];
}

function waitsForLosses(action: Action): boolean {
  return action.kind === 'attack' && action.afterLosses === true && !action.late;
}

/** Resolves one Turn: the first movement, the late one, Power, flips, then the end check. */
export function resolveTurn(table: Position, entered: readonly Action[]): Resolution {
  const { boards, rulings } = table;
  const due = startOfTurn(table);
  const position = { boards, rulings, fighters: due.fighters };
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
  for (const tally of tallies) tally.now = noteMoves(tally, actions);

  const fighters = closeTallies(tallies);
  for (const { board, place, report } of tallies) {
    report.notes.unshift(...at(due.reports, place).notes);
    const token = fatalToken(boards, fighters, place);
    if (token) report.notes.push({ kind: 'fatal-token', name: token.name });
    report.out = token !== undefined || isOnKo(board, at(fighters, place));
  }
  const used = new Set(tallies.flatMap((fighter) => [...fighter.rulings]));
  return {
    fighters,
    reports: tallies.map(({ report }) => report),
    start: position,
    midway,
    unruled: [...used].filter((id) => !rulings[id]),
  };
}
