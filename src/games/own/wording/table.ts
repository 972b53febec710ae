import { at } from '../../../../machines/kit/lists';
import { rounded, type Own, type Refusal, type View } from '../../../../machines/own';
import { flawWords } from '../../../match/flaw-words';
import { numeral, signed } from '../../../ui/words';
import type { Line, LogStep } from '../../game';

/** A figure with a true minus sign, and two decimals at most. */
export function figure(value: number): string {
  return numeral(rounded(value));
}

export function phase({ step, round, definition, phase: name, active, turnStep, seats }: View): string {
  const ends = { counting: 'Final count', choosing: 'Who won?', finished: 'Finished', abandoned: 'Abandoned' };
  if (step !== 'play' && step !== 'scoring') return ends[step];
  const of = definition.rounds === null ? '' : ` of ${definition.rounds}`;
  const where = step === 'scoring' ? 'Scoring' : (turnStep ?? name);
  return [`Round ${round}${of}`, active !== null && at(seats, active).name, where].filter(Boolean).join(' · ');
}

export function describe({ event, before, after }: LogStep<Own>): Line {
  const { tracks, fields } = after.definition;
  switch (event.type) {
    case 'move': {
      const [was, now] = [at(before.seats, event.seat), at(after.seats, event.seat)];
      const [from, to] = [at(was.tracks, event.track), at(now.tracks, event.track)];
      const details = [
        to - from === event.by ? `It is now ${figure(to)}.` : `A move of ${signed(event.by)} stops at ${figure(to)}.`,
        ...(was.isOut === now.isOut ? [] : [`${now.name} is ${now.isOut ? 'out' : 'back in'}.`]),
      ];
      return { title: `${now.name}: ${at(tracks, event.track).name} ${signed(to - from)}`, details };
    }
    case 'enter': {
      const when = event.round > 0 ? ` in round ${event.round}` : '';
      return {
        title: `${at(after.seats, event.seat).name}: ${at(fields, event.field).name} ${figure(event.value)}${when}`,
      };
    }
    case 'first':
      return { title: `${at(after.seats, event.seat).name} goes first` };
    case 'hide-totals':
      return { title: event.hidden ? 'Totals hidden' : 'Totals shown' };
    case 'follow-target':
      return { title: after.round > before.round ? `On to ${phase(after)}` : `Play ends after round ${after.round}` };
    case 'keep-rounds':
      return { title: 'The rounds stand as they were played' };
    default:
      return { title: after.step === 'finished' ? 'The match ends' : `On to ${phase(after)}` };
  }
}

export function refusal(refused: Refusal): string {
  switch (refused.code) {
    case 'invalid':
      return `That entry isn’t valid (${flawWords(refused.flaw)}).`;
    case 'player-count':
      return `This game is for ${refused.fewest} to ${refused.most} players.`;
    case 'unsound':
      return 'This game’s rules have a fault. Open it in the editor, which shows where.';
    case 'question-open':
      return 'First answer the question about when the match ends.';
    case 'no-such-figure':
      return 'That player, figure or round isn’t in this match.';
    default:
      return 'That can’t be done at this step.';
  }
}
