// The Raid and the free battle, from the setup to the reward sheet.
import assert from 'node:assert/strict';
import { at, sum } from '../../machines/kit/lists';
import {
  is,
  isOnTable,
  isTest,
  rewardsTaken,
  SEATS,
  STANDING,
  tookPart,
  type Choice,
  type Command,
  type Condition,
  type FighterView,
  type Gang,
  type View,
} from '../../machines/the-raid';
import { diceFor, gangsFor, startFor, Table, type Fact } from '../games/the-raid/table';
import { phonesWith } from '../records/phone';
import { oneOf, type Pick } from '../support/play';

type Counts = Record<string, number>;

const mark = (index: number, change: Partial<Condition>): Command => ({ type: 'mark', index, change });
const choose = (choice: Choice): Command => ({ type: 'choose', choice });
const noneOf = (...kinds: string[]): Counts => Object.fromEntries(kinds.map((kind) => [kind, 0]));

interface Mistake {
  /** What is entered wrongly, and what puts it right. */
  wrong: Command[];
  right: Command[];
  /** The fighter or box that the players would notice it on. */
  index?: number;
  box?: number;
}

function someone(view: View, pick: Pick, test: (fighter: FighterView) => boolean): FighterView | undefined {
  const fighters = view.fighters.filter(test);
  return fighters[pick(fighters.length)];
}

const enemyOf = (view: View, { seat }: FighterView, pick: Pick) =>
  someone(view, pick, (each) => each.seat !== seat && tookPart(each))?.index ?? null;

/** Each gives a mistake that could be made in the Action phase as things stand, if there is one. */
const MISTAKES: Record<string, (view: View, pick: Pick) => Mistake | undefined> = {
  'wrong fighters taken out'(view, pick) {
    const fighter = someone(view, pick, isOnTable);
    if (!fighter) return undefined;
    const { index, status } = fighter;
    const credit: Command = { type: 'credit', index, by: enemyOf(view, fighter, pick) };
    return { index, wrong: [mark(index, { status: 'out-of-action' }), credit], right: [mark(index, { status })] };
  },
  'wrong fighters injured or Broken'(view, pick) {
    const { index } = someone(view, pick, (each) => is(each, 'active') && !each.broken) ?? {};
    if (index === undefined) return undefined;
    return pick(2) === 0
      ? { index, wrong: [mark(index, { status: 'seriously-injured' })], right: [mark(index, { status: 'active' })] }
      : { index, wrong: [mark(index, { broken: true })], right: [mark(index, { broken: false })] };
  },
  'wrong Flesh Wounds'(view, pick) {
    const { index, fleshWounds } = someone(view, pick, isOnTable) ?? {};
    if (index === undefined) return undefined;
    return { index, wrong: [mark(index, { fleshWounds: 3 })], right: [mark(index, { fleshWounds })] };
  },
  'credits entered again'(view, pick) {
    const fighter = someone(view, pick, (each) => is(each, 'out-of-action') && each.toughnessLeft !== 0);
    if (!fighter) return undefined;
    const { index, takenOutBy: by } = fighter;
    const again = [mark(index, { status: 'active' }), mark(index, { status: 'out-of-action' })];
    return {
      wrong: [{ type: 'credit', index, by: enemyOf(view, fighter, pick) }],
      right: [...again, { type: 'credit', index, by }],
    };
  },
  'boxes put back'(view, pick) {
    const box = pick(view.boxes.length);
    const { index } = someone(view, pick, (each) => is(each, ...STANDING) && !each.broken) ?? {};
    if (view.boxes[box]?.fate !== 'stays') return undefined;
    const right: Command[] = [{ type: 'hit-box', box }];
    return index !== undefined && view.round > 2 && pick(2) === 0
      ? { box, index, wrong: [{ type: 'carry', box, carriers: [index] }], right }
      : { box, wrong: [{ type: 'hit-box', box, woundsLost: 2, by: pick(2) }], right };
  },
};

function concerns({ index, box }: Mistake, action: readonly Command[]): boolean {
  return action.some((command: any) => {
    const named = [command.index, command.by, ...(command.carriers ?? [])];
    return (index !== undefined && named.includes(index)) || (box !== undefined && command.box === box);
  });
}

/** Whether the table makes the players notice: it asks about the wrong fighter, or it would end the battle. */
function isNoticed(view: View, { index }: Mistake, madeIn: number): boolean {
  const { step, due, round } = view;
  if (step === 'check' && due.verdict.next === 'end') return true;
  if (index === undefined) return round > 6;
  const isLastChance = step === 'action' && round > madeIn;
  return isLastChance || (isTest(step) && due[step].includes(index)) || round > 6;
}

/** Makes one mistake in an Action phase, plays on, and corrects it. */
function misplay(table: Table, kind: string, round: number, pick: Pick, counts: Counts): void {
  let mistake: Mistake | undefined;
  let [delay, isOver] = [pick(14), false];
  table.before = (action) => {
    const { view } = table;
    if (isOver) return;
    if (!mistake) {
      // A fighter who is hurt would miss the End phase's tests, so that mistake is noticed within the phase.
      mistake = view.round === round && action ? MISTAKES[kind]!(view, pick) : undefined;
      const fighter = view.fighters[mistake?.index ?? -1];
      if (fighter && (fighter.broken || is(fighter, 'seriously-injured'))) delay = 0;
      table.enter(...(mistake?.wrong ?? []));
    }
    if (!mistake || (delay-- > 0 && !concerns(mistake, action ?? []) && !isNoticed(table.view, mistake, round))) return;
    const { bottled, extraRound } = table.view;
    isOver = true;
    for (const command of mistake.right) {
      table.enter(command);
      counts['Bottle tests worked out again']! += Number(table.view.bottled.length < bottled.length);
      counts['extra rounds lifted']! += Number(extraRound && !table.view.extraRound);
    }
    counts[kind]!++;
    counts['questions asked']! += Number(!!table.view.due.dating) + table.view.due.missedTests.length;
    if (table.view.due.dating) table.enter({ type: 'date', earlier: true });
    while (table.view.due.missedTests.length + table.view.due.missedBottleTests.length > 0) table.takeStep();
  };
}

/** Leaves one Out of Action out, and enters it after the Action phase. */
function forget(table: Table, round: number, pick: Pick, counts: Counts): void {
  let forgotten: readonly Command[] | undefined;
  let [delay, isOver] = [pick(5), false];
  table.slip = (action) => {
    const [first] = action;
    const isFall = action.length === 2 && first?.type === 'mark' && table.view.round >= round;
    const fighter = isFall ? at(table.view.fighters, first.index) : undefined;
    // The battle has to go on without them, and any Bottle test has to be due either way.
    const friends = table.view.fighters.filter((each) => each.seat === fighter?.seat && each !== fighter);
    const isSameEnd =
      table.view.round < 4 && !table.view.scenario
        ? friends.filter((each) => is(each, ...STANDING) && !each.broken).length > 2
        : friends.some((each) => is(each, 'out-of-action'));
    if (forgotten || !fighter || !isSameEnd) return action;
    if (!is(fighter, ...STANDING) || fighter.broken || table.view.bottled.length > 0) return action;
    forgotten = action;
    return [];
  };
  table.before = (action) => {
    const { step, due } = table.view;
    if (!forgotten || isOver || action || step === 'action') return;
    if (step === 'bottle' && due.bottleTests.length > 0 && delay-- > 0) return;
    const { length } = table.view.bottled;
    isOver = true;
    table.enter(...forgotten);
    counts['forgotten casualties']!++;
    counts['Bottle tests worked out again']! += Number(table.view.bottled.length > length);
  };
}

/** Taps the wrong result of one Rally test, and puts it right with the Broken key. */
function misrally(table: Table, counts: Counts): void {
  table.slip = (action) => {
    const [test] = action;
    if (test?.type !== 'test' || table.view.step !== 'rally' || counts['wrong Rally results']) return action;
    const rallies = test.result === 'rallies';
    counts['wrong Rally results']!++;
    return [{ ...test, result: rallies ? 'stays-broken' : 'rallies' }, mark(test.index, { broken: !rallies })];
  };
}

/** Corrects a cost that the saved gang had wrong, some time after the Underdog is named. */
function recost(table: Table, index: number, cost: number | null, pick: Pick, counts: Counts): void {
  let delay = pick(12);
  table.before = () => {
    const { step, stage, underdog } = table.view;
    const isNamed = stage !== 'before' || step === 'tactics' || step === 'deployment';
    if (!isNamed || counts['costs corrected'] || (delay-- > 0 && step !== 'reveal')) return;
    table.enter({ type: 'edit', index, profile: { cost } });
    counts['costs corrected']!++;
    counts['Underdogs changed']! += Number(table.view.underdog?.cards !== underdog?.cards);
  };
}

/** Claims each gang's Diversity Incentive. With `slips`, a wrong reward or die is entered and shared out first. */
function claim(table: Table, slips: boolean): number {
  const claims = SEATS.filter((seat) => at(table.view.rewards!, seat).diversityDue);
  for (const seat of claims) {
    const pick = diceFor(table.seed, 'diversity', seat);
    const [reward, roll] = [oneOf(['xp', 'reputation'] as const, pick), 1 + pick(3)];
    const { index } = someone(table.view, pick, (each) => each.seat === seat && tookPart(each)) ?? {};
    const enter = (kind: typeof reward, die: number) => {
      if (at(table.view.rewards!, seat).diversity?.reward !== kind)
        table.enter(choose({ kind: 'diversity', seat, reward: kind }));
      table.enter(choose({ kind: 'diversity-roll', seat, roll: die }));
      if (kind === 'xp' && index !== undefined) table.enter(choose({ kind: 'share', index, amount: die + 1 }));
    };
    if (slips) enter(oneOf(['xp', 'reputation'] as const, pick), 1 + pick(3));
    enter(reward, roll);
  }
  return slips ? claims.length : 0;
}

function tableOf({ round, extraRound, bottled, underdog, handSizes, points, boxes, fighters }: View) {
  const cards = fighters.map(({ name, status, broken, ready, fleshWounds, takenOutBy, leftInjured = false }) => ({
    name,
    status,
    broken,
    ready,
    fleshWounds,
    takenOutBy,
    leftInjured,
  }));
  return { round, extraRound, bottled, underdog, handSizes, points, boxes, fighters: cards };
}

function sheetOf({ rewards, winners }: View) {
  const sheets = rewards!.map(({ credits, itemsGained, itemsLost, reputation, fighters }) => ({
    credits,
    itemsGained,
    itemsLost,
    reputation,
    fighters: fighters.map(({ name, xp, casualty }) => ({ name, xp, casualty })),
  }));
  return { winners, sheets };
}

const OTHER_MISTAKES = ['forgotten casualties', 'wrong Rally results', 'costs corrected'];

function corrected(seed: number): Counts {
  const pick = diceFor(seed, 'mistake');
  const kinds = [...Object.keys(MISTAKES), ...OTHER_MISTAKES];
  const counts = noneOf(...kinds, 'Diversity dice corrected', 'Underdogs changed', 'questions asked');
  Object.assign(counts, noneOf('Bottle tests worked out again', 'extra rounds lifted'));
  const gangs = gangsFor(seed);
  const clean = new Table(seed, gangs).fight();
  claim(clean.answerDeeds(clean.facts), false);

  // Every seed enters a credit again in its last round, where most hangs on it, and makes one mistake of another kind.
  for (const kind of ['credits entered again', at(kinds, seed % kinds.length)]) {
    const last = Math.min(6, clean.view.round);
    const round = kind === 'credits entered again' || pick(2) === 0 ? last - pick(2) : 1 + pick(last);
    const [seat, place] = [pick(2), pick(3)];
    const { fighters } = at(gangs, seat);
    const { cost } = at(fighters, place);
    const typo = { ...at(fighters, place), cost: oneOf([null, 5, 10 * cost!], pick) };
    const misread = gangs.with(seat, { ...at(gangs, seat), fighters: fighters.with(place, typo) });
    const table = new Table(seed, kind === 'costs corrected' ? misread : gangs, clean);
    if (kind === 'costs corrected') recost(table, seat * gangs[0].fighters.length + place, cost, pick, counts);
    else if (kind === 'wrong Rally results') misrally(table, counts);
    else if (kind === 'forgotten casualties') forget(table, pick(2) === 0 ? 1 : 4, pick, counts);
    else misplay(table, kind, round, pick, counts);
    counts['Diversity dice corrected']! += claim(table.fight().answerDeeds(clean.facts), true);
    assert.deepEqual(tableOf(table.view), tableOf(clean.view), `The table differs after ${kind}`);
    assert.deepEqual(sheetOf(table.view), sheetOf(clean.view), `The reward sheet differs after ${kind}`);
  }
  return counts;
}

/** A fighter's XP by its cause, from what the players saw happen and not from the app's state. */
function xpEarned(table: Table, fighter: FighterView, winners: readonly number[]): Counts {
  const { facts, entered, view } = table;
  const { index, seat, leader } = fighter;
  const is2023 = view.rulings.outOfActionXp === '2';
  const own = (kind: Fact['kind']) => facts.filter((each) => each.kind === kind && each.by === index);
  const isFinished = (injury: Fact) =>
    own('out-of-action').some((each) => each.inAction && each.index === injury.index && each.round === injury.round);
  const bounty = ({ index: victim }: Fact) =>
    (is2023 ? 2 : 1) + Number(at(view.fighters, victim).leader || at(view.fighters, victim).champion);
  return {
    'took-part': Number(!is(fighter, 'deck', 'absent')),
    'out-of-action': sum(own('out-of-action').map(bounty)),
    injuring: is2023 ? own('injuring').filter((each) => !isFinished(each)).length : 0,
    rallying: own('rallying').length,
    assisting: is2023 ? own('assisting').length : 0,
    'carried-box': entered.filter((each) => each.type === 'carry' && each.carriers.includes(index)).length,
    'winning-leader': Number(!view.scenario && leader && winners.join() === String(seat)),
  };
}

const gained = (after: readonly string[], before: readonly string[]) => after.length - before.length;

/** What is on the sheet, before it is applied and after, is what the saved gangs take, whatever has changed them meanwhile. */
function shown(seed: number): Counts {
  const pick = diceFor(seed, 'meanwhile');
  const counts = noneOf(
    'XP lines',
    'injuring',
    'rallying',
    'assisting',
    'debts',
    'items gone',
    'incentives paid before',
  );
  const [phone] = phonesWith(gangsFor(seed), 1);
  const saved = (): Gang[] => [phone.gang('a'), phone.gang('d')];
  const table = new Table(seed, saved()).fight();
  claim(table.answerDeeds(table.facts), false);
  for (const fighter of table.view.fighters) {
    const { xp } = at(table.view.rewards!, fighter.seat).fighters.find(({ id }) => id === fighter.id)!;
    const lines = xp
      .filter(({ reason }) => reason !== 'diversity')
      .map(({ reason, amount }) => [reason, amount] as const);
    const earned = Object.entries(xpEarned(table, fighter, table.view.winners)).filter(([, amount]) => amount > 0);
    assert.deepEqual(lines, earned, `${fighter.name}’s XP isn’t what they earned`);
    for (const [reason] of lines) counts[reason in counts ? reason : 'XP lines']!++;
  }

  const start: any = startFor(seed, saved());
  const open = () =>
    phone.take([{ id: phone.newId(), seq: 0, at: 0, kind: 'do', event: start }]).enter(...table.entered.slice(1));
  const battle = open();
  // The same battle is fought twice from one Stash, or the gangs' pages are edited.
  if (pick(2) === 0) open().enter({ type: 'apply' });
  if (pick(3) === 0) phone.edit('d', { credits: pick(30), reputation: 1 });
  if (pick(3) === 0) phone.edit('a', { fighters: phone.gang('a').fighters.slice(0, -1) });

  const before = saved();
  const promised = rewardsTaken(battle.view.rewards!, before, battle.match.key);
  const after = (battle.enter({ type: 'apply' }), saved());
  for (const sheets of [promised, rewardsTaken(battle.view.rewards!, after, battle.match.key)]) {
    for (const [seat, sheet] of sheets.entries()) {
      const [was, now] = [at(before, seat), at(after, seat)];
      const xpOf = ({ fighters }: Gang, id: string) => fighters.find((each) => each.id === id)?.xp ?? 0;
      assert.deepEqual(
        {
          credits: sheet.credits,
          items: gained(sheet.itemsGained, sheet.itemsLost),
          reputation: [sheet.reputationBefore, sheet.reputationAfter],
          byItsCauses: Math.max(1, was.reputation + sum(sheet.reputation.map(({ amount }) => amount))),
          xp: sheet.fighters.map(({ totalXp }) => totalXp),
        },
        {
          credits: now.credits - was.credits,
          items: gained(now.stash, was.stash),
          reputation: [was.reputation, now.reputation],
          byItsCauses: now.reputation,
          xp: sheet.fighters.map(({ id }) => xpOf(now, id) - xpOf(was, id)),
        },
        `The sheet of ${was.name} isn’t what it took`,
      );
    }
  }
  for (const [seat, { debt, credits, lapses }] of promised.entries()) {
    assert.equal(debt, credits < 0 ? Math.max(0, -at(after, seat).credits) : 0, 'The sheet didn’t warn of the debt');
    counts.debts! += Number(debt > 0);
    counts['items gone']! += lapses.filter(({ reason }) => reason === 'item').length;
    counts['incentives paid before']! += lapses.filter(({ reason }) => reason === 'diversity').length;
  }
  return counts;
}

/** A question either stops play, or is still open on the reward sheet. */
function asked(seed: number): Counts {
  const pick = diceFor(seed, 'questions');
  const counts = noneOf('credits carried', 'deeds offered', 'steps refused', 'sheets refused', 'tests reopened');
  const table = new Table(seed, gangsFor(seed));
  const unanswered = new Set<number>();
  table.slip = (action) => {
    const [, credit] = action;
    if (credit?.type !== 'credit' || pick(2) === 0) return action;
    unanswered.add(credit.index);
    return action.slice(0, 1);
  };
  table.before = () => {
    const { view } = table;
    const fallen = someone(view, pick, (each) => is(each, 'out-of-action') && each.toughnessLeft !== 0);
    const fit = someone(view, pick, (each) => is(each, 'active') && !each.broken);
    if (fit && (view.step === 'reinforcements' || view.step === 'check') && pick(3) === 0) {
      const hasRallied = view.testResults.some(({ index, result }) => index === fit.index && result === 'rallies');
      table.enter(mark(fit.index, { broken: true }));
      if (!hasRallied) assert.equal(table.view.step, 'rally', 'A Rally test that became due was passed');
      counts['tests reopened']! += Number(!hasRallied);
    }
    if (!fallen || view.step !== 'priority') return;
    table.enter(mark(fallen.index, { status: 'active' }), mark(fallen.index, { status: 'out-of-action' }));
    unanswered.add(fallen.index);
    if (table.view.extraRound === view.extraRound && table.view.bottled.length === view.bottled.length) return;
    const refusals = [table.refusal({ type: 'next' }), table.refusal({ type: 'end-battle' })];
    assert.deepEqual(refusals, ['date-first', 'date-first'], 'Play passed the question of when a fighter fell');
    counts['steps refused']!++;
    table.enter({ type: 'date', earlier: true });
  };
  const { due, deeds, rulings, rewards, fighters } = table.fight().view;
  assert.deepEqual(new Set(due.credits), unanswered, 'An open question of credit didn’t reach the sheet');
  counts['credits carried']! += unanswered.size;
  for (const { kind, index, round } of rulings.outOfActionXp === '2' ? table.facts : []) {
    const hasFriend = fighters.some(
      (each) => each.seat === at(fighters, index).seat && each.index !== index && tookPart(each),
    );
    if (kind !== 'injuring' && (kind !== 'assisting' || !hasFriend)) continue;
    const deed = deeds.find((each) => each.kind === kind && each.index === index && each.round === round);
    assert.ok(deed && deed.by === undefined, `The sheet doesn’t offer the XP for ${kind} in round ${round}`);
    counts['deeds offered']!++;
  }
  if (!at(rewards!, 0).diversityDue) return counts;
  const halfDone: Choice[] = [
    { kind: 'diversity', seat: 0, reward: 'xp' },
    { kind: 'diversity-roll', seat: 0, roll: 3 },
    { kind: 'share', index: 0, amount: 3 },
    { kind: 'diversity-roll', seat: 0, roll: 1 },
  ];
  for (const choice of halfDone) {
    assert.equal(table.enter(choose(choice)).refusal({ type: 'apply' }), 'diversity-unfinished');
    counts['sheets refused']!++;
  }
  return counts;
}

export const laws = { corrected, shown, asked };
