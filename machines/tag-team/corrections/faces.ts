import { at } from '../../kit/lists';
import type { Board, Icon } from '../boards/board';
import {
  changeFace,
  maxHp,
  trackOf,
  withMoves,
  withSpentCounted,
  type Arrival,
  type Fighter,
} from '../fighters/fighter';
import { effectsOn } from '../fighters/health-track';
import type { Position } from '../turn/outcome';
import { closeTallies, fire, openTallies, type Tally } from '../turn/tally';
import { startOfTurn } from './due';
import { repayment, reversed } from './icons';

/** How the face in play got there. A Fight stored before that was noted is taken to have gone the usual way. */
function arrivalOf(board: Board, fighter: Fighter): Arrival | undefined {
  const noted = fighter.arrivals?.at(-1);
  if (noted || fighter.face === null) return noted;
  if (board.choosesFace) return { from: null, leftOn: 0, startedOn: maxHp(board, fighter), fired: true };
  if (fighter.face === 0) return undefined;
  return { from: 0, leftOn: maxHp(board, { ...fighter, face: 0 }), startedOn: fighter.hp, fired: true };
}

function spaceFlippingTo(icons: readonly Icon[], face: number | null): number | undefined {
  return icons.find(({ effect }) => effect.kind === 'flip' && effect.face === face)?.at;
}

/** The HP lost since a face came into play was lost by whichever face should have been there. */
function carryLoss(tallies: readonly Tally[], tally: Tally, { startedOn }: Arrival): void {
  const { board, start } = tally;
  const from = tally.now.hp;
  const to = Math.max(trackOf(board, tally.now)?.floor ?? 0, from - Math.max(0, startedOn - start.hp));
  if (to === from) return;
  // That face's marker passes its own icons on the way down.
  tally.now = withMoves(tally.now, undefined, [{ from, to }]);
  fire(tallies, tally, repayment(board, tally.now, undefined, to));
  tally.now.hp = to;
}

/** Brings back the face before this one, with its marker. Whatever came with the change of face goes too. */
function turnBack(tallies: readonly Tally[], tally: Tally, arrival: Arrival): void {
  const { board, start } = tally;
  const refund = (icons: readonly Icon[], space: number): void =>
    fire(tallies, tally, arrival.fired ? reversed(effectsOn(icons, space)) : []);
  const arrivals = start.arrivals?.slice(0, -1) ?? [];
  tally.now = { ...withMoves(tally.now, undefined, []), face: arrival.from, hp: arrival.leftOn, arrivals };
  if (board.choosesFace) return refund(trackOf(board, start)?.icons ?? [], arrival.startedOn);

  carryLoss(tallies, tally, arrival);
  const { now } = tally;
  // A marker left on the space that flipped the board would flip it again, so it steps back.
  const icons = trackOf(board, now)?.icons ?? [];
  const space = spaceFlippingTo(icons, start.face);
  if (space !== undefined && now.hp <= space) {
    refund(icons, space);
    now.hp = Math.min(space + 1, maxHp(board, now));
  }
  now.counters = board.counters.map(({ triggers, min }, index) => {
    const step = spaceFlippingTo(triggers, start.face) ?? Infinity;
    if (at(start.counters, index) < step) return at(start.counters, index);
    refund(triggers, step);
    return Math.max(min, step - 1);
  });
}

/** Choosing a track enters its top space, so the icon there fires. Turning a board over by hand fires nothing. */
function enterFace(tallies: readonly Tally[], tally: Tally, face: number): void {
  const { board } = tally;
  const fires = board.choosesFace === true;
  tally.now = changeFace(board, tally.now, face, fires);
  if (fires) fire(tallies, tally, effectsOn(trackOf(board, tally.now)?.icons ?? [], tally.now.hp));
}

/** The Fighters once a player has put a fresh track in play. */
export function chooseFace(position: Position, place: number, face: number): Fighter[] {
  const tallies = openTallies(position);
  enterFace(tallies, at(tallies, place), face);
  return closeTallies(tallies);
}

/** The Fighters as if `face` had been in play instead of the one that is. */
export function correctFace(position: Position, place: number, face: number): Fighter[] {
  const tallies = openTallies(position);
  const tally = at(tallies, place);
  const { board, start } = tally;
  if (start.face === face) return [...position.fighters];
  const { fighters } = startOfTurn(position, [place]);
  if (at(fighters, place).face === face) return fighters;

  const arrival = arrivalOf(board, start);
  if (arrival && (board.choosesFace || arrival.from === face)) turnBack(tallies, tally, arrival);
  if (tally.now.face !== face) {
    enterFace(tallies, tally, face);
    if (arrival && board.choosesFace) carryLoss(tallies, tally, arrival);
  }
  tally.now = withSpentCounted(board, start, tally.now);
  return closeTallies(tallies);
}

/** The face to go back to when a counter is corrected to `value`, off the space where it flipped the board. */
export function faceWithout(board: Board, fighter: Fighter, counter: number, value: number): number | undefined {
  const space = spaceFlippingTo(at(board.counters, counter).triggers, fighter.face) ?? Infinity;
  const arrival = arrivalOf(board, fighter);
  const leaves = at(fighter.counters, counter) >= space && value < space;
  return leaves && arrival?.fired ? (arrival.from ?? undefined) : undefined;
}
