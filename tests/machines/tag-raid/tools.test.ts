import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../../machines/tag-raid';
import type { Command, Event } from '../../../machines/tag-raid/events';
import type { State } from '../../../machines/tag-raid/machine';
import type { Report } from '../../../machines/tag-raid/order';
import type { View } from '../../../machines/tag-raid/view';
import { driver } from '../../games/tag-raid/driver';
import { begin, SEEDED, seeds } from '../../support/play';
import {
  card,
  draw,
  endRound,
  enter,
  has,
  held,
  hit,
  holds,
  miner,
  nextOrder,
  pickUp,
  play,
  randomSteps,
  refusal,
  start,
  TO_TURN,
  totals,
  turn,
  units,
  view,
} from './support';

const names = (cards: readonly { name: string }[]) => cards.map(({ name }) => name);
/** A TAG's slots, then its Loot. */
const cardsOf = (state: State, seat: number) => [names(miner(state, seat).tools), names(miner(state, seat).lootTools)];
const equipped = holds(1, held('Drill', true), held('Rifle'), held('Smoke'));

describe('at a death', () => {
  test('Secured Tools stay and the rest are Loot, even with no Units', () => {
    const state = turn(equipped, hit(0, 1, 3));
    expect([cardsOf(state, 1), miner(state, 1).loot]).toEqual([[['Drill'], ['Rifle', 'Smoke']], units(0)]);
  });

  test.each([
    ['a TAG', [hit(0, 1, 3)], ['Saw']],
    ['an Event', [hit('event', 1, 3)], ['Saw']],
    ['a TAG and the MegaBeast', [hit(0, 1, 3), hit('beast', 1, 1)], []],
  ])('by %s, the old pile’s Tools are discarded', (_, hits, pile) => {
    const state = turn(equipped, hit(0, 1, 3), nextOrder, draw(1, null, 'Saw'), ...hits);
    expect(cardsOf(state, 1)).toEqual([['Drill'], pile]);
    expect(view(state).order?.deaths).toMatchObject([{ tools: ['Saw'], oldTools: ['Rifle', 'Smoke'] }]);
  });

  test('Tools found in the same Order are lost with the others', () => {
    const state = turn(equipped, hit(0, 1, 3), nextOrder, hit(2, 0, 1), pickUp(0, 1), draw(0, 0, 'Saw'), hit(2, 0, 2));
    expect([cardsOf(state, 0), cardsOf(state, 1)]).toEqual([
      [[], ['Rifle', 'Smoke', 'Saw']],
      [['Drill'], []],
    ]);
  });
});

describe('Loot', () => {
  const dropped = turn(equipped, hit(0, 1, 3), nextOrder);

  test('gives its Tools to whoever picks it up, once, and in no Secured slot', () => {
    const pile = enter({ kind: 'tools', seat: 1, zone: 'lootTools', tools: [held('Rifle', true)] });
    const state = play(dropped, pile, pickUp(2, 1));
    expect([miner(state, 2).tools, cardsOf(state, 1)]).toEqual([[held('Rifle')], [['Drill'], []]]);
    expect([refusal(state, pickUp(2, 1)), refusal(state, pile)]).toEqual(['no-loot', 'no-loot']);
  });

  test('takes its Tools with it when it is corrected off the table', () =>
    expect(cardsOf(play(dropped, has(1, { loot: null }), has(1, { loot: units(1) })), 1)).toEqual([['Drill'], []]));

  test('may overfill the Tool Slots, which blocks nothing. Secured slots are apart', () => {
    const full = play(dropped, holds(0, held('Claw', true), held('Saw')), pickUp(0, 1));
    const counted = play(full, card(0, { slots: 2 }));
    const states = [full, counted, play(counted, holds(0, held('Claw', true), held('Rifle'), held('Smoke')))];
    expect(states.map((state) => miner(state, 0).surplus)).toEqual([0, 1, 0]);
    expect(totals(endRound(play(counted, hit(0, 2, 2))))).toEqual([5, 0, 0]);
  });
});

describe('a Container', () => {
  test('gives each TAG one card a Round, kept or not', () => {
    const state = turn(draw(0, 0, 'Saw'), draw(0, 1, null));
    const tries = [draw(0, 0, 'Saw'), draw(0, 1, 'Saw'), draw(0, 2, 'Saw'), draw(1, 0, 'Saw'), draw(0, null, 'Saw')];
    expect(tries.map((command) => refusal(state, command))).toEqual([
      'container-drawn',
      'container-drawn',
      undefined,
      undefined,
      undefined,
    ]);
    expect(cardsOf(play(endRound(state), draw(0, 0, 'Saw')), 0)).toEqual([['Saw', 'Saw'], []]);
  });

  test('takes the Order that the Attack then shares, while a card’s gift takes none', () => {
    const states = [turn(draw(0, 0, 'Saw')), turn(draw(0, 0, 'Saw'), hit(0, 1, 1)), turn(draw(0, null, 'Saw'))];
    expect(states.map((state) => miner(state, 0).orders.spent)).toEqual([1, 1, 0]);
  });
});

describe('correcting Tools', () => {
  const securedAfterAll: Command[] = [
    draw(1, null, 'Rifle'),
    enter({ kind: 'tools', seat: 1, zone: 'lootTools', tools: [held('Smoke')] }),
  ];
  const mended = turn(equipped, hit(0, 1, 3), ...securedAfterAll);

  test('of a TAG that has just died leaves the Order open, so its return fire is still halved', () => {
    const state = play(mended, hit(1, 0, 2));
    expect([totals(state), cardsOf(state, 1)]).toEqual([
      [3, 1, 0],
      [['Drill', 'Rifle'], ['Smoke']],
    ]);
    expect(cardsOf(play(state, hit('beast', 1, 1)), 1)).toEqual([['Drill', 'Rifle'], []]);
  });

  test('goes with a death that a corrected card takes back', () => {
    const alive = play(mended, card(1, { wounds: 4 }));
    expect(cardsOf(alive, 1)).toEqual([['Drill', 'Rifle', 'Smoke'], []]);
    expect(cardsOf(play(alive, hit(0, 1, 1)), 1)).toEqual([['Drill'], ['Rifle', 'Smoke']]);
  });

  test('by Undo gives back each Tool, Container and Order token', () => {
    const match = begin(rules, [start(), ...TO_TURN]);
    const views = [equipped, draw(0, 0, 'Saw'), hit(0, 1, 3), ...securedAfterAll, pickUp(0, 1)].map((command) => {
      const before = view(match.state);
      expect(match.submit(command).ok).toBe(true);
      return before;
    });
    for (const before of views.toReversed()) {
      match.undo();
      expect(view(match.state)).toEqual(before);
    }
  });
});

const inPlay = ({ miners }: View) => miners.flatMap(({ tools, lootTools }) => names([...tools, ...lootTools]));
const discarded = (report: Report | undefined) =>
  report?.deaths.flatMap(({ tools = [], oldTools = [], beastInvolved }) => [
    ...oldTools,
    ...(beastInvolved ? tools : []),
  ]) ?? [];

/** The Tools that an event says came into play, and those that it says left. */
function logged(event: Event, { order, miners }: View): [string[], string[]] {
  if (event.type === 'order') return [event.newOrder ? [] : discarded(order?.report), discarded(event.report)];
  if (event.type === 'correct-card') return [discarded(order?.report), discarded(event.within?.report)];
  if (event.type !== 'enter') return [[], []];
  const { entry } = event;
  if (entry.kind === 'tools') return [names(entry.tools), names(miners[entry.seat]![entry.zone])];
  return [entry.kind === 'draw' && entry.tool ? [entry.tool.card.name] : [], []];
}

test('no Tool appears or vanishes without a logged reason, or lies in Loot that isn’t on the table', () => {
  const seen = new Set<string>();
  const property = fc.property(seeds, (seed) => {
    for (const { was, before, event, after } of randomSteps(seed)) {
      // Tools that were set after a death depend on that death, which the examples above cover.
      const isRefitted = Boolean(was.context.order?.refits?.length);
      const [came, left] = logged(event, before);
      if (!isRefitted) expect([...inPlay(after), ...left].toSorted()).toEqual([...inPlay(before), ...came].toSorted());
      expect(after.miners.filter(({ loot, lootTools }) => !loot && lootTools.length > 0)).toEqual([]);
      const entry = event.type === 'enter' ? event.entry : undefined;
      if (entry?.kind === 'pick-up' && before.miners[entry.pile]!.lootTools.length > 0) seen.add('picked up');
      if (entry && came.length > 0) seen.add(entry.kind);
      if (!entry && left.length > 0) seen.add('destroyed');
    }
  });
  fc.assert(property, SEEDED);
  expect(seen).toEqual(new Set(['picked up', 'draw', 'tools', 'destroyed']));
}, 30_000);

test('the score is the same whether or not Tools are tracked', () => {
  const isTracking = (command: Command) =>
    command.type === 'enter' &&
    (command.entry.kind === 'tools' || (command.entry.kind === 'draw' && command.entry.container === null));
  const property = fc.property(seeds, (seed) => {
    let untracked = play(rules.initial, ...driver.start());
    for (const { command, state: tracked } of randomSteps(seed)) {
      if (!isTracking(command)) untracked = play(untracked, command);
      expect(totals(tracked)).toEqual(totals(untracked));
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 6 });
}, 30_000);
