import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Play, View } from '../../../../machines/tag-team';
import { hue } from '../../../ui/hue';
import { Sheet } from '../../../ui/sheet';
import { Emblem } from '../emblem';
import { CardText, Folded, RuleList } from '../library/explanations';
import { LEGEND, PROVENANCE, tokenRule } from '../wording/board-text';
import { turnStory, unbroken } from '../wording/explain';

interface Props {
  view: View;
  seat: number;
  /** The seat's next card. Without it, the one that it has just played is explained, with what came of the Turn. */
  next: Play | null | undefined;
  onClose: () => void;
}

export function CardSheet({ view, seat, next, onClose }: Props): JSX.Element | null {
  const { lastTurn } = view;
  const shown = next ?? lastTurn?.cards?.plays[seat];
  if (!shown) return null;
  const { place, card } = shown;
  const { board, turnedCards } = at(view.fighters, place);
  const tokens = board.tokens.filter(({ id }) =>
    card.actions.some(({ token, test }) => token === id || test?.piece === id),
  );
  const happened = next ? [] : turnStory(view);
  return (
    <div class="contents" style={hue(board.hue)}>
      <Sheet title={card.name} icon={<Emblem board={board} class="size-8 text-tint" />} onClose={onClose}>
        <p class="-mt-2 text-muted">
          {board.name}’s card{turnedCards.includes(card.id) && ', which has been turned'}
        </p>
        <div class="grid grid-cols-1 gap-3 text-lg">
          <CardText card={card} board={board} />
        </div>
        <RuleList rules={tokens.map(tokenRule)} />
        {happened.length > 0 && (
          <section class="grid grid-cols-1 gap-1 rounded-xl bg-wash p-3 leading-tight">
            <h3 class="eyebrow text-tint">What happened</h3>
            {happened.map((sentence, index) => (
              <p key={index}>{unbroken(sentence)}</p>
            ))}
          </section>
        )}
        <Folded title="Legend">
          <RuleList rules={LEGEND} />
        </Folded>
      </Sheet>
    </div>
  );
}

export function LegendSheet({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Sheet title="Legend" onClose={onClose}>
      <p class="leading-tight">
        After a Turn, each card shows what it did, beside the shape of its player’s seat. A red icon with a stroke
        through it was stopped, and ×2 means two targets. Each figure is what its target took, after any struck-out
        figure that the Action was worth. A signed figure on a Fighter is what the Turn added or took.
      </p>
      <RuleList rules={LEGEND} />
      <p class="leading-tight text-muted">{PROVENANCE}</p>
    </Sheet>
  );
}
