import * as v from 'valibot';
import {
  bySeat,
  cardsInUse,
  proposals,
  seatOf,
  type Answers,
  type Card,
  type InputMode,
  type Play as CardPlay,
  type Proposal,
  type Refusal,
  type Rulings,
  type TagTeam,
} from '../../../../machines/tag-team';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { useAnswers } from '../phones/use-answers';
import { useNamedCard, type NamedCard } from '../phones/use-named-card';

/** What a player has switched on in their half. */
const Mode = v.picklist(['late', 'adjust', 'grid']);
export type Mode = v.InferOutput<typeof Mode>;

/** The modes by seat. They are reset at the next Turn, or when the input mode changes. */
const Modes = v.object({ turn: v.string(), modes: v.array(v.nullable(Mode)) });

const QUESTIONS = ['target-needed', 'scheme-needed', 'star-needed', 'order-needed', 'ruling-needed'] as const;
type Question = Extract<Refusal, { code: (typeof QUESTIONS)[number] }>;

export function isQuestion(refusal: Refusal): refusal is Question {
  return QUESTIONS.some((code) => code === refusal.code);
}

/** The parts of a Turn that aren't in the log yet. They are saved forms, so a reload finds them as they were. */
export interface Turn {
  /** The question that must be answered before the Turn can resolve. */
  readonly question: Question | undefined;
  readonly answers: Answers;
  /** By seat. This phone's own has the card that it has named, though that is still secret. */
  readonly offers: readonly Proposal[];
  readonly named: NamedCard;
  /** Names the card that a seat has revealed, or in the Build step the one that it has added. */
  name(card: CardPlay): void;
  modeOf(seat: number): Mode | undefined;
  switchMode(seat: number, mode?: Mode): void;
  switchInputMode(entry: InputMode): void;
  /** Ends the Build step, with one seat's grid open. */
  startWithGrid(seat: number): void;
  /** Ends the Build step, and resolves the cards that the last Round began with. */
  startAndResolve(this: void): void;
  /** The large button. While a target is asked for, it takes the opposing Active Fighter. */
  advance(this: void): void;
  answer(this: void, answers: Answers): void;
  /** False if the ruling was refused. */
  rule(this: void, rulings: Rulings): boolean;
  cancel(this: void): void;
}

export function useTurn(play: Play<TagTeam>, library: Card[], onKnowledge: (place: number) => void): Turn {
  const { view, phones } = play;
  const { clock, entry } = view;
  const own = cardsInUse(view, library, phones?.remoteSeats ?? []);
  const switches = useForm(play.key, 'modes', Modes);
  const nameOf = (round: number, number: number): string => [round, number, entry].join();
  const turn = nameOf(clock.round, clock.turn);
  const switched = switches.value?.turn === turn ? switches.value : { turn, modes: [null, null] };
  const { modes }: v.InferOutput<typeof Modes> = switched;

  const isChoosing = entry === 'cards' && Boolean(modes[phones?.seat ?? -1]);
  const named = useNamedCard(play, own, isChoosing, (seat) => switchMode(seat, 'grid'));
  const offers = proposals(view, own).map((offer, seat) =>
    named.secret && seat === phones?.seat ? { ...offer, card: named.secret } : offer,
  );

  const resolving = useAnswers(play);
  const said = resolving.answers ?? {};
  const asked = resolving.answers && questionAfter({ type: 'advance', ...said, own });
  // A ruling belongs to neither seat, so only the phone that came upon it asks.
  const question = asked?.code === 'ruling-needed' && !resolving.isHere ? undefined : asked;

  function switchMode(seat: number, mode?: Mode): void {
    if (modes[seat] !== (mode ?? null)) switches.set({ ...switched, modes: modes.with(seat, mode ?? null) });
  }

  function questionAfter(command: TagTeam['command']): Question | undefined {
    const decided = play.preview(command);
    return !decided.ok && isQuestion(decided.error) ? decided.error : undefined;
  }

  function resolve(answers: Answers, head = play.head): void {
    const isAnswered = phones && Object.keys(answers).length > 0;
    const cards = isAnswered && { cards: offers.flatMap(({ card }) => card?.card.id ?? []) };
    const command = { type: 'advance', ...answers, own, ...cards } as const;
    if (questionAfter(command)) return resolving.set(answers, head);
    resolving.cancel();
    const taken = play.submit(command);
    if (!taken.ok) return;
    switches.discard();
    const place = taken.value.type === 'turn' ? taken.value.cards?.knowledge[0] : undefined;
    if (place !== undefined && !phones?.remoteSeats.includes(seatOf(place))) onKnowledge(place);
  }

  return {
    question,
    answers: said,
    modeOf: (seat) => modes[seat] ?? undefined,
    switchMode,
    offers,
    named,
    name(card) {
      const seat = seatOf(card.place);
      switchMode(seat);
      if (seat === phones?.seat && (view.step === 'build' || entry === 'cards')) named.name(card);
      else play.submit(view.step === 'build' ? { type: 'instant', play: card } : { type: 'pick', seat, play: card });
    },
    startWithGrid(seat) {
      if (play.submit({ type: 'advance' }).ok)
        switches.set({ turn: nameOf(clock.round + 1, 1), modes: bySeat<Mode>([], seat, 'grid') });
    },
    startAndResolve() {
      if (play.submit({ type: 'advance' }).ok) resolve({}, play.head + 1);
    },
    switchInputMode(next) {
      switches.discard();
      play.submit({ type: 'entry', entry: next });
    },
    advance: () =>
      resolve(
        question?.code === 'target-needed'
          ? { ...said, targets: bySeat(said.targets, question.seat, question.active) }
          : said,
      ),
    answer: (answers) => resolve(answers),
    rule(rulings) {
      const taken = play.submit({ type: 'ruling', rulings }).ok;
      // The ruling adds an entry to the log, so carry the Turn's other answers over to the new head.
      if (taken) resolve(said, play.head + 1);
      return taken;
    },
    cancel: resolving.cancel,
  };
}
