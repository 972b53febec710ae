// Two players at a table with real decks. They note what really happens, so that the same Fight can be entered again,
// with a mistake, and every question can be answered as it truly was.
import { rules } from '../../../machines/tag-team';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import type { Play } from '../../../machines/tag-team/cards/card';
import { TREE_ACTIONS } from '../../../machines/tag-team/cards/printed/arthurs-legacy';
import type { TreeSpace } from '../../../machines/tag-team/events';
import type { Action } from '../../../machines/tag-team/turn/actions';
import { stepsOf } from '../../../src/match/timeline';
import { start } from '../../machines/tag-team/support';
import { begin, oneOf, type Pick } from '../../support/play';
import { decksOf, type Copy } from './dealt';

/** One Turn as it really was. Its answers are made up when they are first asked for. */
export interface RealTurn {
  round: number;
  cards: Copy[];
  /** The Actions of a Turn that was entered by hand, or that were added to its cards. */
  actions: Action[];
  byHand: boolean;
  /** The Instant bonuses of the Build step before it. */
  instants: Play[];
  afterPartner: boolean[];
  targets: number[];
  schemes: string[];
  gains: { space: TreeSpace | undefined; power: boolean }[];
}

export interface RealFight {
  ids: string[];
  rulings: any;
  tracks: number[];
  turned: boolean;
  turns: RealTurn[];
}

const shuffled = <T>(items: readonly T[], pick: Pick, left = [...items]) =>
  items.flatMap(() => left.splice(pick(left.length), 1));

/** The Fighters who ask the most questions are dealt more often. */
function lineUp(pick: Pick): string[] {
  const asking = shuffled(['merlin', 'milady', 'fey-folk', 'perceval', 'morgan', 'golem'], pick).slice(0, 2);
  const others = shuffled(
    BOARDS.map(({ id }) => id).filter((id) => !asking.includes(id)),
    pick,
  );
  return shuffled([...asking, ...others.slice(0, 2)], pick);
}

export function someAction(view: any, pick: Pick): Action {
  const target = pick(4);
  const { threats, counters } = view.fighters[target];
  const amount = 1 + pick(4);
  return oneOf<Action>(
    [
      oneOf<any>(threats, pick).attack,
      { kind: 'damage', target, amount },
      { kind: 'heal', target, amount },
      { kind: 'power', target, amount: 1 },
      counters[0]
        ? { kind: 'counter', target, counter: 0, amount: counters[0].capsHp ? -amount : amount }
        : { kind: 'damage', target, amount },
    ],
    pick,
  );
}

export class Table {
  readonly match;
  /** The Turns entered so far, each with its step in the log. */
  readonly entered: { turn: RealTurn; step: number }[] = [];
  /** Called while a question is open, with the code that should refuse the next step. */
  onOpen: ((code: string) => void) | undefined;
  /** Whether the answers that are made up now are the true ones, to be kept. */
  private isReal = false;

  constructor(
    readonly fight: RealFight,
    private readonly pick: Pick,
  ) {
    this.match = begin(rules, [{ ...start(fight.ids, fight.rulings), entry: 'cards' }]);
  }

  /** Deals a Fight and plays it rightly, for at most `limit` Turns. */
  static dealt(pick: Pick, limit: number, handEvery: number, watch?: (table: Table) => void): Table {
    const ids = lineUp(pick);
    const rulings = {
      scales: oneOf(['none', 'discard', 'reduce'], pick),
      brokenBlade: oneOf(['ignored', 'partner'], pick),
    };
    const fight: RealFight = { ids, rulings, tracks: shuffled([0, 1, 2], pick), turned: pick(2) === 0, turns: [] };
    const table = new Table(fight, pick);
    const decks = [0, 1].map((seat) => decksOf(ids, seat, pick));
    table.isReal = true;
    watch?.(table);
    for (let round = 1; fight.turns.length < limit && !table.isOver; round++) {
      let instants =
        round === 1
          ? []
          : decks.flatMap(({ fight: deck, build }) => {
              const { place, card } = build[0]!;
              deck.splice(pick(deck.length + 1), 0, build.shift()!);
              return card.actions.some(({ instant }) => instant) ? { place, card } : [];
            });
      const played: Copy[][] = [];
      for (let left = decks[0]!.fight.length; left > 0 && fight.turns.length < limit && !table.isOver; left--) {
        const cards = decks.map(({ fight: deck }) => deck.shift()!);
        const byHand = pick(handEvery) === 0;
        const count = byHand ? 1 + pick(3) : Number(pick(12) === 0);
        const turn: RealTurn = {
          round,
          cards,
          byHand,
          instants,
          actions: Array.from({ length: count }, () => someAction(table.view, pick)),
          afterPartner: cards.map(({ place }, seat) =>
            [-1, -2].every((back) => played.at(back)?.[seat]!.place === (place ^ 1)),
          ),
          targets: [2 + pick(2), pick(2)],
          schemes: [],
          gains: [],
        };
        fight.turns.push(turn);
        played.push(cards);
        instants = [];
        table.enter(turn);
        if (!table.context.lastTurn?.cards?.removed) decks.forEach(({ fight: deck }, seat) => deck.push(cards[seat]!));
      }
    }
    return table;
  }

  get context() {
    return this.match.state.context;
  }

  get view(): any {
    return rules.view(this.match.state);
  }

  get isOver(): boolean {
    return !this.match.state.matches('round');
  }

  get past(): any[] {
    return stepsOf(this.match.timeline.peek()).map(({ event }) => event);
  }

  submit(command: object): any {
    const taken = this.match.submit(command);
    if (!taken.ok) throw new Error(`Refused ${JSON.stringify(command)}: ${JSON.stringify(taken.error)}`);
    return taken.value;
  }

  /** A question that only a mistake has raised gets any answer. */
  private truly<T>(answers: T[], index: number, makeUp: () => T): T {
    const answer = answers[index] ?? makeUp();
    if (this.isReal) answers[index] = answer;
    return answer;
  }

  private gain(turn: RealTurn, index: number, spaces: readonly TreeSpace[]) {
    const { space, power } = this.truly(turn.gains, index, () => {
      const takesPower = this.pick(4) === 0;
      return { space: takesPower ? undefined : oneOf(TREE_ACTIONS, this.pick), power: takesPower };
    });
    return { spaces: [...spaces, ...(space ? [space] : [])], power };
  }

  /** The answers of a Turn, with one more for the question that it has asked. */
  private answering(turn: RealTurn, said: object, question: any): object {
    if (question.code === 'star-needed') return { ...said, starred: turn.cards.map(({ starred }) => starred) };
    if (question.code === 'target-needed') return { ...said, targets: turn.targets };
    if (question.code === 'order-needed') return { ...said, afterPartner: turn.afterPartner };
    if (question.code !== 'scheme-needed') throw new Error(`The Turn was refused: ${JSON.stringify(question)}`);
    const { known, options } = question;
    const scheme = this.truly(turn.schemes, known.length, () => oneOf<string>(options, this.pick));
    return { ...said, schemes: [...known, options.includes(scheme) ? scheme : oneOf(options, this.pick)] };
  }

  /** Answers the questions that are open at the table. `turn` is the Turn just played. */
  settle(turn?: RealTurn): void {
    for (let gains = 0; !this.isOver;) {
      const { boards, fighters, trees, treesDue } = this.context;
      const fey = boards.findIndex(({ choosesFace }: any) => choosesFace);
      const used = [fighters[fey]?.face, ...(fighters[fey]?.arrivals ?? []).map(({ from }: any) => from)];
      const face = fighters[fey]?.hp <= 0 ? this.fight.tracks.find((each) => !used.includes(each)) : undefined;
      const target = fighters.findIndex(({ tokens }: any) => tokens.some(({ unseen }: any) => unseen));
      if (treesDue.length > 0) {
        this.onOpen?.('trees-needed');
        this.submit({ type: 'trees', place: treesDue[0], ...this.gain(turn!, gains++, trees[treesDue[0]]) });
      } else if (face !== undefined) {
        this.onOpen?.('track-needed');
        this.submit({ type: 'track', place: fey, face });
      } else if (target >= 0) {
        this.onOpen?.('side-needed');
        this.submit({ type: 'correct', correction: { field: 'side', target, token: 0, turned: this.fight.turned } });
      } else return;
    }
  }

  /** Enters a Turn, and the Build step before it. `as` is what the players enter in error. */
  enter(real: RealTurn, as: Partial<RealTurn> = {}): void {
    const turn = { ...real, ...as };
    this.settle();
    // The players go by their real decks, whatever the app makes of the Round's length.
    if (turn.round > this.context.clock.round) {
      const { clock } = this.context;
      if (clock.turn <= clock.turns) this.submit({ type: 'clock', hand: 'turns', value: clock.turn - 1 });
      for (const play of turn.instants) this.submit({ type: 'instant', play });
      this.settle();
      this.submit({ type: 'advance' });
    } else if (this.context.clock.turn > this.context.clock.turns) {
      this.submit({ type: 'clock', hand: 'turns', value: this.context.clock.turn });
    }

    if (turn.byHand && this.context.entry !== 'direct') this.submit({ type: 'entry', entry: 'direct' });
    if (!turn.byHand)
      turn.cards.forEach(({ place, card }, seat) => this.submit({ type: 'pick', seat, play: { place, card } }));
    // Saying how many taps an Action took keeps the next one from being added to it.
    for (const action of turn.actions) this.submit({ type: 'enter', action, taps: 50 });
    let said = {};
    for (
      let taken = this.match.submit({ type: 'advance' });
      !taken.ok;
      taken = this.match.submit({ type: 'advance', ...said })
    ) {
      this.onOpen?.(taken.error.code);
      said = this.answering(turn, said, taken.error);
    }
    this.entered.push({ turn: real, step: this.past.length - 1 });
    this.settle(turn);
  }

  /** Makes a change to an earlier step, with a true answer to each question. It returns the command, unsubmitted. */
  answered(command: any, onAsked?: () => void): { command: any; preview: any } {
    const preview: any = this.match.preview(command);
    if (preview.ok || preview.error.code !== 'unreplayed') return { command, preview };
    const { step, cause, answers, tracks, listing } = preview.error;
    const { turn } = this.entered.find((each) => each.step === step)!;
    onAsked?.();
    const spaces = listing?.from.map((id: string) => TREE_ACTIONS.find((space) => space.id === id));
    const said =
      cause.code === 'trees-needed'
        ? { trees: [...answers.trees, { from: listing.from, ...this.gain(turn, answers.trees.length, spaces) }] }
        : cause.code === 'track-needed'
          ? { ...answers, track: this.fight.tracks.find((face) => tracks.includes(face)) }
          : this.answering(turn, answers, cause);
    return this.answered(
      { ...command, answers: { ...command.answers, [step]: { ...command.answers[step], ...said } } },
      onAsked,
    );
  }
}
