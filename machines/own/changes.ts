// What each event does to a match's context.
import { at, update } from '../kit/lists';
import type { Context } from './context';
import { firstToReachTarget, reachesTarget, roundsFor } from './ending';
import type { EventOf } from './events';
import { rescored, scoreRound } from './scoring';
import { nextFirst, turnFrom } from './seats';
import { blankSheet, entered, hasWritten, withFinalCount, withOuts, type Tally } from './tally';

type Change = Partial<Context>;

export function closeRound(context: Context): Change {
  const ended = scoreRound(context, context, context.closed);
  const reached = context.reached ?? (reachesTarget(context, ended, context.round) ? context.round : null);
  return { closed: [...context.closed, ended], reached };
}

export function beginRound(context: Context): Change {
  return { round: context.round + 1, first: nextFirst(context, context.round, context.first) };
}

/** Scores the ended rounds again from one on, which may move the round in which the target was reached. */
function withRescoring(context: Context, round: number, change: (tally: Tally) => Tally): Context {
  const next = { ...context, tally: change(context.tally), closed: rescored(context, round - 1, change) };
  return { ...next, reached: firstToReachTarget(next) };
}

export function enter(context: Context, event: EventOf<'enter'>): Change {
  const change = (tally: Tally): Tally => entered(context, tally, event);
  if (event.round === 0 || event.round > context.closed.length) return { tally: change(context.tally) };
  const next = withRescoring(context, event.round, change);
  const { starter, fields } = context.game.definition;
  const namesFirst = starter === at(fields, event.field).id && event.round === context.round - 1;
  return namesFirst
    ? { ...next, first: nextFirst(next, event.round, at(context.closed, event.round - 1).first) }
    : next;
}

export function chooseFirst(context: Context, { seat }: EventOf<'first'>): Change {
  return { first: seat, turn: turnFrom({ ...context, first: seat }, context.turn) ?? context.turn };
}

/** How many rounds the match has for those who are now at the table. The round in play is always finished. */
function roundsNow({ game, seats, round, rounds, closed }: Context): number | null {
  const due = roundsFor(game, seats.filter(({ left }) => left === null).length);
  return due === null || closed.length === round ? rounds : Math.max(round, due);
}

export function join(context: Context, { player, total, partner }: EventOf<'join'>): Change {
  const { game, seats, round, first, turn } = context;
  const isTogether = game.definition.wins === 'together';
  const team = seats[partner ?? (isTogether ? 0 : -1)]?.team ?? Math.max(...seats.map((seat) => seat.team)) + 1;
  const seated = {
    ...context,
    seats: [...seats, { ...player, team, role: null, joined: { round, total }, left: null }],
  };
  const addSheet = (tally: Tally): Tally => ({ ...tally, sheets: [...tally.sheets, blankSheet(game.definition)] });
  // The new seat comes before seat 0, so a turn that has gone past there is one further on from the first player.
  return {
    ...withRescoring(seated, 1, addSheet),
    rounds: roundsNow(seated),
    turn: first + turn >= seats.length ? turn + 1 : turn,
  };
}

/** The round in play counts for a player who leaves only if they have written its figures. */
export function leave(context: Context, { seat, left }: EventOf<'leave'>): Change {
  const last = hasWritten(context, seat, context.round) ? context.round : context.closed.length;
  const seated = { ...context, seats: update(context.seats, seat, (each) => ({ ...each, left: left ? last : null })) };
  const next = withRescoring(seated, 1, (tally) => tally);
  return { ...next, rounds: roundsNow(next), tally: withOuts(next, next.tally) };
}

export function dropLaterRounds(context: Context): Change {
  const { game, closed, reached, round } = context;
  const last = reached ?? round;
  const { tally, first } = at(closed, last - 1);
  const seats = context.seats.map((seat) => ({
    ...seat,
    left: seat.left !== null && seat.left < last ? seat.left : null,
  }));
  // Whoever left in a later round played the whole match after all, and whoever joined in one played none of it.
  const seated = seats.map((seat) => ((seat.joined?.round ?? 0) > last ? { ...seat, left: 0 } : seat));
  const counted = withOuts({ ...context, seats: seated }, withFinalCount(game.definition, tally, context.tally));
  return { round: last, first, closed: closed.slice(0, last), seats: seated, tally: counted };
}

export function dropFinalCount({ game, tally, closed, round }: Context): Change {
  return { tally: withFinalCount(game.definition, tally, at(closed, round - 1).tally), claimed: null };
}
