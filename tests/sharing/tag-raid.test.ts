// TAG Raid on several phones.
import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { conflicts, figuresReplaced, matchParties, NO_STANCE, rules, savedTag } from '../../machines/tag-raid';
import { stepsOf } from '../../src/match/timeline';
import { driver } from '../games/tag-raid/driver';
import { begin, picker } from '../support/play';
import { reasons, table } from './table';
import type { Device } from './world';

const NEXT = { type: 'next' };
const START: any = { ...driver.start()[0], timeline: [0, 1, 2, 3] };
const EVENT = [START, NEXT];
const TURN = [...EVENT, NEXT];

const hit = (from: number | string, to: number, wounds = 1) => ({ type: 'order', hits: [{ from, to, wounds }] });
const enter = (entry: object) => ({ type: 'enter', entry });
/** An entry that sets figures, with those that the phone shows. */
const setting = ({ view }: Device, entry: any) => ({ ...enter(entry), saw: figuresReplaced(view, entry) });

/** A TAG's rifle hits an idle one once, and the Saving Roll wounds it. */
function roll(from: number, to: number) {
  const [active, foe] = [from, to].map((seat) => START.tags[seat].corporation);
  const stances = { [active]: { ...NO_STANCE, weapon: 'rifle' }, [foe]: { ...NO_STANCE, action: 'idle' } };
  const dice = { [`at ${foe} 1`]: 5, [`at ${foe} 2`]: 20 };
  const saves = { [`${active} hits ${foe} 1`]: 1 };
  return {
    type: 'roll',
    roll: { active, foes: [foe], stances, aim: null, dice, saves, figures: {}, tools: START.toolCards },
  };
}

const ownEntries = (phone: Device, seat: number) => [
  hit('event', seat),
  roll(seat, seat + 2),
  enter({ kind: 'card', seat, units: { teseum: 1, bezoar: 0 } }),
  enter({ kind: 'slowed', seat, slowed: true }),
  enter({ kind: 'draw', seat, container: 0, tool: null }),
  setting(phone, { kind: 'tools', seat, zone: 'tools', tools: [] }),
  setting(phone, { kind: 'correct', seat, figures: { wounds: 2 } }),
  { type: 'correct-card', target: seat, figures: { armor: 4 } },
  { type: 'revise', by: seat, change: { kind: 'card', target: seat, figures: { evade: 9 } } },
  { type: 'orders', seat, spent: 1, total: 2 },
  { type: 'trait', seat, hardToHit: true },
  { type: 'arrive', seat, roll: 1 + 5 * seat },
];

const TABLE_ENTRIES = [
  { type: 'next-order' },
  { type: 'extra-event' },
  { type: 'deploy-beast', deployed: true },
  { type: 'pin', events: [], behavior: null },
  { type: 'set', figure: 'round', value: 4 },
  { type: 'timeline', timeline: [3, 2, 1, 0] },
];

test('entries for different seats never refuse each other, and nor does one for the whole table', async () => {
  const { world, host, guest, settle, added } = await table('tag-raid', [0, 1], EVENT);
  for (const first of [...ownEntries(host, 0), ...TABLE_ENTRIES]) {
    for (const second of ownEntries(guest, 1)) {
      const [pair, before] = [JSON.stringify([first, second]), added().length];
      expect([host.play.submit(first), guest.play.submit(second)], pair).toMatchObject([{ ok: true }, { ok: true }]);
      settle();
      expect([added().length - before, reasons(guest)], pair).toEqual([2, []]);
      for (const { play } of [guest, host]) {
        play.undo();
        world.pass(500);
      }
    }
  }
}, 60_000);

test('a Respawn roll and a discard count although the Turn has just ended', async () => {
  const { host, guest, settle } = await table('tag-raid', [0, 1], [...TURN, hit(0, 1, 3)]);
  host.play.submit(NEXT);
  guest.play.submit({ type: 'arrive', seat: 1, roll: 7 } as any);
  guest.play.submit(setting(guest, { kind: 'tools', seat: 1, zone: 'tools', tools: [] }));
  settle();
  expect([reasons(guest), host.view.miners[1]]).toMatchObject([[], { respawning: false, tools: [] }]);
});

test('a figure that is set never wipes out a hit that its player hadn’t seen', async () => {
  const { host, guest, settle } = await table('tag-raid', [0, 1], TURN);
  host.play.submit(hit(0, 1, 2));
  guest.play.submit(setting(guest, { kind: 'correct', seat: 1, figures: { wounds: 2 } }));
  settle();
  expect([reasons(guest).length, host.view.miners[1].wounds]).toEqual([1, 1]);
});

test('a run of taps on a figure is still one step', async () => {
  const { host, guest, settle, added } = await table('tag-raid', [0, 1], TURN);
  for (const wounds of [2, 1]) guest.play.submit(setting(guest, { kind: 'correct', seat: 1, figures: { wounds } }));
  settle();
  expect([added().map(({ kind }) => kind), host.view.miners[1].wounds]).toEqual([['do', 'amend'], 1]);
});

test('the others play on while one player’s correction waits for its answer', async () => {
  const { host, guest, settle } = await table('tag-raid', [0, 1], [...TURN, roll(0, 1)]);
  const card = { ...START.toolCards.rifle, burst: 3 };
  guest.play.submit({ type: 'revise', by: 1, change: { kind: 'tool', id: 'rifle', card } } as any);
  settle();
  expect(host.view).toMatchObject({ question: { kind: 'die' }, askedBy: 1 });
  expect([hit('event', 2), NEXT].map((command) => host.play.submit(command).ok)).toEqual([true, true]);
  guest.play.submit({ type: 'answer', answer: 20 } as any);
  settle();
  expect([reasons(guest), host.view]).toMatchObject([[], { question: null, active: 1 }]);
  expect(host.view.miners.map(({ wounds }: any) => wounds)).toEqual([3, 2, 2, 3]);
});

test('a correction never joins another player’s open one, whose question it would take and with which it would be cancelled', async () => {
  const { host, guest, settle } = await table('tag-raid', [0, 1], [...TURN, roll(0, 1)]);
  const card = { ...START.toolCards.rifle, burst: 3 };
  guest.play.submit({ type: 'revise', by: 1, change: { kind: 'tool', id: 'rifle', card } } as any);
  settle();
  const own: any = { type: 'revise', by: 0, change: { kind: 'card', target: 0, figures: { wounds: 5 } } };
  expect([host.play.submit(own).ok, host.view.askedBy]).toEqual([false, 1]);
  guest.play.submit({ type: 'answer', answer: null } as any);
  settle();
  expect([host.play.submit(own).ok, host.view.miners[0].wounds]).toEqual([true, 5]);
});

test('a player enters their attack on another’s TAG, but not its owner’s choices', async () => {
  const { host } = await table(
    'tag-raid',
    [0, 1],
    [...TURN, enter({ kind: 'card', seat: 1, units: { teseum: 1, bezoar: 1 } })],
  );
  expect([roll(0, 1), hit(0, 1, 3)].map((command) => host.play.submit(command).ok)).toEqual([true, true]);
  const choices = [
    { type: 'order', hits: [], keeps: [{ seat: 1, units: { teseum: 1, bezoar: 0 } }] },
    { type: 'arrive', seat: 1, roll: 7 },
    setting(host, { kind: 'tools', seat: 1, zone: 'tools', tools: [] }),
  ];
  expect(choices.map((command) => host.play.submit(command).ok)).toEqual([false, false, false]);
});

test('Undo takes back a player’s own entry, and another’s later roll keeps its dice', async () => {
  const { host, guest, settle } = await table('tag-raid', [0, 1], TURN);
  guest.play.submit(enter({ kind: 'card', seat: 1, units: { teseum: 2, bezoar: 0 } }));
  settle();
  const { value: rolled } = host.play.submit(roll(0, 2)) as any;
  settle();
  guest.play.undo();
  settle();
  expect([reasons(guest), host.view.miners.map(({ total }: any) => total)]).toEqual([[], [1, 0, 0, 0]]);
  expect(host.play.timeline.value.last.event).toMatchObject({ roll: rolled.roll, dice: rolled.dice });
});

test('every step is decided again as it was, and a roll keeps its dice', () => {
  const types = new Set<string>();
  for (const seed of range(1, 6)) {
    const [match, pick] = [begin(rules, [...TURN, roll(0, 1)]), picker(seed)];
    for (const _ of range(1, 120)) match.submit(driver.command(rules.view(match.state), pick));
    for (const { previous, event } of stepsOf(match.timeline.peek()).slice(1)) {
      const again = rules.decide(previous!.state, conflicts.commandOf!(event)!);
      expect(again).toEqual({ ok: true, value: event });
      types.add('roll' in event && event.type === 'order' ? 'roll' : event.type);
    }
  }
  expect([...types]).toEqual(expect.arrayContaining(['roll', 'order', 'enter', 'next']));
});

test('the dice read a brought card from the match, whatever this phone has saved for that corporation', () => {
  const view = rules.view(begin(rules, [{ ...START, brought: [1] }]).state);
  const none = { tags: new Map(), beasts: new Map(), tools: new Map() };
  const tags = new Map(view.miners.map(({ tag: { corporation: id } }) => [id, { ...savedTag(none, id), armor: 1 }]));
  expect(
    matchParties(view, { ...none, tags }, false)
      .map(({ figures }) => figures.armor)
      .slice(0, 2),
  ).toEqual([1, 5]);
});

test('Undo doesn’t take the opening of an Order from under another player’s hit in it', async () => {
  const { world, host, guest, settle } = await table('tag-raid', [0, 1], [...TURN, hit(0, 2)]);
  guest.play.submit({ ...hit(0, 1), newOrder: true } as any);
  settle();
  world.setOnline(guest, false);
  host.play.submit(hit(1, 0));
  guest.play.undo();
  world.setOnline(guest, true);
  settle();
  expect(reasons(guest)).toEqual([{ code: 'depended-on', by: 0 }]);
});
