import type { ComponentChildren, JSX } from 'preact';
import { SCHEMES, type Board, type Card } from '../../../../machines/tag-team';
import { count } from '../../../ui/words';
import { ActionIcon, SIGNS } from '../table/signs';
import type { Rule } from '../wording/board-text';
import { SCHEME_NAMES } from '../wording/card-actions';
import { actionSentence } from '../wording/card-text';

/** Sentences, each beside its icon. */
export function RuleList({ rules }: { rules: readonly Rule[] }): JSX.Element | null {
  if (rules.length === 0) return null;
  return (
    <ul class="grid grid-cols-1 gap-1.5 leading-tight">
      {rules.map(({ sign, text }, index) => (
        <li key={index} class="flex gap-2">
          <ActionIcon name={sign} class="mt-[0.1em] size-[1.1em] flex-none text-tint" />
          <span class="min-w-0">{text}</span>
        </li>
      ))}
    </ul>
  );
}

export function CardText({ card, board }: { card: Pick<Card, 'actions'>; board: Board }): JSX.Element {
  const rules = card.actions.map((action) => ({ sign: SIGNS[action.kind], text: actionSentence(action, board) }));
  return rules.length > 0 ? <RuleList rules={rules} /> : <p class="text-muted">This card has no Action.</p>;
}

interface DetailsProps {
  card: Pick<Card, 'name' | 'starting' | 'copies' | 'actions'>;
  board: Board;
  /** Stands beside the card's name. */
  children?: ComponentChildren;
}

/** A card in our own words, with its copies. */
export function CardDetails({ card, board, children }: DetailsProps): JSX.Element {
  const { name, starting, copies } = card;
  return (
    <article class="grid grid-cols-1 content-start gap-2 rounded-2xl border-[1.5px] border-tint bg-surface p-3">
      <div class="flex items-center gap-2">
        <h3 class="min-w-0 flex-1 text-xl leading-none font-bold text-tint">
          {name}
          <span class="mt-1 flex items-center gap-1 text-sm font-medium text-muted">
            {starting && <ActionIcon name="star" />}
            {starting
              ? copies > 1
                ? `Starting Card, and ${count(copies - 1, 'plain copy', 'plain copies')}`
                : 'Starting Card'
              : count(copies, 'copy', 'copies')}
          </span>
        </h3>
        {children}
      </div>
      <CardText card={card} board={board} />
    </article>
  );
}

/** The Schemes, for a board that plants them. */
export function SchemeDetails({ board }: { board: Board }): JSX.Element | null {
  if (!board.counters.some(({ countsSchemes }) => countsSchemes)) return null;
  return (
    <>
      {SCHEMES.map(({ id, copies, actions }) => (
        <CardDetails
          key={id}
          board={board}
          card={{ name: `Scheme: ${SCHEME_NAMES[id]}`, copies, starting: false, actions: [...actions] }}
        />
      ))}
    </>
  );
}

export function Folded({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details>
      <summary class="cursor-pointer py-3 text-lg font-bold text-tint">{title}</summary>
      <div class="grid grid-cols-1 gap-2">{children}</div>
    </details>
  );
}
