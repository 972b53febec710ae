// Two players at a table. What truly happens is fixed by a seed, so one battle can be entered twice: cleanly, and with a mistake.
import { at, range } from '../../../machines/kit/lists';
import {
  blankFighter,
  blankGang,
  is,
  isOnTable,
  isTest,
  nextCommand,
  rosterOf,
  rules,
  STANDING,
  TESTS,
  tookPart,
  type Command,
  type Contents,
  type FighterView,
  type Gang,
  type State,
  type View,
} from '../../../machines/the-raid';
import { oneOf, picker, type Pick } from '../../support/play';
import { PLAYERS } from '../../support/rules';

/** The same dice for the same seed and name, whatever else has been rolled. */
export function diceFor(seed: number, ...name: unknown[]): Pick {
  let hash = seed;
  for (const letter of name.join()) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619) >>> 1;
  const pick = picker((hash % 2147483646) + 1);
  return (n) => Math.floor((pick(1000003) * n) / 1000003);
}

export function gangsFor(seed: number): [Gang, Gang] {
  const pick = diceFor(seed, 'gangs');
  const gang = (id: string, size: number): Gang => ({
    ...blankGang(id, id),
    fighters: range(0, size - 1).map((place) => ({
      ...blankFighter(`${id}${place}`, `${id} ${place}`),
      cost: 50 + 25 * pick(6),
      toughness: 3,
      leader: place === 0,
      champion: place === 1,
    })),
    reputation: 1 + pick(3),
  });
  const credits = oneOf([0, 30, 55], pick);
  const items = range(1, pick(3)).map((copy) => ({ id: `gun${copy}`, name: 'Lasgun', price: 15, holder: null }));
  return [gang('a', 4 + pick(2)), { ...gang('d', 3 + pick(2)), credits, items, stash: items.map(({ name }) => name) }];
}

export function startFor(seed: number, gangs: readonly Gang[]): Command {
  const pick = diceFor(seed, 'start');
  return {
    type: 'start',
    game: 'the-raid',
    rulesVersion: rules.version,
    players: PLAYERS,
    campaign: true,
    gangs: [rosterOf(at(gangs, 0)), rosterOf(at(gangs, 1))],
    rulings: { outOfActionXp: pick(5) === 0 ? '1' : '2' },
    ...(pick(6) === 0 && { scenario: 'Ambush' }),
  };
}

/** Something that earned XP, as the players saw it happen. `by` is null where nobody did. */
export interface Fact {
  kind: 'injuring' | 'rallying' | 'assisting' | 'out-of-action';
  index: number;
  round: number;
  by: number | null;
  inAction?: boolean;
}

const LAST_ROUND = 6;

export class Table {
  state: State = rules.initial;
  view: View = rules.view(rules.initial);
  readonly entered: Command[] = [];
  readonly facts: Fact[] = [];
  /** Runs before each thing that the players do. It is given the entries of an action, where they are about to make one. */
  before: (action?: readonly Command[]) => void = () => undefined;
  /** How an action is entered. */
  slip: (action: readonly Command[]) => readonly Command[] = (action) => action;
  /** Each round's actions. */
  readonly script: Command[][][] = [];
  private readonly events: any[] = [];
  private acted = { round: 0, actions: 0 };

  /** With `first`, it is that table's battle again. */
  constructor(
    readonly seed: number,
    gangs: readonly Gang[],
    private readonly first?: Table,
  ) {
    this.enter(startFor(seed, gangs));
  }

  refusal(command: Command) {
    const decided = this.decide(command);
    return decided.ok ? undefined : decided.error.code;
  }

  enter(...commands: readonly Command[]) {
    for (const command of commands) {
      const [decided, was] = [this.decide(command), this.view];
      if (!decided.ok)
        throw new Error(`${JSON.stringify(command)} was refused in round ${was.round}: ${decided.error.code}`);
      this.state = rules.apply(this.state, decided.value)!;
      this.view = rules.view(this.state);
      this.events.push(decided.value);
      this.entered.push(command);
    }
    return this;
  }

  /** Plays until the reward sheet shows. */
  fight() {
    while (this.view.step !== 'rewards') {
      this.before();
      this.takeStep();
    }
    return this;
  }

  /** Says who earned what, as it truly was. */
  answerDeeds(facts: readonly Fact[]) {
    for (const { id, kind, index, round, by } of this.view.deeds) {
      const fact = facts.find((each) => each.kind === kind && each.index === index && each.round === round);
      if (by === undefined) this.enter({ type: 'deed', id, by: fact?.by ?? null });
    }
    return this;
  }

  private decide(command: Command) {
    return rules.decide(this.state, command, { key: '', past: () => this.events, record: () => undefined });
  }

  private dice(...name: unknown[]) {
    return diceFor(this.seed, this.view.round, ...name);
  }

  takeStep(): unknown {
    const { step, stage, due, round, drawsLeft } = this.view;
    const pick = this.dice(step);
    const [bottleTest] = due.bottleTests;
    const [missed] = due.missedTests;
    for (const { seat } of due.missedBottleTests) {
      const die = diceFor(this.seed, round - 1, 'bottle', seat);
      return this.enter({ type: 'bottle', seat, rolls: [1 + die(5), 1 + die(6)] });
    }
    if (missed) {
      const result = oneOf(TESTS[missed.test], diceFor(this.seed, round - 1, missed.test, missed.index));
      return this.enter({ type: 'missed-test', index: missed.index, result });
    }
    if (step === 'roles') return this.enter({ type: 'roles', defender: 1 });
    if (step === 'manifest') return this.enter({ type: 'manifest', contents: this.manifest() });
    if (step === 'underdog') return this.enter({ type: 'underdog' });
    if (step === 'defenders' && due.crewRolls.length > 0)
      return this.enter({ type: 'muster', rolls: due.crewRolls.map((index) => ({ index, roll: 4 + pick(3) })) });
    if (step === 'tactics' && drawsLeft > 0 && this.view.drawn.length < pick(2)) return this.enter({ type: 'draw' });
    if (stage === 'before') return this.enter(nextCommand(this.view, (sides) => 1 + pick(sides)));
    if (step === 'reveal') return this.enter({ type: 'reveal' });
    if (step === 'action') return this.act();
    if (step === 'bottle' && bottleTest) {
      const die = this.dice('bottle', bottleTest.seat);
      return this.enter({ type: 'bottle', seat: bottleTest.seat, rolls: [1 + die(5), 1 + die(6)] });
    }
    if (isTest(step) && due[step].length > 0) return this.test(at(this.view.fighters, at(due[step], 0)));
    if (step === 'reinforcements' && drawsLeft > 0) return this.enter({ type: 'draw' });
    return this.enter({ type: step === 'priority' && round > LAST_ROUND ? 'end-battle' : 'next' });
  }

  private manifest(): Contents[] {
    const { credits, stash } = at(this.view.gangs, 1);
    const full: Contents[] = [
      ...range(1, Math.floor(credits / 25)).map(() => ({ kind: 'credits' }) as const),
      ...stash.map((name) => ({ kind: 'item', name }) as const),
    ];
    const shuffled = this.dice('boxes')(2) === 0 ? full : full.toReversed();
    return this.view.boxes.map((_, box) => shuffled[box] ?? { kind: 'empty' });
  }

  private test(fighter: FighterView) {
    const { step, round, fighters } = this.view;
    const { index, seat } = fighter;
    const pick = this.dice(step, index);
    const isFit = is(fighter, ...STANDING) && !fighter.broken;
    const result = step === 'fleeing' && !isFit ? 'stays' : oneOf(TESTS[step as 'recovery' | 'rally'], pick);
    const friends = fighters.filter((each) => each.seat === seat && each !== fighter && tookPart(each));
    this.enter(...this.slip([{ type: 'test', index, result }]));
    if (result === 'rallies') this.facts.push({ kind: 'rallying', index, round, by: index });
    if (is(at(this.view.fighters, index), 'out-of-action')) {
      const injuries = (this.first ?? this).facts.filter((each) => each.kind === 'injuring' && each.round <= round);
      const by = injuries.findLast((each) => each.index === index)?.by ?? null;
      this.facts.push({ kind: 'out-of-action', index, round, by });
      this.enter({ type: 'credit', index, by });
    } else if (result === 'flesh-wound')
      this.facts.push({ kind: 'assisting', index, round, by: friends[pick(3)]?.index ?? null });
  }

  private act() {
    const { round } = this.view;
    if (this.acted.round !== round) this.acted = { round, actions: 0 };
    const place = this.acted.actions++;
    if (place === 3) return this.enter({ type: 'next' });
    const action = (((this.first ?? this).script[round] ??= [])[place] ??= this.invent(this.dice('action', place)));
    this.before(action);
    return this.enter(...this.slip(action));
  }

  private invent(pick: Pick): Command[] {
    const { fighters, boxes, round } = this.view;
    const seat = Number(pick(5) > 1);
    const targets = fighters.filter((each) => each.seat === seat && isOnTable(each));
    const enemies = fighters.filter((each) => each.seat !== seat && is(each, ...STANDING));
    if (targets.length === 0) return [];
    const { index, status, broken, fleshWounds } = oneOf(targets, pick);
    const by = enemies[pick(enemies.length)]?.index ?? null;
    const box = pick(boxes.length);
    const [isUp, isThere] = [status !== 'seriously-injured', boxes[box]?.fate === 'stays'];
    const roll = pick(12);
    if (roll < 2) {
      this.facts.push({ kind: 'out-of-action', index, round, by, inAction: true });
      return [
        { type: 'mark', index, change: { status: 'out-of-action' } },
        { type: 'credit', index, by },
      ];
    }
    if (roll < 5 && isUp) {
      this.facts.push({ kind: 'injuring', index, round, by });
      return [{ type: 'mark', index, change: { status: 'seriously-injured' } }];
    }
    if (roll < 7) return [{ type: 'mark', index, change: { broken: true } }];
    if (roll < 9 && isThere && round > 2 && isUp && !broken) return [{ type: 'carry', box, carriers: [index] }];
    if (roll < 11 && isThere) return [{ type: 'hit-box', box, woundsLost: at(boxes, box).woundsLost + 1, by: pick(2) }];
    return [{ type: 'mark', index, change: fleshWounds < 2 ? { fleshWounds: fleshWounds + 1 } : { ready: false } }];
  }
}
