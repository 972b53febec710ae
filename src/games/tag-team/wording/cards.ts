import { at } from '../../../../machines/kit/lists';
import { PLACES, seatOf, type CardNote, type CardTurn, type Condition, type View } from '../../../../machines/tag-team';
import { SCHEME_NAMES } from './card-actions';
import { explain } from './explain';

/** Only the conditions whose failure leaves a card idle; the others choose between two of its Actions. */
const UNMET: Partial<Record<Condition, string>> = {
  'after-partner': 'the last two cards entered weren’t both the Partner’s',
  'starting-card': 'it met no Starting Card',
  'opponent-attacks': 'the Opponent didn’t Attack',
  'no-attack': 'an opponent Attacked',
  'opponents-gain': 'the opponents gained no Power',
  'opponents-heal': 'the opponents didn’t heal',
  attacked: 'no Attack came',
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
    'no-counter': 'the board lacks its counter or token',
    doubled: 'resolved twice',
    'no-scheme': `${name} had no Scheme planted`,
    'no-instant': 'its Instant bonus wasn’t entered, so correct that if it was missed',
  }[kind];
}

function reasonsFor(view: View, { notes, deeds, removed }: CardTurn, seat: number): string {
  const own = notes.filter(({ place }) => seatOf(place) === seat).map((note) => reason(note, view));
  const schemes = deeds?.[seat]?.flatMap(({ kind, piece = '' }) =>
    kind === 'unleash' ? `Scheme: ${SCHEME_NAMES[piece]}` : [],
  );
  return [...new Set(own), ...(schemes ?? []), removed && 'leaves the game'].filter(Boolean).join(', ');
}

/** "Tail Slash (The Dragon’s Attack blocked).", for each card played by one of these Fighters. */
export function explainCards(view: View, cards: CardTurn | undefined, places: readonly number[]): string[] {
  if (!cards) return [];
  return cards.plays
    .filter(({ place }) => places.includes(place))
    .map(({ place, card }) => {
      const reasons = reasonsFor(view, cards, seatOf(place));
      return `${card.name}${reasons && ` (${reasons})`}.`;
    });
}

/** The whole of the last Turn, for where there is room: who played what, and then what came of it. */
export function turnStory(view: View): string[] {
  const { fighters, lastTurn } = view;
  const played = PLACES.flatMap((place) =>
    explainCards(view, lastTurn?.cards, [place]).map((card) => `${at(fighters, place).name} played ${card}`),
  );
  return [...played, ...explain(view, lastTurn, PLACES)];
}
