// What each event does to a match's context.
import { at, update } from '../kit/lists';
import type { Context } from './context';
import type { Field } from './definition';
import { disputesAfter } from './disputes';
import { firstToReachTarget, needsVerdict, reachesTarget, roundsFor } from './ending';
import type { EventOf } from './events';
import { isNamedEachRound } from './game';
import { endedNow, rescored } from './scoring';
import { holderOf, mayWrite, nextFirst, sideOf, turnFrom } from './seats';
import { blankSheet, entered, withFinalCount, withOuts, type Tally } from './tally';

type Change = Partial<Context>;

export function closeRound(context: Context): Change {
  const ended = endedNow(context);
  const reached = context.reached ?? (reachesTarget(context, ended, context.round) ? context.round : null);
  return { closed: [...context.closed, ended], reached };
}

export function beginRound(context: Context): Change {
  const begun = { ...context, round: context.round + 1, first: nextFirst(context, context.round, context.first) };
  const early = context.early.filter(({ seat, round }) => mayWrite(at(context.seats, seat), round));
  return early.reduce(enter, { ...begun, early: [] });
}

/** Whether a leaver has figures for the round that they left in. What a team shares goes with a partner who plays on. */
function hasPlayed({ game, seats, tally }: Context, seat: number, round: number): boolean {
  const partners = sideOf(seats, seat).map((each) => at(seats, each));
  const playsOn = partners.some(({ joined, leftIn }) => (joined?.round ?? 0) <= round && (leftIn ?? Infinity) > round);
  return game.definition.fields.some((field, place) => {
    const entries = at(at(tally.sheets, holderOf(seats, seat, field)).fields, place);
    return field.when === 'round' && round in entries && !(field.shared && playsOn);
  });
}

/** Works out each leaver's last round. The one that they left in counts only if it has their figures. */
function withLastRounds(context: Context): Context {
  const seats = context.seats.map((each, seat) => {
    if (each.leftIn === null) return each;
    const left = hasPlayed(context, seat, each.leftIn) ? each.leftIn : each.leftIn - 1;
    return left === each.left ? each : { ...each, left };
  });
  // Scores are remembered for as long as the list of seats is the same one.
  return seats.every((each, seat) => each === context.seats[seat]) ? context : { ...context, seats };
}

/** Scores the ended rounds again from one on, which may move the round in which the target was reached. */
function withRescoring(context: Context, round: number, change: (tally: Tally) => Tally): Context {
  const changed = withLastRounds({ ...context, tally: change(context.tally) });
  const next = { ...changed, closed: rescored(changed, round - 1, change) };
  const { reached } = context;
  return { ...next, reached: reached !== null && reached < round ? reached : firstToReachTarget(next, round) };
}

/** A figure that is written once changes the rounds whose formulas name it, and the last one if it was written in play. */
function enterOnce(context: Context, { id, when }: Field, change: (tally: Tally) => Tally): Context {
  const { game, closed, round } = context;
  const hasEnded = when !== 'end' && closed.length === round;
  const next = hasEnded ? withRescoring(context, round, change) : { ...context, tally: change(context.tally) };
  return isNamedEachRound(game.definition, id) ? withRescoring(next, 1, (tally) => tally) : next;
}

function withFigure(context: Context, event: EventOf<'enter'>): Context {
  const change = (tally: Tally): Tally => entered(context, tally, event);
  if (event.round === 0) return enterOnce(context, at(context.game.definition.fields, event.field), change);
  if (event.round > context.closed.length) return withLastRounds({ ...context, tally: change(context.tally) });
  const next = withRescoring(context, event.round, change);
  const { starter, fields } = context.game.definition;
  return starter === at(fields, event.field).id ? withStarters(context, next, event.round) : next;
}

export function enter(context: Context, event: EventOf<'enter'>): Context {
  if (event.round > context.round) return { ...context, early: [...context.early, event] };
  const next = withFigure(context, event);
  // If the players named a winner only because no figure had arrived, the figures decide after all.
  const decides = event.saw && context.declared?.conceded === false && needsVerdict(context) && !needsVerdict(next);
  return { ...next, disputes: disputesAfter(context, next, event), ...(decides && { declared: null }) };
}

/** Follows a corrected starter through the later rounds. A first player whom the players chose themselves stays. */
function withStarters(before: Context, after: Context, from: number): Context {
  const old = [...before.closed.map(({ first }) => first), before.first];
  const firsts = [...old];
  for (let round = from; round < before.round; round++) {
    const isDerived = old[round] === nextFirst(before, round, at(old, round - 1));
    if (isDerived) firsts[round] = nextFirst(after, round, at(firsts, round - 1));
  }
  const closed = after.closed.map((ended, place) => ({ ...ended, first: at(firsts, place) }));
  return { ...after, closed, first: at(firsts, before.round - 1) };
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
    seats: [...seats, { ...player, team, role: null, joined: { round, total }, left: null, leftIn: null }],
  };
  const addSheet = (tally: Tally): Tally => ({ ...tally, sheets: [...tally.sheets, blankSheet(game.definition)] });
  // The new seat comes before seat 0, so a turn that has gone past there is one further on from the first player.
  return {
    ...withRescoring(seated, 1, addSheet),
    rounds: roundsNow(seated),
    turn: first + turn >= seats.length ? turn + 1 : turn,
  };
}

export function leave(context: Context, { seat, left }: EventOf<'leave'>): Change {
  const { seats, closed } = context;
  const leftIn = left ? closed.length + 1 : null;
  const seated = { ...context, seats: update(seats, seat, (each) => ({ ...each, left: null, leftIn })) };
  const { left: last, leftIn: earlier } = at(seats, seat);
  const next = withRescoring(seated, earlier ?? (last ?? closed.length) + 1, (tally) => tally);
  return { ...next, rounds: roundsNow(next), tally: withOuts(next, next.tally) };
}

export function dropLaterRounds(context: Context): Change {
  const { game, closed, reached, round } = context;
  const last = reached ?? round;
  const { tally, first } = at(closed, last - 1);
  // Whoever left in a later round played the whole match after all, and whoever joined in one played none of it.
  const seated = context.seats.map((seat) => {
    if ((seat.joined?.round ?? 0) > last) return { ...seat, left: 0, leftIn: null };
    return (seat.leftIn ?? 0) > last ? { ...seat, left: null, leftIn: null } : seat;
  });
  const counted = withOuts({ ...context, seats: seated }, withFinalCount(game.definition, tally, context.tally));
  const disputes = context.disputes.filter(({ cell }) => cell.round <= last);
  return { round: last, first, closed: closed.slice(0, last), seats: seated, tally: counted, disputes };
}

export function dropFinalCount({ game: { definition }, tally, closed, round, disputes }: Context): Change {
  return {
    tally: withFinalCount(definition, tally, at(closed, round - 1).tally),
    disputes: disputes.filter(({ cell }) => at(definition.fields, cell.field).when !== 'end'),
    claimed: null,
  };
}
