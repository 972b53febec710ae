import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  hasPrintedCards,
  teamOf,
  type Play as CardPlay,
  type Proposal,
  type View,
} from '../../../../machines/tag-team';
import { Key, type KeyProps } from '../../../table/keys';
import { hue } from '../../../ui/hue';
import { CardSigns } from './signs';

interface Props {
  view: View;
  seat: number;
  proposal: Proposal;
  /** Whether the player has asked for every card, and not only those that the rules expect. */
  all: boolean;
  /** Whether to mark the card that the app expects. */
  marks: boolean;
  onAll: () => void;
  onPick: (play: CardPlay) => void;
  onNew: (place: number) => void;
  onDirect: () => void;
}

/** A key whose whole face is words, which wrap. */
function Cell({ children, class: extra = '', ...key }: KeyProps): JSX.Element {
  const words = <span class="block text-[0.95em] leading-none tracking-[inherit] break-words">{children}</span>;
  return <Key class={`min-w-0! overflow-hidden px-1 ${extra}`} caption={words} {...key} />;
}

/** Past this many characters, a name fills a cell of a small phone's grid and leaves no room for signs. */
const LONG_NAME = 21;
/** A word this long is set smaller, so that it stays whole. */
const LONG_WORD = /\S{12}/;

/** The cards that a team can still reveal. Four rows of four hold any printed team's, and at least one more key. */
export function CardGrid({ view, seat, proposal, all, marks, onAll, onPick, onNew, onDirect }: Props): JSX.Element {
  const [page, turnTo] = useState<'unplayed' | 'played' | 'fighters' | 'more'>('unplayed');
  const player = at(view.players, seat).name;
  const team = teamOf(seat).map((place) => at(view.fighters, place));
  // A mis-pick earlier in the Round may have used up the card that is on the table now, so `played` is offered too.
  const { card: revealed, unplayed, played, startingOnly } = proposal;
  const few = !all && startingOnly && unplayed.some(({ card }) => !card.starting);
  const plays = unplayed.filter(({ card }) => !few || card.starting);
  const unprinted = team.filter(({ board }) => !hasPrintedCards(board.id));

  const key = (label: string, onClick: () => void): JSX.Element => (
    <Cell key={label} aria-label={`${player}: ${label}`} onClick={onClick}>
      {label}
    </Cell>
  );
  const newFor = ({ place, board }: (typeof team)[number]): JSX.Element =>
    key(`New card for ${board.name}`, () => {
      turnTo('unplayed');
      onNew(place);
    });
  const tile = (play: CardPlay): JSX.Element => (
    <Cell
      key={play.card.id}
      look="tinted"
      class={marks && play.card.id === revealed?.card.id ? 'outlined' : ''}
      style={hue(at(view.fighters, play.place).board.hue)}
      onClick={() => onPick(play)}
    >
      <span class={LONG_WORD.test(play.card.name) ? 'text-[0.88em]' : ''}>{play.card.name}</span>{' '}
      <span class={play.card.name.length > LONG_NAME ? '[@media(max-height:44rem)]:hidden' : ''}>
        <CardSigns actions={play.card.actions} />
      </span>
    </Cell>
  );

  const others = [
    few && key('Other card', onAll),
    !few && played.length > 0 && key('Already played', () => turnTo('played')),
    !few && unprinted.length < 2 && key('New card', () => turnTo('fighters')),
    key('By hand', onDirect),
  ].filter((cell) => cell !== false);
  const aside = { fighters: team.map(newFor), played: played.map(tile), more: others, unplayed: undefined }[page];
  const cards = [...unprinted.map(newFor), ...plays.map(tile)];
  const fits = cards.length + others.length <= 16;
  const cells = aside
    ? [...aside, key('Back', () => turnTo('unplayed'))]
    : [...cards, ...(fits ? others : [key('More', () => turnTo('more'))])];
  const columns =
    cells.length > 6
      ? 'grid-cols-[repeat(auto-fill,minmax(max(4.5rem,22%),1fr))] text-[max(0.8em,1.6vw)] tracking-tight'
      : `grid-cols-2 text-[1.15em] ${few && cells.length === 4 ? 'grid-rows-[2fr]' : ''}`;
  return (
    <div class={`absolute inset-0 grid auto-rows-[minmax(2.75rem,1fr)] gap-0.5 overflow-y-auto ${columns}`}>
      {cells}
    </div>
  );
}
