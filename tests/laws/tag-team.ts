import assert from 'node:assert/strict';
import { sum } from '../../machines/kit/lists';
import { playsOf, rules } from '../../machines/tag-team';
import { describe } from '../../src/games/tag-team/wording/describe';
import { deedFigures } from '../../src/games/tag-team/wording/deeds';
import { explain, explainCards, explainIcons } from '../../src/games/tag-team/wording/explain';
import { correctedSteps } from '../../src/match/corrected';
import { stepsOf } from '../../src/match/timeline';
import { someAction, Table, type RealTurn } from '../games/tag-team/table';
import { oneOf, picker, type Pick } from '../support/play';

type Counts = Record<string, number>;

const counter = (...kinds: string[]): Counts => Object.fromEntries(kinds.map((kind) => [kind, 0]));

/** All that the players can see of the table, and that later Turns depend on. */
function figures({ context, match }: Table) {
  const fighters = context.fighters.map(
    ({ face, hp, power, counters, tokens, schemes = [], turnedCards = [], doubles = false }: any) => ({
      face,
      hp,
      power,
      counters,
      tokens,
      schemes,
      turnedCards,
      doubles,
    }),
  );
  const { round, turn } = context.clock;
  return { fighters, trees: context.trees, round, turn, standing: rules.standing(match.state) };
}

/** What the log says of the Turns, and of the cards that were revealed. */
function logged({ match, view }: Table) {
  const now = { ...view, showsOrder: [true, true] };
  return correctedSteps(match.rules, match.timeline.peek())
    .filter(({ event, dropped }) => !dropped && ['turn', 'pick', 'instant'].includes(event.type))
    .map(({ event, previous, state }: any) =>
      describe({ event, before: rules.view(previous.state), after: rules.view(state), now }),
    );
}

interface Mistake {
  kind: string;
  /** The Turn that it is made in. */
  index: number;
  as?: Partial<RealTurn>;
  fight?: object;
  /** The command that puts it right. */
  mend(table: Table): object;
}

/** Every mistake that can be made in one Turn of a Fight, or before it. */
function mistakesIn(clean: Table, index: number, pick: Pick): Mistake[] {
  const { turns, tracks, turned, ids } = clean.fight;
  const turn = turns[index]!;
  const stepOf = (table: Table) => table.entered[index]!.step;
  const instead = (table: Table, step: number, entries: object[]) => ({
    type: 'change-entries',
    step,
    entries: { [step]: entries },
  });
  const seat = pick(2);
  const { place, card } = turn.cards[seat]!;
  const other = oneOf(
    playsOf(clean.context.boards, seat, []).filter((play) => play.card.id !== card.id),
    pick,
  );
  const extra = someAction(clean.view, pick);
  const wrongCard: Mistake = {
    kind: 'cards changed',
    index,
    as: { cards: turn.cards.with(seat, { ...other, starred: pick(2) === 0 }) },
    mend: (table) => ({ type: 'change-card', step: stepOf(table), play: { place, card } }),
  };
  const mistakes: (Mistake | false)[] = [
    ...(turn.byHand ? [] : [wrongCard, wrongCard, wrongCard, wrongCard]),
    {
      kind: 'Actions changed',
      index,
      as: { actions: [...turn.actions.slice(pick(2)), extra] },
      mend: (table) => ({ type: 'change-entries', step: stepOf(table), actions: turn.actions }),
    },
    turn.schemes.length + turn.gains.length > 0 && {
      kind: 'other entries changed',
      index,
      as: { schemes: [], gains: [] },
      mend: (table) => ({
        type: 'change-entries',
        step: stepOf(table),
        answers: { [stepOf(table)]: { schemes: [], trees: [] } },
      }),
    },
    turn.instants.length > 0 && {
      kind: 'other entries changed',
      index,
      as: { instants: [] },
      mend: (table) =>
        instead(
          table,
          table.past.slice(0, stepOf(table)).findLastIndex(({ type }) => type === 'next-round'),
          turn.instants.map((play) => ({ type: 'instant', play })),
        ),
    },
    ids.includes('mephisto') && {
      kind: 'other entries changed',
      index: 0,
      fight: { turned: !turned },
      mend(table) {
        const step = table.past.findIndex(({ type }) => type === 'correct');
        return instead(table, step, [{ type: 'correct', correction: { ...table.past[step].correction, turned } }]);
      },
    },
    ids.includes('fey-folk') && {
      kind: 'other entries changed',
      index: 0,
      fight: { tracks: [tracks[1], tracks[0], tracks[2]] },
      mend(table) {
        // Each track that was chosen wrongly is changed.
        const steps = table.past.flatMap(({ type }, step) => (type === 'track' ? step : []));
        const entries = steps.map((step, nth) => [
          step,
          [{ type: 'track', place: ids.indexOf('fey-folk'), face: tracks[nth] }],
        ]);
        return { type: 'change-entries', step: steps[0], entries: Object.fromEntries(entries) };
      },
    },
  ];
  return mistakes.filter((mistake) => mistake !== false);
}

/** Enters a Fight's Turns up to `end`, going on from those that are entered. */
function playTo(table: Table, turns: readonly RealTurn[], end: number, mistakes: readonly Slip[] = []): void {
  for (let index = table.entered.length; index < end && !table.isOver; index++)
    table.enter(turns[index]!, mistakes.find((mistake) => mistake.index === index)?.as);
}
type Slip = Omit<Mistake, 'kind' | 'mend'>;

function assertSame(table: Table, clean: Table, what: string): void {
  playTo(table, clean.fight.turns, clean.fight.turns.length);
  const label = `${clean.fight.ids.join(', ')}: after ${what},`;
  assert.deepEqual(figures(table), figures(clean), `${label} the table isn't the clean Fight's`);
  assert.deepEqual(logged(table), logged(clean), `${label} the log isn't the clean Fight's`);
}

/** A wrong amount is entered by hand. The players later set the figure that it spoiled, and say when it went wrong. */
function backdated(clean: Table, pick: Pick, counts: Counts): void {
  const { turns } = clean.fight;
  const index = pick(turns.length);
  const { actions } = turns[index]!;
  const action: any = actions.find((each) => 'amount' in each);
  if (!action) return;
  const amount = action.amount + Math.sign(action.amount) * (1 + pick(3));
  const table = new Table(clean.fight, pick);
  playTo(table, turns, Math.min(turns.length, index + 1 + pick(4)), [
    { index, as: { actions: actions.with(actions.indexOf(action), { ...action, amount }) } },
  ]);

  const { target, kind } = action;
  const field = kind === 'power' || kind === 'counter' ? kind : 'hp';
  const read = ({ fighters }: any) => (field === 'counter' ? fighters[target].counters[0] : fighters[target][field]);
  const then = stepsOf(clean.match.timeline.peek())[clean.entered[table.entered.length - 1]!.step]!.state;
  const isComparable =
    then.matches('round') &&
    !table.isOver &&
    then.context.fighters[target].face === table.context.fighters[target].face;
  if (!isComparable || read(then.context) === read(table.context) || table.past.at(-1).type !== 'turn') return;
  const correction = { field, target, counter: 0, value: read(then.context) };
  if (!table.match.submit({ type: 'correct', correction }).ok) return;

  const since = table.entered[index]!.step;
  const backdate = { type: 'backdate', step: table.past.length - 1, since, answers: {} };
  const first = table.answered(backdate);
  // A Stop, the end of a track or a dial can hide the size of a mistake. If that matters, the players are asked.
  const choices = first.preview.error?.options?.map((_: unknown, choice: number) =>
    table.answered({ ...first.command, choice }),
  );
  const visible = ({ fighters }: any) =>
    JSON.stringify(fighters.map(({ face, hp, power, counters, tokens }: any) => [face, hp, power, counters, tokens]));
  const right = (choices ?? [first]).find(
    ({ preview }: any) => preview.ok && visible(preview.value.table) === visible(then.context),
  );
  assert.ok(right, `${clean.fight.ids.join(', ')}: ${JSON.stringify(correction)}, moved back, isn't the clean Fight`);
  if (choices) counts['questions asked']!++;
  counts['corrections moved back']!++;
}

function corrected(seed: number): Counts {
  const pick = picker(seed);
  const counts = counter(
    'cards changed',
    'Actions changed',
    'other entries changed',
    'corrections moved back',
    'questions asked',
    'results changed',
  );
  const isByHand = seed % 3 === 0;
  const clean = Table.dealt(pick, isByHand ? 9 : 24, isByHand ? 1 : 7);
  if (isByHand) {
    for (let tries = 0; tries < 3; tries++) backdated(clean, pick, counts);
    return counts;
  }

  // Two mistakes, which are put right in either order once both have been made. One is often in the deciding Turn.
  const { turns } = clean.fight;
  const indexes = [clean.isOver && pick(2) === 0 ? turns.length - 1 : pick(turns.length), pick(turns.length)];
  const [first, second] = indexes.map((index) => oneOf(mistakesIn(clean, index, pick), pick)) as [Mistake, Mistake];
  const mistakes = first.index === second.index || first.fight || second.fight ? [first] : [first, second];
  const table = new Table({ ...clean.fight, ...first.fight }, pick);
  playTo(table, turns, Math.min(turns.length, Math.max(...mistakes.map(({ index }) => index)) + 1 + pick(8)), mistakes);
  Object.assign(table.fight, clean.fight);

  const made = mistakes.filter(({ index }) => index < table.entered.length);
  for (const mistake of made) {
    const wasOver = table.isOver;
    const { command, preview } = table.answered(
      { answers: {}, ...mistake.mend(table) },
      () => counts['questions asked']!++,
    );
    // With the other mistake still standing, the Fight may have ended before this one. It is put right afterwards.
    if (!preview.ok && preview.error.code === 'not-now' && made.length === 2) {
      made.push(mistake);
      continue;
    }
    table.submit(command);
    counts[mistake.kind]!++;
    if (table.isOver !== wasOver) counts['results changed']!++;
  }
  table.settle();
  assertSame(table, clean, made.map(({ kind }) => kind).join(' and '));
  return counts;
}

/** The notes that move a marker by something other than a figure beside an icon. */
const MOVED_BY_BOARD = ['pushed', 'refilled', 'returned', 'flipped'];

function shown(seed: number): Counts {
  const counts = counter('Turns', 'amounts', 'amounts cut short', 'Schemes from an icon', 'hits ignored');
  const { match, fight } = Table.dealt(picker(seed), 40, 12);
  for (const { event, state, previous } of stepsOf(match.timeline.peek())) {
    if (event.type !== 'turn') continue;
    const view = rules.view(state);
    const [before, after] = [previous!.state.context.fighters, state.context.fighters];
    const where = `${fight.ids.join(', ')}: ${event.cards?.plays.map(({ card }: any) => card.name).join(' against ')}`;
    const deeds = event.cards?.deeds.flat() ?? [];
    // The figures as the table prints them, one for each target.
    const printed = deeds.flatMap((deed: any) =>
      deedFigures(deed)
        .flatMap((figure) => Array.from({ length: figure.times }, () => figure))
        .map(({ taken, worth }, index) => ({
          kind: deed.kind,
          piece: deed.piece,
          target: deed.targets[index],
          taken: Number(taken.replace('−', '-')),
          worth,
        })),
    );
    const total = (place: number, ...kinds: string[]) =>
      sum(printed.map(({ kind, target, taken }: any) => (target === place && kinds.includes(kind) ? taken : 0)));
    counts.Turns!++;
    counts.amounts! += printed.length;
    counts['amounts cut short']! += printed.filter(({ worth }: any) => worth).length;

    for (const place of [0, 1, 2, 3]) {
      const { notes } = event.reports[place];
      const [was, is] = [before[place], after[place]];
      const [words = ''] = explain(view, view.lastTurn, [place]);
      const said = (pattern: RegExp) => Number(pattern.exec(words)?.[1] ?? 0);
      const aimed = said(/healed (\d+)/) - said(/hit (\d+)/) - said(/(\d+) Direct/);
      const hasReason =
        /held|immune|ignored|passed|can’t|void|prevented|takes the Attack|pushed|maximum|returns|flips/.test(words);
      const endsOnFloor = is.hp < was.hp && is.hp <= 0;
      assert.ok(was.hp + aimed === is.hp || hasReason || endsOnFloor, `${where}: “${words}” doesn't add up`);
      if (/every track spent/.test(words)) counts['hits ignored']!++;
      if (!event.cards || event.cards.added) continue;

      if (!notes.some(({ kind }: any) => MOVED_BY_BOARD.includes(kind)))
        assert.equal(
          total(place, 'heal') - total(place, 'attack', 'damage'),
          is.hp - was.hp,
          `${where}: HP at ${place}`,
        );
      const icons = (of: number, kind: string) =>
        sum(event.reports[of].notes.map((note: any) => (note.kind === kind ? note.amount : 0)));
      const power = total(place, 'power', 'pay', 'transfer') - total(place ^ 1, 'transfer');
      assert.equal(
        power + icons(place, 'icon-power') + icons(place ^ 1, 'icon-partner-power'),
        is.power - was.power,
        `${where}: Power at ${place}`,
      );

      const [dial] = state.context.boards[place].counters;
      const isReset =
        notes.some(({ kind }: any) => kind === 'protected') ||
        deeds.some(({ kind, targets }: any) => kind === 'reset' && targets.includes(place));
      if (dial && !dial.wrapsTo && !dial.countsCards && !dial.countsSpentTracks && !isReset) {
        const revealed = (is.schemes?.length ?? 0) - (was.schemes?.length ?? 0);
        assert.equal(total(place, 'counter') - revealed, is.counters[0] - was.counters[0], `${where}: ${dial.name}`);
      }
    }

    // A card is credited with a Scheme only if it can Unleash one, and every Scheme is credited once.
    const milady = fight.ids.indexOf('milady');
    if (milady < 0 || !event.cards) continue;
    const { place, card } = event.cards.plays[milady >> 1];
    const byCard = explainCards(view, event.cards, [place]).join().split('Scheme: ').length - 1;
    const [, byIcon = '0'] = /Unleashed (a|\d+) Scheme/.exec(explainIcons(view, event.cards, [milady]).join()) ?? [];
    const isCancelled = event.cards.notes.some((note: any) => note.kind === 'cancelled' && note.place === place);
    if (isCancelled || !card.actions.some(({ kind }: any) => kind === 'unleash'))
      assert.equal(byCard, 0, `${where}: ${card.name} is credited with a Scheme`);
    const revealed = (after[milady].schemes?.length ?? 0) - (before[milady].schemes?.length ?? 0);
    assert.equal(byCard + (byIcon === 'a' ? 1 : Number(byIcon)), revealed, `${where}: Schemes`);
    if (byIcon !== '0') counts['Schemes from an icon']!++;
  }
  return counts;
}

function asked(seed: number): Counts {
  const counts = counter('trees-needed', 'track-needed', 'side-needed', 'scheme-needed');
  Table.dealt(picker(seed), 25, 7, (table) => {
    table.onOpen = (code) => {
      const { match } = table;
      const refused: any = match.preview({ type: 'advance' });
      assert.ok(
        !refused.ok && refused.error.code.endsWith('-needed') && refused.error.code !== 'card-needed',
        `${table.fight.ids.join(', ')}: the next step passes ${code}`,
      );
      if (['trees-needed', 'track-needed', 'side-needed'].includes(code))
        assert.ok(match.state.hasTag('asking'), `${code} is not a state of the chart`);
      if (code in counts) counts[code]!++;
    };
  });
  return Object.fromEntries(
    Object.entries(counts).map(([code, count]) => [`${code.replace('-needed', '')} questions`, count]),
  );
}

export const laws = { corrected, shown, asked };
