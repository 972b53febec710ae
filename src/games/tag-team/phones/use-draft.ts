import * as v from 'valibot';
import { Name } from '../../../../machines/kit/events';
import { sameJson } from '../../../../machines/kit/json';
import {
  afterSelections,
  Board,
  Deal,
  draftChart,
  mark,
  MOST_DEALT,
  printedBoard,
  Selection,
  viewDraft,
  type DraftState,
} from '../../../../machines/tag-team';
import { newId } from '../../../storage/rows';
import { useForm, useText } from '../../../ui/use-form';
import type { Phones } from '../../phones';
import { usePost } from '../../use-post';
import { useSecretChoice, type SecretChoice } from './use-secret-choice';

/** The host's deal, with those of its boards that aren't as printed. */
const Dealt = v.object({ id: Name, deal: Deal, boards: v.array(Board) });

const Marked = v.object({ step: v.string(), selection: Selection });

/** A draft in which each player selects on their own phone. Both phones fold the same chart. */
export interface SharedDraft {
  /** Undefined until the host has dealt. */
  readonly id: string | undefined;
  /** Undefined if the other phone has made a selection that the draft doesn't allow. */
  readonly state: DraftState | undefined;
  readonly boards: readonly Board[];
  /** The selection that is being made now, and the cards marked for it. */
  readonly choice: SecretChoice<Selection>;
  readonly marked: Selection;
  mark(this: void, id: string): void;
  endStudy(this: void): void;
  /** For the host alone. `giveUp` returns what undoes it. */
  deal(this: void, deal: Deal, boards: readonly Board[]): void;
  giveUp(this: void): () => void;
  discard(this: void): void;
}

export function useSharedDraft(key: string, phones: Phones | undefined): SharedDraft {
  const form = useForm(key, 'deal', Dealt);
  const dealt = phones?.isHost ? form.value : phones?.readHost('deal', Dealt);
  const id = dealt?.id ?? '';
  usePost(phones, 'deal', phones?.isHost ? dealt : undefined);

  const studied = useText(key, 'studied');
  const first = useSecretChoice({ key, phones }, 'first-pick', id, Selection);
  const second = useSecretChoice({ key, phones }, 'second-pick', id, Selection);
  const choice = first.opened ? second : first;

  let state = dealt ? draftChart.apply(draftChart.initial, dealt.deal) : draftChart.initial;
  if (state && studied.value === id) state = draftChart.apply(state, { type: 'end-study' }) ?? state;
  for (const { opened } of [first, second]) if (state && opened) state = afterSelections(state, opened);

  const marks = useForm(key, 'marked', Marked);
  const step = `${id} ${choice === first ? 1 : 2}`;
  const marked = marks.value?.step === step ? marks.value.selection : {};

  return {
    id: dealt?.id,
    state: choice.isBroken ? undefined : state,
    boards: dealt?.boards ?? [],
    choice,
    marked,
    mark: (card) => state && marks.set({ step, selection: mark(marked, card, viewDraft(state).discards) }),
    endStudy: () => studied.set(id),
    deal(deal, boards) {
      const ids = deal.deck.slice(0, MOST_DEALT).map((card) => card.id);
      const changed = boards.filter((board) => ids.includes(board.id) && !sameJson(board, printedBoard(board.id)));
      form.set({ id: newId(), deal, boards: changed });
    },
    giveUp() {
      form.discard();
      return () => dealt && form.set(dealt);
    },
    discard() {
      for (const each of [form, studied, marks]) each.discard();
      for (const each of [first, second]) each.withdraw();
    },
  };
}
