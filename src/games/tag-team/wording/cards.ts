import { at } from '../../../../machines/kit/lists';
import type { CardNote, Condition } from '../../../../machines/tag-team/cards/card';
import type { CardTurn } from '../../../../machines/tag-team/events';
import { seatOf, teamOf } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';

/** Only the conditions whose failure leaves a card idle; the others choose between two of its Actions. */
const UNMET: Partial<Record<Condition, string>> = {
  'after-partner': 'the last two cards entered weren’t both the Partner’s',
  'starting-card': 'it met no Starting Card',
  'opponent-attacks': 'the Opponent didn’t Attack',
  'no-attack': 'an opponent Attacked',
  'opponents-gain': 'the opponents gained no Power',
  'opponents-heal': 'the opponents didn’t heal',
};

function reason({ kind, place, when }: CardNote, { fighters }: View): string | undefined {
  const { name } = at(fighters, place);
  return {
    blocked: `${name}’s Attack blocked`,
    deflected: `${name}’s Attack deflected`,
    cancelled: 'cancelled',
    success: 'Success',
    unmet: when && UNMET[when],
    unpaid: `${name} had no Power to pay`,
    denied: 'its Heal was denied',
    'no-counter': 'the board lacks its counter',
  }[kind];
}

function reasonsFor(view: View, notes: readonly CardNote[], seat: number): string {
  const own = notes.filter(({ place }) => seatOf(place) === seat);
  return [...new Set(own.map((note) => reason(note, view)))].filter(Boolean).join(', ');
}

/** The card that a seat played last Turn, with its reasons. While the order is hidden, it goes unnamed. */
export function explainLastCard(view: View, seat: number): string[] {
  if (!view.hidesOrder) return explainCards(view, view.lastTurn?.cards, teamOf(seat));
  const reasons = reasonsFor(view, view.lastNotes, seat);
  return reasons ? [`Your card (${reasons}).`] : [];
}

/** "Tail Slash (The Dragon’s Attack blocked).", for each card played by one of these Fighters. */
export function explainCards(view: View, cards: CardTurn | undefined, places: readonly number[]): string[] {
  if (!cards) return [];
  return cards.plays
    .filter(({ place }) => places.includes(place))
    .map(({ place, card }) => {
      const reasons = reasonsFor(view, cards.notes, seatOf(place));
      return `${card.name}${reasons && ` (${reasons})`}.`;
    });
}
