import { at } from '../../kit/lists';
import type { Board, Counter, Token, Track } from '../boards/board';
import { hasTrees } from '../cards/catalogue';
import type { Context } from '../machine';
import { opponentsOf, partnerOf, PLACES } from '../teams';
import { attackValue, type Attack } from '../turn/actions';
import type { Report } from '../turn/outcome';
import type { Resolution } from '../turn/resolve';
import { mayHold, mostHeld, within } from './pieces';
import { facesOnOffer, maxHp, trackOf, underCap, type Fighter } from './fighter';
import { temporaryPower } from './health-track';

/** A figure as it stands, and as the pending Actions would leave it. */
export interface Previewed<T = number> {
  readonly now: T;
  readonly next: T;
}

interface CounterView extends Counter, Previewed {
  readonly index: number;
}

/** A kind of token that this Fighter may hold, from any of the four boards. */
interface TokenView extends Token, Previewed {
  readonly owner: number;
  readonly index: number;
  readonly most: number;
  readonly turned: Previewed<boolean>;
  /** Whether the player has yet to say which side is up. */
  readonly unseen: boolean;
}

/** An Attack that could land on this Fighter, and what it would be worth. */
interface Threat {
  readonly attack: Attack;
  readonly value: number;
}

export interface FighterView {
  readonly place: number;
  readonly partner: number;
  readonly board: Board;
  /** The name of the face in play. */
  readonly name: string;
  readonly face: Previewed<number | null>;
  readonly track: Track | null;
  /** The tracks to choose from, while the player owes that choice. */
  readonly facesOnOffer: readonly number[];
  readonly hasTrees: boolean;
  readonly turnedCards: readonly string[];
  readonly doubles: boolean;
  /** The Schemes that have been revealed. */
  readonly schemes: readonly string[];
  readonly hp: Previewed;
  readonly maxHp: Previewed;
  readonly power: Previewed;
  /** The last Turn's change to each figure. It is 0 once the figure has changed again. */
  readonly change: { readonly hp: number; readonly power: number };
  readonly temporaryPower: number;
  readonly counters: readonly CounterView[];
  readonly tokens: readonly TokenView[];
  /** From each opponent, with and without their boosts, in either movement. */
  readonly threats: readonly Threat[];
  /** From this team itself, as when an Attack is Deflected. */
  readonly deflected: readonly Threat[];
  /** What the pending Actions would do. */
  readonly preview: Report;
}

export function faceName(board: Board, face: number | null): string {
  return face === null || board.faces.length === 1 ? board.name : at(board.faces, face).name;
}

function threatsFrom(context: Context, { start, midway }: Resolution, by: number, target: number): Threat[] {
  const boosts = at(context.boards, by).counters.flatMap(({ boostsAttacks }, boost) =>
    boostsAttacks ? [{ boost }] : [],
  );
  return [false, true].flatMap((late) =>
    [{}, ...boosts].map((boost) => {
      const attack: Attack = { kind: 'attack', by, target, ...boost, ...(late && { late }) };
      const hp = late ? at(midway, by) : at(start.fighters, by).hp;
      return { attack, value: attackValue(start, context.pending, attack, hp) };
    }),
  );
}

function tokensFor({ boards, fighters }: Context, resolution: Resolution, holder: number): TokenView[] {
  return PLACES.flatMap((owner) =>
    at(boards, owner).tokens.flatMap((token, index) => {
      if (!mayHold(token, owner, holder)) return [];
      const now = at(at(fighters, owner).tokens, index);
      const next = at(at(resolution.fighters, owner).tokens, index);
      const turned = { now: now.turned, next: next.turned };
      return {
        ...token,
        owner,
        index,
        turned,
        unseen: now.unseen === true,
        now: at(now.held, holder),
        next: at(next.held, holder),
        most: mostHeld(token, now, holder),
      };
    }),
  );
}

export function viewFighter(context: Context, resolution: Resolution, place: number): FighterView {
  const board = at(context.boards, place);
  const fighter = underCap(board, at(context.fighters, place));
  const track = trackOf(board, fighter);
  const previewed = <T>(read: (each: Fighter) => T): Previewed<T> => ({
    now: read(fighter),
    next: read(at(resolution.fighters, place)),
  });
  const [before, after] = [context.lastTurn?.before[place], context.lastTurn?.fighters[place]];
  const changeIn = (figure: 'hp' | 'power'): number =>
    before && after?.[figure] === fighter[figure] && after.face === fighter.face ? after[figure] - before[figure] : 0;
  const from = (by: number): Threat[] => threatsFrom(context, resolution, by, place);
  return {
    place,
    partner: partnerOf(place),
    board,
    name: faceName(board, fighter.face),
    face: previewed(({ face }) => face),
    track,
    facesOnOffer: facesOnOffer(board, fighter),
    hasTrees: hasTrees(board.id) || at(context.trees, place).length > 0,
    turnedCards: fighter.turnedCards ?? [],
    doubles: fighter.doubles === true,
    schemes: fighter.schemes ?? [],
    hp: previewed(({ hp }) => hp),
    maxHp: previewed((each) => maxHp(board, each)),
    power: previewed(({ power }) => power),
    change: { hp: changeIn('hp'), power: changeIn('power') },
    temporaryPower: temporaryPower(track, fighter.hp),
    counters: board.counters.map((counter, index) => ({
      ...within(counter, fighter),
      index,
      ...previewed(({ counters }) => at(counters, index)),
    })),
    tokens: tokensFor(context, resolution, place),
    threats: opponentsOf(place).flatMap(from),
    deflected: [place, partnerOf(place)].flatMap(from),
    preview: at(resolution.reports, place),
  };
}
