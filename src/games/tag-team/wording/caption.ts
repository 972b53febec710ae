import { teamOf, type View } from '../../../../machines/tag-team';
import type { Mode } from '../table/use-turn';
import { actionWords } from './actions';
import { explain } from './explain';

/** What is about to happen to a team, or failing that what the last Turn did to it. */
export function caption(view: View, seat: number, mode?: Mode): { text: string; pending: boolean } {
  const team = teamOf(seat);
  const cards = view.entry === 'cards';
  // The cards will change what hand-entered Actions come to, so those are only listed.
  const previewed = cards ? [] : explain(view, view.preview, team);
  const entered = view.pending
    .filter(({ target }) => team.includes(target))
    .map((action) => `${actionWords(action, view)}.`);
  const coming = previewed.length > 0 ? previewed : entered;
  if (coming.length > 0) return { text: `${cards ? 'Added to the cards: ' : ''}${coming.join(' ')}`, pending: true };
  if (mode === 'late') return { text: 'What you tap now comes after a THEN, or strikes back.', pending: true };
  // The pad looks the same as in entry by hand, so warn the player not to enter the card's own Actions again.
  if (cards && mode === 'adjust') return { text: 'Both cards still resolve. Add only extras.', pending: true };
  const past = explain(view, view.lastTurn, team).join(' ');
  if (view.lastTurn) return { text: `Last Turn: ${past || 'no change.'}`, pending: false };
  const cardHint =
    mode === 'grid' ? 'Reveal your top card, then tap it here.' : 'Not the card you revealed? Tap Other card.';
  const hint = cards ? cardHint : 'Tap your Fighter, then what happens to them.';
  return { text: view.step === 'fight' ? hint : '', pending: false };
}
