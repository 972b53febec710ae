import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import {
  teamOf,
  type Board,
  type Play as CardPlay,
  type Proposal,
  type TagTeam,
  type View,
} from '../../../../machines/tag-team';
import { settings } from '../../../records/settings';
import { Pane } from '../../../table/pane';
import { hue } from '../../../ui/hue';
import type { Play } from '../../game';
import { Emblem } from '../emblem';
import { CardText, RuleList } from '../library/explanations';
import { boardRules } from '../wording/board-text';

interface Props {
  play: Play<TagTeam>;
  offers: readonly (Proposal | undefined)[];
  near: number;
  upsideDown: boolean;
}

/** The seat's next card, if its half of the table shows it face up. */
function faceUp({ step, entry, decks }: View, seat: number, offer: Proposal | undefined): CardPlay | undefined {
  const isHidden = step !== 'fight' || entry !== 'cards' || (settings.value.faceDown && !decks[seat]?.picked);
  return isHidden ? undefined : (offer?.card ?? undefined);
}

function BoardRules({ board }: { board: Board }): JSX.Element {
  const rules = boardRules(board);
  return (
    <div class="grid grid-cols-1 gap-1" style={hue(board.hue)}>
      <h3 class="flex items-center gap-2 text-lg leading-tight font-bold text-tint">
        <Emblem board={board} class="size-6" /> {board.name}
      </h3>
      {rules.length > 0 ? <RuleList rules={rules} /> : <p class="text-muted">This board has no rule of its own.</p>}
    </div>
  );
}

function TeamPane({ play: { view }, offers, seat, turned }: Props & { seat: number; turned?: boolean }): JSX.Element {
  const next = faceUp(view, seat, offers[seat]);
  const boardAt = (place: number): Board => at(view.fighters, place).board;
  return (
    <Pane title={`${at(view.players, seat).name}’s Fighters`} class={turned ? 'rotate-180' : ''}>
      {next && (
        <div class="grid grid-cols-1 gap-1 rounded-xl bg-wash p-2.5" style={hue(boardAt(next.place).hue)}>
          <h3 class="text-lg leading-tight font-bold text-tint">Next card: {next.card.name}</h3>
          <CardText card={next.card} board={boardAt(next.place)} />
        </div>
      )}
      {teamOf(seat).map((place) => (
        <BoardRules key={place} board={boardAt(place)} />
      ))}
    </Pane>
  );
}

/** Each player's next card and boards in words, facing them, with the log between. */
export function Panes(props: Props): JSX.Element {
  const { play, near, upsideDown } = props;
  return (
    <div class="pane-column py-1.5!">
      <TeamPane {...props} seat={1 - near} turned={upsideDown} />
      {play.logPane()}
      <TeamPane {...props} seat={near} />
    </div>
  );
}
