import { at } from '../../kit/lists';
import type { Board, Effect } from '../boards/board';
import { trackOf, underCap, type Fighter } from '../fighters/fighter';
import { effectsOn } from '../fighters/health-track';
import { PLACES } from '../teams';
import type { Outcome, Position } from '../turn/outcome';
import { closeTallies, fire, openTallies } from '../turn/tally';

/** Play never leaves a marker on a space that flips the board or sends the marker back. Only a correction can. */
function dueEffects(board: Board, fighter: Fighter): Effect[] {
  const track = trackOf(board, fighter);
  const isDue = (effect: Effect): boolean =>
    effect.kind === 'flip' ? effect.face !== fighter.face : effect.kind === 'return' && fighter.hp === track?.floor;
  return [
    ...board.counters.map(({ triggers }, index) => effectsOn(triggers, at(fighter.counters, index))),
    effectsOn(track?.icons ?? [], fighter.hp),
  ].flatMap((effects) => (effects.some(isDue) ? effects : []));
}

/**
 * The Fighters as the next Turn will find them, once the spaces that corrections have left them on have fired. It is
 * worked out afresh until that Turn is played, so correcting the figure again leaves nothing behind.
 */
export function startOfTurn(position: Position, places = PLACES): Outcome {
  const fighters = position.fighters.map((fighter, place) =>
    places.includes(place) ? underCap(at(position.boards, place), fighter) : fighter,
  );
  const tallies = openTallies({ ...position, fighters });
  for (const tally of tallies) {
    if (places.includes(tally.place)) fire(tallies, tally, dueEffects(tally.board, tally.start));
  }
  return { fighters: closeTallies(tallies), reports: tallies.map(({ report }) => report) };
}
