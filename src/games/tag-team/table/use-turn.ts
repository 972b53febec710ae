import * as v from 'valibot';
import { Whole } from '../../../../machines/kit/events';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Card } from '../../../../machines/tag-team/cards/card';
import type { Refusal } from '../../../../machines/tag-team/decide';
import { Targets, type Entry } from '../../../../machines/tag-team/events';
import type { Rulings } from '../../../../machines/tag-team/turn/hp-loss';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';

/** What a player has switched on in their half. */
const Mode = v.picklist(['late', 'adjust', 'grid']);
export type Mode = v.InferOutput<typeof Mode>;

/** The modes by seat, and the seats that have put off choosing a track. They lapse with the Turn, or with a change of entry. */
const Modes = v.object({ turn: v.string(), modes: v.array(v.nullable(Mode)), later: v.array(Whole) });

/** A Turn that the large button has begun to resolve, and the answers so far. It lapses with any other entry. */
const Resolving = v.object({ head: Whole, targets: Targets });

type Question = Extract<Refusal, { code: 'target-needed' | 'ruling-needed' }>;

/** The parts of a Turn that aren't in the log yet. They are saved forms, so a reload finds them as they were. */
export interface Turn {
  /** What the Turn waits to hear before it can resolve. */
  readonly question: Question | undefined;
  modeOf(seat: number): Mode | undefined;
  switchMode(seat: number, mode?: Mode): void;
  switchEntry(entry: Entry): void;
  isPutOff(seat: number): boolean;
  putOff(seat: number): void;
  /** The large button. While a target is asked for, it takes the opposing Active Fighter. */
  advance(this: void): void;
  aim(seat: number, place: number): void;
  /** False if the ruling was refused. */
  rule(this: void, rulings: Rulings): boolean;
  cancel(this: void): void;
}

export function useTurn(play: Play<TagTeam>, own: Card[], onKnowledge: (place: number) => void): Turn {
  const { clock, entry } = play.view;
  const switches = useForm(play.key, 'modes', Modes);
  const turn = [clock.round, clock.turn, entry].join();
  const switched = switches.value?.turn === turn ? switches.value : { turn, modes: [null, null], later: [] };
  const { modes, later }: v.InferOutput<typeof Modes> = switched;

  const resolving = useForm(play.key, 'resolving', Resolving);
  const answered = resolving.value?.head === play.head ? resolving.value.targets : undefined;
  const targets = answered ?? [null, null];
  const question = answered && questionAfter(answered);

  function questionAfter(answers: Targets): Question | undefined {
    const decided = play.preview({ type: 'advance', targets: answers, own });
    if (decided.ok) return undefined;
    const { error } = decided;
    return error.code === 'target-needed' || error.code === 'ruling-needed' ? error : undefined;
  }

  function resolve(answers: Targets, head = play.head): void {
    if (questionAfter(answers)) return resolving.set({ head, targets: answers });
    resolving.discard();
    const taken = play.submit({ type: 'advance', targets: answers, own });
    if (!taken.ok) return;
    switches.discard();
    const place = taken.value.type === 'turn' ? taken.value.cards?.knowledge[0] : undefined;
    if (place !== undefined) onKnowledge(place);
  }

  return {
    question,
    modeOf: (seat) => modes[seat] ?? undefined,
    switchMode(seat, mode) {
      if (modes[seat] !== (mode ?? null)) switches.set({ ...switched, modes: modes.with(seat, mode ?? null) });
    },
    isPutOff: (seat) => later.includes(seat),
    putOff: (seat) => switches.set({ ...switched, later: [...later, seat] }),
    switchEntry(next) {
      switches.discard();
      play.submit({ type: 'entry', entry: next });
    },
    advance: () => resolve(question?.code === 'target-needed' ? targets.with(question.seat, question.active) : targets),
    aim: (seat, place) => resolve(targets.with(seat, place)),
    rule(rulings) {
      const taken = play.submit({ type: 'ruling', rulings }).ok;
      // The ruling is one more entry, and the Turn's other answers outlast it.
      if (taken) resolve(targets, play.head + 1);
      return taken;
    },
    cancel: resolving.discard,
  };
}
