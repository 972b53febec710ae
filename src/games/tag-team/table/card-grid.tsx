import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { Play as CardPlay } from '../../../../machines/tag-team/cards/card';
import { isAvailable, knowsAllCards } from '../../../../machines/tag-team/decks';
import { teamOf } from '../../../../machines/tag-team/teams';
import type { View } from '../../../../machines/tag-team/view';
import { hue } from '../../../ui/hue';
import { useOwnCards } from '../cards/own-cards';
import { CardSigns } from './card-signs';

interface Props {
  view: View;
  seat: number;
  /** Whether the player has asked for every card, and not only those that the rules expect. */
  all: boolean;
  onPick: (play: CardPlay) => void;
  onNew: (place: number) => void;
  onDirect: () => void;
}

const CELL = 'press min-h-11 min-w-0 overflow-hidden rounded-xl px-1 leading-none font-bold break-words';

/** The cards that a team can still reveal. Four rows of four hold any printed team and the two other keys. */
export function CardGrid({ view, seat, all, onPick, onNew, onDirect }: Props): JSX.Element {
  const [choosingFighter, chooseFighter] = useState(false);
  const [widened, widen] = useState(false);
  const own = useOwnCards() ?? [];
  const deck = at(view.decks, seat);
  const player = at(view.players, seat).name;
  const team = teamOf(seat).map((place) => at(view.fighters, place));
  const few = !all && !widened && deck.likely.length > 0 && deck.likely.length < deck.options.length;
  const homeMade = team
    .flatMap(({ place, board }) => own.filter(({ fighter }) => fighter === board.id).map((card) => ({ place, card })))
    .filter((play) => isAvailable(deck, play));
  const plays = few ? deck.likely : [...deck.options, ...homeMade].toSorted((a, b) => a.place - b.place);
  const unprinted = team.filter(({ board }) => !knowsAllCards([board]));

  const key = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class={`${CELL} bg-raised`} aria-label={`${player}: ${label}`} onClick={onClick}>
      {label}
    </button>
  );
  const newFor = ({ place, name }: (typeof team)[number]): JSX.Element =>
    key(`New card for ${name}`, () => {
      chooseFighter(false);
      onNew(place);
    });
  const tile = (play: CardPlay): JSX.Element => (
    <button
      key={play.card.id}
      type="button"
      class={`${CELL} bg-wash text-tint ${play.card.id === deck.card?.card.id ? 'ring-2 ring-ink ring-inset' : ''}`}
      style={hue(at(view.fighters, play.place).board.hue)}
      onClick={() => onPick(play)}
    >
      {play.card.name} <CardSigns actions={play.card.actions} />
    </button>
  );

  const cells = choosingFighter
    ? [...team.map(newFor), key('Back', () => chooseFighter(false))]
    : [
        ...unprinted.map(newFor),
        ...plays.map(tile),
        few && key('Other card', () => widen(true)),
        !few && unprinted.length < 2 && key('New card', () => chooseFighter(true)),
        key('By hand', onDirect),
      ].filter(Boolean);
  const columns = cells.length > 6 ? 'grid-cols-4 text-[0.8em]' : 'grid-cols-2 text-[1.15em]';
  return (
    <div class={`absolute inset-0 grid auto-rows-[minmax(44px,1fr)] gap-0.5 overflow-y-auto ${columns}`}>{cells}</div>
  );
}
