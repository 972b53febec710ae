import { at } from '../../../../machines/kit/lists';
import {
  faceName,
  PLACES,
  seatOf,
  type CardNote,
  type CardTurn,
  type Condition,
  type Fighter,
  type Note,
  type PlayedTurn,
  type View,
} from '../../../../machines/tag-team';
import { signed } from '../../../ui/words';
import { SCHEME_NAMES } from './card-actions';

/** With a real minus sign. */
export function figure(value: number): string {
  return value < 0 ? signed(value) : String(value);
}

/** Keeps "8 → 5" on one line. */
export function unbroken(text: string): string {
  return text.replaceAll(' → ', '\u00a0→\u00a0');
}

const PLAIN_NOTES = {
  stop: 'held by a Stop',
  maximum: 'held at the maximum',
  immune: 'immune',
  ignored: 'ignored with no Health track',
  'passed-on': 'passed to the Partner',
  unhealed: 'but can’t be healed',
  refilled: 'set to the maximum',
  sheltered: 'all other HP loss void',
  spent: 'the track is spent',
  'scheme-due': 'a Scheme triggers',
  'knocked-out': 'felled by a card',
};

function noteWords(note: Note, newFace: string): string {
  switch (note.kind) {
    case 'flipped':
      return `flips to ${newFace}`;
    case 'returned':
      return `returns to ${figure(note.amount)}`;
    case 'icon-power':
      return `an icon gives ${signed(note.amount)} Power`;
    case 'icon-partner-power':
      return `an icon gives the Partner ${signed(note.amount)} Power`;
    case 'protected':
      return `${note.amount} prevented by ${note.name}`;
    case 'pushed':
      return `pushed down by the ${note.name}`;
    case 'turned':
      return `the ${note.name} turns over`;
    case 'shielded':
      return `the ${note.name} takes the Attack`;
    case 'reminder':
      return note.name;
    case 'fatal-token':
      return `loses to the ${note.name} tokens`;
    default:
      return PLAIN_NOTES[note.kind];
  }
}

/** "Power 2 → 3", for every figure but HP that differs for the Fighter at `place`. */
export function changes(view: View, before: readonly Fighter[], after: readonly Fighter[], place: number): string[] {
  const change = (name: string, read: (fighters: readonly Fighter[]) => number): string[] =>
    read(before) === read(after) ? [] : [`${name} ${read(before)} → ${read(after)}`];
  return [
    ...change('Power', (all) => at(all, place).power),
    ...at(view.fighters, place).counters.flatMap(({ name, index }) =>
      change(name, (all) => at(at(all, place).counters, index)),
    ),
    ...at(view.fighters, place).tokens.flatMap(({ name, owner, index }) =>
      change(name, (all) => at(at(at(all, owner).tokens, index).held, place)),
    ),
  ];
}

function explainFighter(view: View, turn: PlayedTurn, place: number): string[] {
  const { board } = at(view.fighters, place);
  const before = at(turn.before, place);
  const after = at(turn.fighters, place);
  const { hit, damage, healed, notes, out } = at(turn.reports, place);
  const parts = [
    hit > 0 && `hit ${hit}`,
    damage > 0 && `${damage} Direct Damage`,
    healed > 0 && `healed ${healed}`,
    ...notes.map((note) => noteWords(note, faceName(board, after.face))),
    ...changes(view, turn.before, turn.fighters, place),
    out && 'Knocked Out',
  ].filter(Boolean);
  const movement = before.hp === after.hp ? '' : ` ${figure(before.hp)} → ${figure(after.hp)}`;
  return parts.length > 0 ? [`${faceName(board, before.face)}${movement}: ${parts.join(', ')}.`] : [];
}

/** "Merlin 8 → 7: hit 5, healed 2, held by a Stop.", for each of these Fighters that the Turn touched. */
export function explain(view: View, turn: PlayedTurn | null, places: readonly number[]): string[] {
  return turn ? places.flatMap((place) => explainFighter(view, turn, place)) : [];
}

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
