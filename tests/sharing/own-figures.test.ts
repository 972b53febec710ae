// Figures that are typed on several phones into one score sheet.
import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import { rules, type Command, type View } from '../../machines/own';
import { SHELF } from '../../machines/own/shelf';
import { entriesAt } from '../games/own/entries';
import { begin, oneOf, picker } from '../support/play';
import { reasons, table } from './table';
import type { Device } from './world';

type Figure = Extract<Command, { type: 'enter' }>;

const NEXT = { type: 'next' } as const;
const SEEDS = Number(process.env['LAW_SEEDS'] ?? 16);

function start(id: string, count: number): Command {
  const players = range(0, count - 1).map((seat) => ({ id: `p${seat}`, name: `Player ${seat}` }));
  return { type: 'start', game: 'own', rulesVersion: 2, definitionId: id, definition: SHELF.get(id)!, players };
}

const phonesFor = (id: string, count = 3, ...more: Command[]) =>
  table('own', range(0, count - 1), [start(id, count), ...more]);

/** Types a figure as the pad does, with what the phone shows in its cell. */
function type({ play, view }: Device, seat: number, field: number, round: number, value: number | null) {
  const cell = { seat, field, round };
  expect(play.submit({ type: 'enter', ...cell, value, ...(view as View).seenIn(cell) } as Figure).ok).toBe(true);
}

const standing = ({ play }: Device) => rules.standing(play.state as any);
const winners = (device: Device) => standing(device).seats.flatMap(({ rank }, seat) => (rank === 1 ? seat : []));
const asked = ({ view }: Device) => (view as View).disputes.map(({ figures }) => figures);

test.each([
  ['sees the result', [NEXT], [1]],
  ['sees the result, and takes that back and forth', [NEXT, 'undo', NEXT], [1]],
  ['declares a winner, which stands', [{ type: 'declare', winners: [2] }], [2]],
])('a cut-off guest’s figures count although the host %s', async (_, taps, won) => {
  const { world, host, guest, settle } = await phonesFor('7-wonders');
  world.setOnline(guest, false);
  type(host, 0, 0, 0, 5);
  type(guest, 1, 0, 0, 15);
  for (const tap of taps) expect(tap === 'undo' ? host.play.undo() : host.play.submit(tap as any).ok).toBe(true);
  world.setOnline(guest, true);
  settle();
  expect([reasons(guest), standing(host).seats[1]!.score, winners(host)]).toEqual([[], 15, won]);
});

test.each([[[]], [[{ type: 'declare', winners: [0] }]]])(
  'late figures decide a match whose winner was asked for only because it had none',
  async (taps) => {
    const { world, host, guest, settle } = await phonesFor('7-wonders');
    world.setOnline(guest, false);
    type(guest, 1, 0, 0, 15);
    for (const tap of [NEXT, ...taps]) host.play.submit(tap);
    world.setOnline(guest, true);
    settle();
    expect(winners(host)).toEqual([1]);
  },
);

test('a figure for a round that Undo has taken back waits for that round', async () => {
  const { world, host, guest, settle } = await phonesFor('skyjo');
  host.play.submit(NEXT);
  settle();
  world.setOnline(guest, false);
  type(guest, 1, 0, 2, 15);
  host.play.undo();
  world.setOnline(guest, true);
  settle();
  expect([reasons(guest), host.view.seats[1].total]).toEqual([[], 0]);
  host.play.submit(NEXT);
  expect(host.view.seats[1].fields[0]).toEqual({ 2: 15 });
});

test('two phones that type 15 into one cell get 15, and no question', async () => {
  const { host, guest, settle } = await phonesFor('7-wonders');
  for (const phone of [host, guest]) type(phone, 1, 0, 0, 15);
  settle();
  expect([reasons(guest), asked(host), host.view.seats[1].total]).toEqual([[], [], 15]);
});

test('different figures are a question on every phone, and there is no result until it has one answer', async () => {
  const { world, host, guest, third, settle } = await phonesFor('7-wonders');
  world.setOnline(guest, false);
  type(guest, 1, 0, 0, 51);
  type(guest, 1, 0, 0, 15);
  type(host, 0, 0, 0, 13);
  type(host, 1, 0, 0, 12);
  host.play.submit(NEXT);
  world.setOnline(guest, true);
  settle();
  expect([host, guest, third].map(asked)).toEqual(Array(3).fill([[12, 15]]));
  expect(standing(host).status).toBe('unfinished');

  type(host, 1, 0, 0, 12);
  type(guest, 1, 0, 0, 15);
  settle();
  expect(asked(host)).toEqual([[12, 15]]);
  type(third, 1, 0, 0, 15);
  settle();
  expect([asked(host), winners(host), reasons(guest)]).toEqual([[], [1], []]);
});

test('a figure that arrived as the finger came down wasn’t seen, and one that was seen is simply corrected', async () => {
  const { world, host, guest, settle } = await phonesFor('7-wonders');
  type(guest, 1, 0, 0, 15);
  type(guest, 1, 1, 0, 3);
  world.pass(100);
  type(host, 1, 0, 0, 12);
  settle();
  type(host, 1, 1, 0, 4);
  expect(asked(host)).toEqual([[12, 15]]);
});

test('two players who each take what only one can hold are asked who has it', async () => {
  const { host, guest, settle } = await phonesFor('patchwork', 2);
  const field = SHELF.get('patchwork')!.fields.findIndex(({ kind }) => kind === 'held');
  [host, guest].forEach((phone, seat) => type(phone, seat, field, 0, 1));
  settle();
  expect(asked(host)).toEqual([[0, 1]]);
});

test('a figure for one latecomer never lands on another', async () => {
  const { host, guest, settle } = await phonesFor('skyjo');
  [host, guest].forEach(({ play }, n) =>
    play.submit({ type: 'join', player: { id: `new${n}`, name: 'Di' }, total: 0 } as any),
  );
  type(guest, 3, 0, 1, 15);
  settle();
  expect([host.view.seats[3].total, reasons(guest).length]).toEqual([0, 2]);
});

test('a tap on a track counts although another phone has just shown the result', async () => {
  const { host, guest, settle } = await phonesFor('catan');
  host.play.submit({ type: 'end' });
  host.play.submit(NEXT);
  expect(host.view.step).toBe('finished');
  guest.play.submit({ type: 'move', seat: 1, track: 0, by: 1 } as any);
  settle();
  expect([reasons(guest), winners(host)]).toEqual([[], [1]]);
});

test.each([
  ['skyjo', 1, [NEXT]],
  ['yahtzee', 0, []],
  ['7-wonders', 0, [NEXT]],
])('in %s, Undo takes back a cut-off player’s own figure although others have gone on', async (id, round, taps) => {
  const { world, host, guest, third, settle } = await phonesFor(id);
  type(guest, 1, 0, round, 3);
  settle();
  world.setOnline(guest, false);
  type(host, 0, 0, round, 1);
  type(third, 2, 0, round, 2);
  settle();
  for (const tap of taps) host.play.submit(tap);
  expect(guest.play.undo()).toBe(true);
  world.setOnline(guest, true);
  settle();
  const figures = (host.view as View).seats.map(({ fields }) => fields[0]![round]);
  expect([reasons(guest), figures]).toEqual([[], [1, undefined, 2]]);
});

test('entries for different seats never refuse each other', async () => {
  const entries = (seat: number): Command[] => [
    { type: 'role', seat, role: 'Red' },
    { type: 'leave', seat, left: true },
    { type: 'enter', seat, field: 0, round: 1, value: 3, saw: [] },
  ];
  const join: Command = { type: 'join', player: { id: 'new', name: 'Di' }, total: 0 };
  const pairs = entries(0).flatMap((first) =>
    [...entries(1), join, NEXT, { type: 'end' }].map((second) => [first, second]),
  );
  for (const [first, second] of pairs) {
    const { host, guest, settle, added } = await phonesFor('skyjo', 4);
    host.play.submit(first!);
    guest.play.submit(second!);
    settle();
    expect(added(), `${first!.type}, then ${second!.type}`).toHaveLength(2);
  }
});

/** A whole match on one phone, without latecomers or leavers. */
function playedAlone(id: string, count: number, seed: number) {
  const [match, pick] = [begin(rules, [start(id, count)]), picker(seed)];
  const figures: Figure[] = [];
  let endedIn: number | undefined;
  for (let view = rules.view(match.state); view.step !== 'finished'; view = rules.view(match.state)) {
    for (const command of entriesAt(view, pick).filter(({ type }) => type !== 'join' && type !== 'leave')) {
      match.submit(command);
      if (command.type === 'enter') figures.push(command);
      if (command.type === 'end') endedIn = view.round;
    }
  }
  return { figures, endedIn, result: rules.standing(match.state) };
}

const GAMES = ['7-wonders', 'skyjo', 'yahtzee', 'spades', 'ticket-to-ride', 'skull-king', 'hearts', 'sushi-go'];

test('through cuts, slips, Undo and rival figures, each entry counts once and the result is that of one phone', async () => {
  const seen = { late: 0, undone: 0, disputes: 0 };
  for (const seed of range(1, SEEDS)) {
    const [id, pick] = [GAMES[seed % GAMES.length]!, picker(seed)];
    const count = Math.max(3, SHELF.get(id)!.players[0]);
    const { figures, endedIn, result } = playedAlone(id, count, seed);
    const { world, host } = await phonesFor(id, count);
    const phones = world.devices;
    const due = phones.map((_, seat) => figures.filter((figure) => figure.seat === seat));
    const typed = new Map<string, { phone: Device; round: number }>();

    function write(phone: Device, { seat, field, round }: Figure, value: number | null) {
      type(phone, seat, field, round, value);
      typed.set(phone.play.entries.at(-1)!.id, { phone, round });
    }

    function typeNext(phone: Device) {
      const own = due[phones.indexOf(phone)]!;
      if (!own[0] || own[0].round > phone.view.round) return;
      const figure = own.shift()!;
      const [isNumber, other] = [phone.view.definition.fields[figure.field].kind === 'number', oneOf(phones, pick)];
      if (isNumber && pick(6) === 0) {
        write(phone, figure, figure.value! + 1);
        world.pass(pick(400));
        seen.undone += Number(phone.play.undo());
      }
      if (isNumber && pick(8) === 0 && figure.round <= other.view.round) write(other, figure, figure.value! + pick(2));
      write(phone, figure, figure.value);
      seen.late += Number(host.view.step === 'finished' || figure.round < host.view.round);
    }

    function goOn({ play, view }: Device) {
      play.submit({ type: view.round === endedIn && view.step === 'scoring' ? 'end' : 'next' });
    }

    function answer() {
      const { disputes, question, definition } = host.view as View;
      for (const { cell } of disputes) {
        const isHeld = definition.fields[cell.field]!.kind === 'held';
        const right = figures.findLast(
          ({ seat, field, round }) => field === cell.field && round === cell.round && (isHeld || seat === cell.seat),
        )!;
        write(host, right, right.value);
        seen.disputes++;
      }
      if (question) host.play.submit({ type: 'follow-target' });
    }

    for (
      let turns = 0;
      due.flat().length > 0 || host.view.step !== 'finished' || asked(host)[0] || host.view.question;
      turns++
    ) {
      expect(turns, `${id}, seed ${seed}`).toBeLessThan(200);
      for (const _ of range(1, 25)) {
        const [phone, action] = [oneOf(phones, pick), pick(16)];
        if (action < 2 && phone !== host) world.setOnline(phone, action === 0, pick(300));
        else if (action === 2 && phone.view.round <= Math.max(1, ...figures.map(({ round }) => round))) goOn(phone);
        else typeNext(phone);
        world.pass(pick(400));
      }
      for (const phone of phones) world.setOnline(phone, true);
      world.pass(5000);
      for (const phone of phones)
        while ((due[phones.indexOf(phone)]![0]?.round ?? Infinity) < phone.view.round) typeNext(phone);
      world.pass(5000);
      answer();
      world.pass(1000);
      if (due.flat().length === 0) goOn(host);
      world.pass(1000);
    }

    const lost = [...typed].filter(([tap]) => host.log.filter((entry) => entry.id === tap).length !== 1);
    expect(
      lost.map(([tap, { phone }]) => phone.refused.get(tap)),
      `${id}, seed ${seed}`,
    ).toEqual([]);
    for (const phone of phones) expect(standing(phone), `${id}, seed ${seed}`).toEqual(result);
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(0);
}, 120_000);

test('figures that wait for a round which their player has left by then raise no question that can’t be answered', async () => {
  const { world, host, guest, third, settle } = await phonesFor('hearts', 4, NEXT);
  for (const phone of [guest, third]) world.setOnline(phone, false);
  host.play.undo();
  type(guest, 3, 0, 2, 5);
  type(third, 3, 0, 2, 6);
  for (const phone of [guest, third]) world.setOnline(phone, true);
  settle();
  for (const tap of [{ type: 'leave', seat: 3, left: true }, NEXT]) expect(host.play.submit(tap).ok).toBe(true);
  expect(asked(host)).toEqual([]);
});
