import * as v from 'valibot';
import { Integer, Name, Whole } from '../../kit/events';
import { canonical } from '../../kit/json';
import { at, update } from '../../kit/lists';
import { SCHEMES } from '../cards/printed/schemes';
import { maxHp, trackOf, withSpentCounted, type Fighter } from '../fighters/fighter';
import { hold, mayHold, mostHeld } from '../fighters/pieces';
import { Place } from '../teams';
import type { Position } from '../turn/outcome';
import { closeTallies, fire, openTallies } from '../turn/tally';
import { correctFace, faceWithout } from './faces';
import { repayment } from './icons';

/** Sets one figure at once (rulebook, Golden Rule). No Stop holds it, and KO waits for the end of the Turn. */
export const Correction = v.variant('field', [
  v.object({ field: v.literal('hp'), target: Place, value: Integer }),
  v.object({ field: v.literal('power'), target: Place, value: Whole }),
  v.object({ field: v.literal('face'), target: Place, value: Whole }),
  v.object({ field: v.literal('counter'), target: Place, counter: Whole, value: Whole }),
  v.object({ field: v.literal('token'), target: Place, owner: Place, token: Whole, value: Whole }),
  v.object({ field: v.literal('side'), target: Place, token: Whole, turned: v.boolean() }),
  v.object({ field: v.literal('card'), target: Place, card: Name, turned: v.boolean() }),
  v.object({ field: v.literal('doubles'), target: Place, doubles: v.boolean() }),
  /** How many copies of a Scheme have been revealed. */
  v.object({ field: v.literal('scheme'), target: Place, scheme: Name, value: Whole }),
]);
export type Correction = v.InferOutput<typeof Correction>;

/** `counter` is undefined for the Health marker. */
function correctMarker(position: Position, place: number, counter: number | undefined, value: number): Fighter[] {
  const tallies = openTallies(position);
  const tally = at(tallies, place);
  const { board, start, now } = tally;
  fire(tallies, tally, repayment(board, start, counter, value));
  if (counter === undefined) now.hp = value;
  else now.counters = now.counters.with(counter, value);
  tally.now = withSpentCounted(board, start, now);
  return closeTallies(tallies);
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
      return track && hp >= track.floor && hp <= maxHp(board, fighter)
        ? correctMarker(position, target, undefined, hp)
        : undefined;
    }
    case 'power':
      return set({ power: correction.value });
    case 'face':
      return correction.value < board.faces.length ? correctFace(position, target, correction.value) : undefined;
    case 'counter': {
      const counter = board.counters[correction.counter];
      if (!counter || correction.value < counter.min || correction.value > counter.max) return undefined;
      const face = faceWithout(board, fighter, correction.counter, correction.value);
      const turned = face === undefined ? position : { ...position, fighters: correctFace(position, target, face) };
      return correctMarker(turned, target, correction.counter, correction.value);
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
        tokens: update(fighter.tokens, correction.token, ({ held }) => ({ held, turned: correction.turned })),
      });
    case 'card': {
      const others = fighter.turnedCards?.filter((id) => id !== correction.card) ?? [];
      return set({ turnedCards: correction.turned ? [...others, correction.card] : others });
    }
    case 'doubles':
      return set({ doubles: correction.doubles });
    case 'scheme': {
      const { scheme, value } = correction;
      if (value > (SCHEMES.find(({ id }) => id === scheme)?.copies ?? -1)) return undefined;
      const others = fighter.schemes?.filter((id) => id !== scheme) ?? [];
      return set({ schemes: [...others, ...Array<string>(value).fill(scheme)] });
    }
  }
}

/** The figure that a correction sets, as a number. */
export function valueOf(correction: Correction, fighters: readonly Fighter[]): number {
  const fighter = at(fighters, correction.target);
  switch (correction.field) {
    case 'hp':
    case 'power':
    case 'face':
      return fighter[correction.field] ?? -1;
    case 'counter':
      return at(fighter.counters, correction.counter);
    case 'token':
      return at(at(at(fighters, correction.owner).tokens, correction.token).held, correction.target);
    case 'side':
      return Number(at(fighter.tokens, correction.token).turned);
    case 'card':
      return Number(fighter.turnedCards?.includes(correction.card) === true);
    case 'doubles':
      return Number(fighter.doubles === true);
    case 'scheme':
      return fighter.schemes?.filter((id) => id === correction.scheme).length ?? 0;
  }
}

/** The same text for any two corrections of one figure. */
export function figureOf(correction: Correction): string {
  return canonical({ ...correction, value: undefined, turned: undefined, doubles: undefined });
}

/** Whether two corrections are taps on one stepper. A face or a side is chosen from separate keys. */
export function isSameFigure(first: Correction, second: Correction): boolean {
  return first.field !== 'face' && 'value' in first && figureOf(first) === figureOf(second);
}
