import { teamOf, type Owed, type View } from '../../../../machines/tag-team';
import type { Help } from '../../../table/phase-bar';
import { count } from '../../../ui/words';
import type { Mode } from '../table/use-turn';
import { actionWords } from './actions';
import { explain } from './explain';

const ENDINGS = {
  setup: 'Setup',
  ko: 'Knocked Out',
  doubleKo: 'Double KO',
  depleted: 'Depleted Build Deck',
  declared: 'Result declared',
  abandoned: 'Abandoned',
};

export function phase({ step, clock }: View): string {
  if (step === 'fight') return `Round ${clock.round} · Turn ${clock.turn} of ${clock.turns}`;
  return `Round ${clock.round} · ${step === 'build' ? 'Build step' : ENDINGS[step]}`;
}

export function nextStep({ step, clock, isLastTurn, fighters, pending, entry }: View): string {
  if (step === 'build') return `Start Round ${clock.round + 1}`;
  if (entry === 'cards') return isLastTurn ? 'Resolve, then Build' : 'Resolve Turn';
  if (fighters.some(({ preview }) => preview.out)) return 'Finish with a KO';
  if (pending.length > 0) return isLastTurn ? 'Apply, then Build' : 'Apply Turn';
  return isLastTurn ? 'On to Build' : 'Next Turn';
}

const OWED: Record<Owed['code'], string> = {
  'trees-needed': 'Answer for the Trees first',
  'track-needed': 'Choose a track first',
  'side-needed': 'Toss the token first',
};

export function reminder({ step, clock, pending, owed, entry }: View): string {
  if (owed[0]) return OWED[owed[0].code];
  if (step === 'build') return `Next Round has ${count(clock.nextTurns, 'Turn')}`;
  if (entry === 'cards' && pending.length > 0) return `${count(pending.length, 'Action')} added to the cards`;
  return pending.length > 0 ? `${count(pending.length, 'Action')} to apply at once` : 'Reveal your top cards';
}

function helpOnOwnPhone({ step, entry }: View): string | undefined {
  if (step === 'build')
    return 'Draw three Build cards and secretly slip one into your Fight Deck, without reordering it. The other two go under the Build Deck. If the card that you added has an Instant bonus, tap it; it shows once you have both added a card. The Round starts when you are both done.';
  if (entry === 'cards')
    return 'Name your top card: pick it, or tap the large button if your half already shows it. It stays on your phone until you have both named one, and until then you can change it or take it back. The large button resolves both cards. It doesn’t wait for a player whose deck has only one card that can come next.';
  return undefined;
}

/** `isOwnPhone`: the other player has a phone of their own. */
export function help(view: View, isOwnPhone = false): Help {
  const { step, entry } = view;
  const text = isOwnPhone ? helpOnOwnPhone(view) : undefined;
  if (text) return { section: step === 'build' ? 'Build! Step' : 'Fight! Step', text };
  if (step === 'build') {
    return {
      section: 'Build! Step',
      text: 'Each player draws three Build cards and secretly slips one into their Fight Deck, without reordering it. The other two go under the Build Deck. If the card that you added has an Instant bonus, say so and tap it. The large button starts the Round. Once you have revealed your top cards, New card first and Resolve Turn 1 each save a tap.',
    };
  }
  return {
    section: 'Fight! Step',
    text:
      entry === 'cards'
        ? 'Reveal your cards. If your half shows a different one, tap Other card and pick yours. The large button then resolves both at once, and shows what each did. Tap a card or a Fighter to have it explained. Adjust adds an Action to the cards’ own, and By hand does without them.'
        : 'Reveal your cards, tap one of your Fighters, then tap what happens to them. Leave out anything Blocked or Cancelled. Nothing moves until you end the Turn, when it all happens at once. Switch on After THEN for whatever follows that word on a card, or strikes back.',
  };
}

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
