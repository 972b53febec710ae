import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { Whole } from '../../../../machines/kit/events';
import { Answers, type TagTeam } from '../../../../machines/tag-team';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { usePost } from '../../use-post';

/**
 * On one phone, any other entry discards the answers, so they hold only for one `head`. On two, they hold for as long as
 * the `turn` and its cards are the same. Each answer is written with the earlier ones, so the highest `count` has them all.
 */
const Resolving = v.object({
  head: Whole,
  turn: v.optional(v.string()),
  count: v.optional(Whole, 0),
  cancelled: v.optional(v.boolean()),
  ...Answers.entries,
});

/** A Turn that the large button has begun to resolve, on this phone or the other. */
interface Resolution {
  /** The answers so far, or undefined if no Turn is being resolved. */
  readonly answers: Answers | undefined;
  /** Whether this phone took it up last. */
  readonly isHere: boolean;
  set(this: void, answers: Answers, head: number): void;
  cancel(this: void): void;
}

export function useAnswers({ key, head, view, phones }: Play<TagTeam>): Resolution {
  const form = useForm(key, 'resolving', Resolving);
  const turn = phones
    ? [view.clock.round, view.clock.turn, view.entry, ...view.decks.map(({ picked }) => picked?.card.id)].join()
    : undefined;
  const holds = (each: typeof form.value): each is NonNullable<typeof each> =>
    each !== undefined && (turn === undefined ? each.head === head : each.turn === turn);
  const [latest] = [form.value, ...(phones?.remoteSeats.map((seat) => phones.read(seat, 'resolving', Resolving)) ?? [])]
    .filter(holds)
    .toSorted((a, b) => b.count - a.count);
  const count = (latest?.count ?? 0) + 1;

  usePost(phones, 'resolving', form.value);
  // Otherwise an Undo of the Turn would bring its questions back.
  const isPast = turn !== undefined && form.value !== undefined && !holds(form.value);
  useEffect(() => (isPast ? form.discard() : undefined), [isPast]);

  return {
    answers: latest && !latest.cancelled ? v.parse(Answers, latest) : undefined,
    isHere: latest === form.value,
    set: (answers, at) => form.set({ head: at, turn, count, ...answers }),
    cancel: () => (turn !== undefined && latest ? form.set({ head, turn, count, cancelled: true }) : form.discard()),
  };
}
