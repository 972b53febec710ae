import * as v from 'valibot';
import { Integer, Whole } from '../../kit/events';
import { at, update } from '../../kit/lists';
import { openTallies, fire, settlePower } from '../turn/tally';
import { maxHp, showFace, trackOf, type Fighter } from '../fighters/fighter';
import { effectsOn } from '../fighters/health-track';
import type { Position } from '../turn/outcome';
import { Place } from '../teams';
import { hold, mayHold, mostHeld } from '../fighters/tokens';

/** Sets one figure at once (rulebook, Golden Rule). No Stop holds it, and KO waits for the end of the Turn. */
export const Correction = v.variant('field', [
  v.object({ field: v.literal('hp'), target: Place, value: Integer }),
  v.object({ field: v.literal('power'), target: Place, value: Whole }),
  v.object({ field: v.literal('face'), target: Place, value: Whole }),
  v.object({ field: v.literal('counter'), target: Place, counter: Whole, value: Whole }),
  v.object({ field: v.literal('token'), target: Place, owner: Place, token: Whole, value: Whole }),
  v.object({ field: v.literal('side'), target: Place, token: Whole, turned: v.boolean() }),
]);
export type Correction = v.InferOutput<typeof Correction>;

/** Choosing a track enters its top space, so the icon there fires. Turning a board over by hand fires nothing. */
function chooseFace(position: Position, target: number, face: number): Fighter[] {
  const tallies = openTallies(position);
  const fighter = at(tallies, target);
  const { board, now } = fighter;
  if (now.face === face) return [...position.fighters];
  Object.assign(now, showFace(board, now, face));
  const track = trackOf(board, now);
  if (track && board.choosesFace) fire(tallies, fighter, effectsOn(track, now.hp));
  tallies.forEach(settlePower);
  return tallies.map((each) => each.now);
}

/** The Fighters after a correction, or undefined when it names a space or piece that the board lacks. */
export function correct(position: Position, correction: Correction): Fighter[] | undefined {
  const { boards, fighters } = position;
  const { target } = correction;
  const place = correction.field === 'token' ? correction.owner : target;
  const board = at(boards, place);
  const fighter = at(fighters, place);
  const set = (change: Partial<Fighter>): Fighter[] => fighters.with(place, { ...fighter, ...change });

  switch (correction.field) {
    case 'hp': {
      const track = trackOf(board, fighter);
      const hp = correction.value;
      return track && hp >= track.floor && hp <= maxHp(board, fighter) ? set({ hp }) : undefined;
    }
    case 'power':
      return set({ power: correction.value });
    case 'face':
      return correction.value < board.faces.length ? chooseFace(position, target, correction.value) : undefined;
    case 'counter': {
      const counter = board.counters[correction.counter];
      if (!counter || correction.value < counter.min || correction.value > counter.max) return undefined;
      const counters = fighter.counters.with(correction.counter, correction.value);
      return set({ counters, hp: Math.min(fighter.hp, maxHp(board, { ...fighter, counters })) });
    }
    case 'token': {
      const token = board.tokens[correction.token];
      if (!token || !mayHold(token, place, target)) return undefined;
      const holding = at(fighter.tokens, correction.token);
      if (correction.value > mostHeld(token, holding, target)) return undefined;
      return set({ tokens: fighter.tokens.with(correction.token, hold(token, holding, target, correction.value)) });
    }
    case 'side':
      if (!board.tokens[correction.token]?.twoSided) return undefined;
      return set({
        tokens: update(fighter.tokens, correction.token, (holding) => ({ ...holding, turned: correction.turned })),
      });
  }
}

/** Whether the second correction only changes the first one's mind. Each choice of track stays a step of its own. */
export function isSameFigure(first: Correction, second: Correction): boolean {
  const figure = (each: Correction): string =>
    [
      each.field,
      each.target,
      'counter' in each && each.counter,
      'owner' in each && each.owner,
      'token' in each && each.token,
    ].join();
  return first.field !== 'face' && figure(first) === figure(second);
}
