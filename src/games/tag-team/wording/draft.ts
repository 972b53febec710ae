import type { Board, DraftView, Method, Obstacle } from '../../../../machines/tag-team';
import { listed } from '../../../ui/words';

export const METHODS: Record<Method, [name: string, hint: string]> = {
  standard: ['Standard Draft', 'Pick one in secret, swap hands, pick another.'],
  competitive: ['Competitive Draft', 'The same, but discard one before you swap.'],
  random: ['Random teams', 'Two Fighters each, at once.'],
};

export function obstacleWords(obstacle: Obstacle): string {
  return obstacle.code === 'one-box' ? 'Needs more than one box.' : `Needs at least ${obstacle.needed} Fighters.`;
}

export function draftTitle({ step, faceUp, teams }: DraftView): string {
  if (step === 'study') return `The ${faceUp.length} in this draft`;
  return teams.flat().length > 0 ? 'Second pick' : 'First pick';
}

/** What a screen reader is told as a draft moves on. It gives away no secret. */
export function draftNews(
  { step, laid, teams }: DraftView,
  boards: readonly Board[],
  player: (seat: number) => string,
): string {
  if (step === 'reveal') return 'Both have picked.';
  const picks = teams.flatMap((team, seat) => {
    const fighters = team.flatMap((id) => boards.find((board) => board.id === id)?.name ?? []);
    return fighters.length > 0 ? `${player(seat)} has ${listed(fighters)}.` : [];
  });
  return picks.concat(step === 'select' ? `Hand the phone to ${player(laid)}.` : []).join(' ');
}
