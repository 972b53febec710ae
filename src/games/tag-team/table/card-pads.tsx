import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import {
  hasPrintedCards,
  isPrinted,
  teamOf,
  type Play,
  type Play as CardPlay,
  type Proposal,
} from '../../../../machines/tag-team';
import { Key, KeyRow, type KeyProps } from '../../../table/keys';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import type { SeatProps } from './half-frame';
import { CardSigns, KeyIcon } from './signs';

const FACE =
  'flex min-w-20 flex-[3.4] flex-col items-center justify-center gap-0.5 rounded-xl px-2 text-[1.1em] leading-none font-bold';

interface PadProps extends SeatProps {
  revealed: Play;
  faceDown: boolean;
}

/** The card that the large button will play. */
export function CardPad({ play, seat, turn, opens, revealed, faceDown }: PadProps): JSX.Element {
  const player = at(play.view.players, seat).name;
  const { place, card } = revealed;
  const { phones } = play;
  const isOwn = !phones?.remoteSeats.includes(seat);
  const isSecret = isOwn && Boolean(phones && turn.named.secret);
  return (
    <KeyRow class="min-h-[3.9em]">
      <button
        type="button"
        class={`press ${FACE} ${faceDown ? 'bg-raised text-muted' : 'bg-wash text-tint'}`}
        aria-haspopup="dialog"
        onClick={() => opens.explain(seat, seat, 'next')}
      >
        <span class="flex max-w-full items-center gap-1 text-[0.65em] font-medium">
          <SeatMark seat={seat} class="size-[0.8em] flex-none" />
          <span class="truncate pb-px">{isSecret ? 'Named in secret' : `${player}’s next card`}</span>
        </span>
        <span data-testid="card" class="line-clamp-2 max-w-full pb-0.5 break-words">
          {faceDown ? 'Face down' : card.name} {!faceDown && <CardSigns actions={card.actions} />}
        </span>
        {faceDown && <span class="text-[0.65em] font-medium">Tap to peek</span>}
      </button>
      {isSecret && (
        <Key
          caption="Take back"
          aria-label={`${player}: take back the card`}
          onClick={() => turn.named.takeBack() && turn.switchMode(seat, 'grid')}
        >
          <Undo2 class="size-[1em]" />
        </Key>
      )}
      {!isPrinted(card) && !faceDown && isOwn && !isSecret && (
        <Key caption="Edit" aria-label={`Edit ${card.name}`} onClick={() => opens.card(place, card.id)}>
          <KeyIcon name="more" />
        </Key>
      )}
      {(isOwn || phones?.mayEnterFor(seat)) && (
        <span class="flex min-w-16 flex-[1.5]">
          <Key caption="Other card" aria-label={`${player}: other card`} onClick={() => turn.switchMode(seat, 'grid')}>
            <KeyIcon name="cards" />
          </Key>
        </span>
      )}
      {isOwn && (
        <>
          <Key
            caption="Adjust"
            aria-label={`${player}: adjust this Turn`}
            onClick={() => turn.switchMode(seat, 'adjust')}
          >
            ±
          </Key>
          <Key caption="By hand" aria-label={`${player}: enter by hand`} onClick={() => turn.switchInputMode('direct')}>
            <KeyIcon name="keys" />
          </Key>
        </>
      )}
    </KeyRow>
  );
}

interface GridProps extends SeatProps {
  proposal: Proposal;
  /** Whether the card that the app expects is left unmarked. */
  faceDown: boolean;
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
export function CardGrid({ play, seat, turn, opens, proposal, faceDown }: GridProps): JSX.Element {
  const { view } = play;
  const [page, turnTo] = useState<'unplayed' | 'played' | 'fighters' | 'more'>('unplayed');
  const player = at(view.players, seat).name;
  const team = teamOf(seat).map((place) => at(view.fighters, place));
  // A mis-pick earlier in the Round may have used up the card that is on the table now, so `played` is offered too.
  const { card: revealed, unplayed, played, startingOnly } = proposal;
  const few = turn.modeOf(seat) !== 'grid' && startingOnly && unplayed.some(({ card }) => !card.starting);
  const plays = unplayed.filter(({ card }) => !few || card.starting);
  const unprinted = team.filter(({ board }) => !hasPrintedCards(board.id));

  function pick(picked: CardPlay): void {
    if (play.phones || faceDown || picked.card.id !== revealed?.card.id) turn.name(picked);
    else turn.switchMode(seat);
  }

  const key = (label: string, onClick: () => void): JSX.Element => (
    <Cell key={label} aria-label={`${player}: ${label}`} onClick={onClick}>
      {label}
    </Cell>
  );
  const newFor = ({ place, board }: (typeof team)[number]): JSX.Element =>
    key(`New card for ${board.name}`, () => {
      turnTo('unplayed');
      opens.card(place);
    });
  const tile = (offer: CardPlay): JSX.Element => (
    <Cell
      key={offer.card.id}
      look="tinted"
      class={!faceDown && offer.card.id === revealed?.card.id ? 'outlined' : ''}
      style={hue(at(view.fighters, offer.place).board.hue)}
      onClick={() => pick(offer)}
    >
      <span class={LONG_WORD.test(offer.card.name) ? 'text-[0.88em]' : ''}>{offer.card.name}</span>{' '}
      <span class={offer.card.name.length > LONG_NAME ? '[@media(max-height:44rem)]:hidden' : ''}>
        <CardSigns actions={offer.card.actions} />
      </span>
    </Cell>
  );

  const others = [
    few && key('Other card', () => turn.switchMode(seat, 'grid')),
    !few && played.length > 0 && key('Already played', () => turnTo('played')),
    !few && unprinted.length < 2 && key('New card', () => turnTo('fighters')),
    key('By hand', () => turn.switchInputMode('direct')),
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
