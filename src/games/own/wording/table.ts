import { at } from '../../../../machines/kit/lists';
import {
  counterKey,
  rounded,
  type Definition,
  type EventOf,
  type Field,
  type Own,
  type Refusal,
  type SeatView,
  type StepName,
  type View,
} from '../../../../machines/own';
import { flawWords } from '../../../match/flaw-words';
import { count, listed, numeral, signed } from '../../../ui/words';
import type { Line, LogStep } from '../../game';

/** A figure with a true minus sign, and two decimals at most. */
export function figure(value: number): string {
  return numeral(rounded(value));
}

/** "Round 2", or what the game calls a round. */
export function roundName({ roundName: name }: Definition, round: number): string {
  return `${name ?? 'Round'} ${round}`;
}

/** The same, for the middle of a sentence. */
export function inRound({ roundName: name }: Definition, round: number): string {
  return `${name?.toLowerCase() ?? 'round'} ${round}`;
}

/** A field's figure as it was chosen: a number, yes or no, or an option's name. */
export function valueWords({ kind, options }: Field, value: number | null | undefined): string {
  if (value === null || value === undefined) return 'blank';
  if (kind === 'number') return figure(value);
  return kind === 'choice' ? (options[value] ?? figure(value)) : value ? 'yes' : 'no';
}

export function namesOf({ seats }: View, among: readonly number[]): string {
  return listed(among.map((seat) => at(seats, seat).name));
}

/** Whose a figure is: a player's, or their team's if it shares one. */
export function ownerOf(view: View, seat: number, { shared }: { readonly shared: boolean }): string {
  return namesOf(view, (shared && view.sides.find((side) => side.includes(seat))) || [seat]);
}

const AFTER_PLAY: Partial<Record<StepName, string>> = {
  counting: 'Final count',
  ordering: 'Who went out first?',
  choosing: 'Who won?',
  finished: 'Finished',
  abandoned: 'Abandoned',
};

export function phase(view: View): string {
  const { step, round, rounds, definition, phase: name, active, turnStep, seats, sides, question } = view;
  if (step === 'finished' && view.disputes.length > 0) return 'Before the result';
  if (step === 'finished' && question) return 'After a correction';
  if (step === 'choosing' && sides.length === 1) return 'How did it go?';
  if (step === 'filling' && active === null) return rounds === null ? 'In play' : 'Every box is filled';
  const when = roundName(definition, round) + (rounds === null ? '' : ` of ${rounds}`);
  const where = step === 'scoring' ? 'Scoring' : step === 'bidding' ? 'Bidding' : (turnStep ?? name);
  return AFTER_PLAY[step] ?? [when, active !== null && at(seats, active).name, where].filter(Boolean).join(' · ');
}

/** What the large button does next. */
export function nextLabel({ step, round, active, leadsTo, definition }: View): string {
  if (['finished', 'choosing', 'ordering'].includes(leadsTo.step)) return 'See the result';
  if (leadsTo.step === 'counting') return 'Final count';
  if (leadsTo.round > round) return `Start ${inRound(definition, leadsTo.round)}`;
  if (leadsTo.step === 'scoring') return 'Score the round';
  if (step === 'bidding') return 'Play the round';
  return active === null ? 'Next phase' : leadsTo.active === active ? 'Next step' : 'End turn';
}

function moveLine({ seat, track: place, by, from, counter = 0 }: EventOf<'move'>, before: View, after: View): Line {
  const { tracks } = after.definition;
  const track = at(tracks, place);
  const [was, now] = [at(before.seats, seat), at(after.seats, seat)];
  const read = (sheet: SeatView): number =>
    from === undefined
      ? at(sheet.tracks, place)
      : (at(sheet.counters, place)[counterKey(from, counter)] ?? track.start);
  const [start, end] = [read(was), read(now)];
  const second = counter > 0 ? ', second counter' : '';
  const source = from === undefined ? '' : ` from ${at(after.seats, from).name}${second}`;
  const follows = tracks.flatMap(({ id, name }, each) =>
    id === track.moves?.track ? `${name} is now ${figure(at(now.tracks, each))}.` : [],
  );
  const outs = after.seats.flatMap(({ name, isOut }, each) =>
    isOut === at(before.seats, each).isOut ? [] : `${name} is ${isOut ? 'out' : 'back in'}.`,
  );
  const losers = [...after.seats.keys()].filter(
    (each) => track.held && at(at(before.seats, each).tracks, place) > at(at(after.seats, each).tracks, place),
  );
  const owner = ownerOf(after, seat, track);
  if (track.held && end !== start) {
    const taken = end > 0 && losers.length > 0 ? [`It was held by ${namesOf(after, losers)}.`] : [];
    return {
      title: `${owner}: ${track.name} ${end > 0 ? 'taken' : 'given up'}`,
      details: [...taken, ...follows, ...outs],
    };
  }
  const result = end - start === by ? `It is now ${figure(end)}.` : `A move of ${signed(by)} stops at ${figure(end)}.`;
  return { title: `${owner}: ${track.name}${source} ${signed(end - start)}`, details: [result, ...follows, ...outs] };
}

function enterLine({ seat, field: place, round, value }: EventOf<'enter'>, before: View, after: View): Line {
  const field = at(after.definition.fields, place);
  const held = (view: View, each: number): number | undefined => at(at(view.seats, each).fields, place)[round];
  const was = held(before, seat);
  const losers = [...after.seats.keys()].filter(
    (each) => field.kind === 'held' && value && held(before, each) && !held(after, each),
  );
  const when = round > 0 ? ` in ${inRound(after.definition, round)}` : '';
  const comma = field.kind === 'number' && value !== null ? '' : ',';
  return {
    title: `${ownerOf(after, seat, field)}: ${field.name}${comma} ${valueWords(field, value)}${comma && when && ','}${when}`,
    details: [
      ...(was === undefined || was === value ? [] : [`It was ${valueWords(field, was)}.`]),
      ...(after.disputes.length > before.disputes.length ? ['Another phone had entered something else.'] : []),
      ...(round > after.round ? [`It counts once ${inRound(after.definition, round)} begins.`] : []),
      ...(losers.length > 0 ? [`It was held by ${namesOf(after, losers)}.`] : []),
    ],
  };
}

export function describe({ event, before, after }: LogStep<Own>): Line {
  const { definition } = after;
  const name = (seat: number): string => at(after.seats, seat).name;
  switch (event.type) {
    case 'move':
      return moveLine(event, before, after);
    case 'enter':
      return enterLine(event, before, after);
    case 'first':
      return { title: `${name(event.seat)} goes first` };
    case 'role':
      return { title: `${name(event.seat)}: ${definition.role ?? 'Role'}, ${event.role ?? 'blank'}` };
    case 'hide-totals':
      return { title: event.hidden ? 'Totals hidden' : 'Totals shown' };
    case 'join': {
      const team = event.partner === undefined ? '' : ` ${name(event.partner)}’s team`;
      const details = event.total === 0 ? [] : [`They start on ${figure(event.total)}.`];
      return { title: `${event.player.name} joins${team}`, details };
    }
    case 'leave':
      return { title: `${name(event.seat)} ${event.left ? 'leaves the game' : 'is back in the game'}` };
    case 'claim': {
      const way = definition.victories[at(after.seats, event.seat).victory ?? -1];
      return { title: `${name(event.seat)} wins at once`, details: way ? [`The win is by ${way.name}.`] : [] };
    }
    case 'deny':
      return { title: `No win yet for ${namesOf(after, event.seats)}` };
    case 'order': {
      const groups = event.groups.map((group) => namesOf(after, group) + (group.length > 1 ? ' together' : ''));
      return { title: 'The order of going out', details: [`Out went ${groups.join(', then ')}.`] };
    }
    case 'follow-target':
      return {
        title:
          after.round > before.round ? `On to ${phase(after)}` : `Play ends after ${inRound(definition, after.round)}`,
      };
    case 'keep-rounds':
      return { title: 'The rounds stand as they were played' };
    default:
      if (after.step === 'finished') return { title: 'The match ends' };
      return { title: after.step === 'choosing' || after.step === 'ordering' ? 'Play ends' : `On to ${phase(after)}` };
  }
}

function playersWords(fewest: number, most: number): string {
  return `${fewest === most ? '' : `${fewest} to `}${count(most, 'player')}`;
}

/** Why a game can't be set up for those who have taken a seat. */
export function countWords({ name, players }: Definition, seated: number): string {
  const have = `${seated} ${seated === 1 ? 'has' : 'have'} a seat`;
  return `${name} is for ${playersWords(...players)}, and ${have}. Go back to change who plays, or to choose another game.`;
}

export function refusal(refused: Refusal, { question }: View): string {
  switch (refused.code) {
    case 'invalid':
      return `That entry isn’t valid (${flawWords(refused.flaw)}).`;
    case 'player-count':
      return `This game is for ${playersWords(refused.fewest, refused.most)}.`;
    case 'unsound':
      return 'This game’s rules have a fault. Open it in the editor, which shows where.';
    case 'question-open':
      return `First answer the question about ${question?.code === 'victory' ? 'who has won' : 'when the match ends'}.`;
    case 'already-seated':
      return 'That player is in this match already.';
    case 'not-an-option':
      return 'That isn’t one of the options for this figure.';
    case 'no-such-figure':
      return 'That player, figure or round isn’t in this match.';
    default:
      return 'That can’t be done at this step.';
  }
}
