import { at } from '../../../../machines/kit/lists';
import {
  faceName,
  PLACES,
  seatOf,
  type CardNote,
  type CardTurn,
  type Condition,
  type Deed,
  type Fighter,
  type Note,
  type PlayedTurn,
  type View,
} from '../../../../machines/tag-team';
import { listed, signed } from '../../../ui/words';
import { actionWords } from './actions';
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
  'no-track-left': 'ignored with every track spent',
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

function reason({ kind, place, when }: CardNote, { fighters }: View, deeds: readonly Deed[]): string | undefined {
  const hasUnleashed = deeds.some((deed) => deed.kind === 'unleash');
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
    'no-scheme': `${name} had no ${hasUnleashed ? 'more Schemes' : 'Scheme'} planted`,
    'no-instant': 'its Instant bonus wasn’t announced, which the match log can still do',
    turned: 'its turned half',
  }[kind];
}

const LOSSES: Partial<Record<Deed['kind'], string>> = { attack: 'hits', damage: 'deals' };

/** What a deed adds to its card's name: its Scheme, a turned card, or losses that differ from target to target. */
function deedWords({ kind, piece = '', targets, amounts = [] }: Deed, { fighters }: View): string | undefined {
  if (kind === 'unleash') return `Scheme: ${SCHEME_NAMES[piece]}`;
  if (kind === 'turn-card') return 'the card is turned for good';
  if (!LOSSES[kind] || new Set(amounts.map(({ amount }) => amount)).size < 2) return undefined;
  const each = amounts.map(({ amount }, index) => {
    const { name } = at(fighters, at(targets, index));
    return kind === 'attack' ? `${name} for ${amount}` : `${amount} to ${name}`;
  });
  return `${LOSSES[kind]} ${listed(each)}`;
}

function reasonsFor(view: View, { notes, deeds, removed }: CardTurn, seat: number): string {
  const own = notes
    .filter(({ place, icon }) => seatOf(place) === seat && !icon)
    .map((note) => reason(note, view, deeds?.[seat] ?? []));
  const done = (deeds?.[seat] ?? []).filter(({ iconOf }) => iconOf === undefined).map((deed) => deedWords(deed, view));
  return [...new Set(own), ...done, removed && 'leaves the game'].filter(Boolean).join(', ');
}

/** "An icon on Milady’s track Unleashed a Scheme (Poison).", for each of these Fighters whose marker reached one. */
export function explainIcons(view: View, cards: CardTurn | undefined, places: readonly number[]): string[] {
  return places.flatMap((place) => {
    const schemes = (cards?.deeds ?? [])
      .flat()
      .flatMap(({ kind, iconOf, piece = '' }) => (kind === 'unleash' && iconOf === place && SCHEME_NAMES[piece]) || []);
    const notes = (cards?.notes ?? []).filter((note) => note.icon && note.place === place);
    const deeds = cards?.deeds?.[seatOf(place)] ?? [];
    const parts = [...schemes, ...new Set(notes.map((note) => reason(note, view, deeds)))];
    const what = schemes.length > 1 ? `${schemes.length} Schemes` : schemes.length > 0 ? 'a Scheme' : 'nothing';
    const { name } = at(view.fighters, place);
    return parts.length > 0 ? `An icon on ${name}’s track Unleashed ${what} (${parts.join('; ')}).` : [];
  });
}

/** What happened in a Turn with cards that neither card did: icons' Schemes, and the Actions that the players added. */
export function explainExtras(view: View, cards: CardTurn | undefined): string[] {
  const added = (cards?.added ?? []).map((action) => actionWords(action, view));
  return [...explainIcons(view, cards, PLACES), ...(added.length > 0 ? [`Added by hand: ${added.join('; ')}.`] : [])];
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
  return [...played, ...explainExtras(view, lastTurn?.cards), ...explain(view, lastTurn, PLACES)];
}
