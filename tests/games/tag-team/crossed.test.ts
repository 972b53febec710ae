// Two seats' entries, crossed in any order, all count and give the same Fight as on one phone.
import { expect, test } from 'vitest';
import {
  BOARDS,
  cardsInUse,
  conflicts,
  instantsFor,
  proposals,
  rules,
  SEATS,
  teamOf,
  type Card,
  type Command,
  type View,
} from '../../../machines/tag-team';
import type { State } from '../../../machines/tag-team/machine';
import { advance, damage, enter, heal, play, power, start } from '../../machines/tag-team/support';
import { reasons, table } from '../../sharing/table';
import { oneOf, picker, type Pick } from '../../support/play';
import { dealtFight } from './dealt';

const SEEDS = Number(process.env.LAW_SEEDS ?? 12);

/** What one seat enters in a step, each made from its own phone's view as that then is. */
function entriesOf(seat: number, pick: Pick): ((view: View) => Command | undefined)[] {
  const target = oneOf(teamOf(seat), pick);
  const [amount, draw] = [1 + pick(2), pick(100)];
  const inFight = (command: Command) => (view: View) =>
    view.step === 'fight' && view.fighters[target]!.face.now !== null ? command : undefined;
  const optional: ReturnType<typeof entriesOf> = [
    inFight(enter(damage(target, amount))),
    inFight(enter(heal(target, amount))),
    ({ pending }) => {
      const index = pending.findIndex((action) => action.target === target);
      return index < 0 ? undefined : { type: 'remove', index, action: pending[index] };
    },
    inFight({ type: 'clear', seat }),
    inFight(enter(power(target, 1))),
    ({ showsOrder }) => ({ type: 'show-order', seat, shown: !showsOrder[seat] }),
    () => ({ type: 'correct', correction: { field: 'power', target, value: amount } }),
    (view) => instantsFor(view, seat, []).map((card): Command => ({ type: 'instant', play: card }))[0],
  ];
  return [
    ...optional.filter(() => pick(2) === 0),
    (view) => {
      const { unplayed, played } = proposals(view, [])[seat]!;
      const cards = [...unplayed, ...played];
      return view.step === 'fight' ? { type: 'pick', seat, play: cards[draw % cards.length]! } : undefined;
    },
  ];
}

/** A seat's answers to the questions that hold up play. */
function owedBy(seat: number, { owed, fighters }: View): Command | undefined {
  const { code, place = 0 } = owed.find((each) => teamOf(seat).includes(each.place)) ?? {};
  if (code === 'trees-needed') return { type: 'trees', place, spaces: [] };
  if (code === 'track-needed') return { type: 'track', place, face: fighters[place]!.facesOnOffer[0]! };
  return code && { type: 'correct', correction: { field: 'side', target: place, token: 0, turned: false } };
}

function answered(state: State): Command {
  const command = { type: 'advance' as const, targets: [2, 0], starred: [true, true], schemes: [] as string[] };
  for (;;) {
    const decided = rules.decide(state, command);
    if (decided.ok || decided.error.code !== 'scheme-needed') return command;
    command.schemes.push(decided.error.options[0]!);
  }
}

function fightOf({ context: { fighters, clock, decks, showsOrder, winners } }: State) {
  return JSON.parse(JSON.stringify({ fighters, clock, decks, showsOrder, winners }));
}

test('two seats’ entries, crossed in any order, all count and give the same Fight as on one phone', async () => {
  const counted = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const pick = picker(seed);
    const pool = BOARDS.map(({ id }) => id);
    const opening = {
      ...start([0, 1, 2, 3].flatMap(() => pool.splice(pick(pool.length), 1))),
      entry: 'cards' as const,
    };
    const { world, host, guest, settle } = await table('tag-team', [0, 1], [opening]);
    const phones = [host, guest];
    let alone = play([opening]);

    for (let steps = 0; steps < 8 && alone.matches('round'); steps++) {
      const made: Command[][] = [[], []];
      const submit = (seat: number, command: Command | undefined) => {
        if (!command) return;
        expect(phones[seat]!.play.submit(command), `seed ${seed}: ${command.type}`).toMatchObject({ ok: true });
        made[seat]!.push(command);
        counted.add(command.type);
      };
      const waiting = SEATS.map((seat) => [(view: View) => owedBy(seat, view), ...entriesOf(seat, pick)]);
      world.setOnline(guest, pick(2) === 0);
      while (waiting.flat().length > 0) {
        const seat = pick(2);
        submit(seat, waiting[seat]!.shift()?.(phones[seat]!.view));
        world.pass(oneOf([0, 0, 15, 400], pick));
      }
      world.setOnline(guest, true);
      settle();
      for (const seat of SEATS) submit(seat, owedBy(seat, phones[seat]!.view));
      settle();
      alone = play(made.flat(), alone);

      // The large button crosses an entry of the other seat's that holds in any phase.
      const [tapper, next] = [pick(2), answered(alone)];
      if (!rules.decide(alone, next).ok) continue;
      const order: Command = { type: 'show-order', seat: 1 - tapper, shown: true };
      const isOver = !play([next], alone).matches('round');
      submit(tapper, next);
      if (!isOver) submit(1 - tapper, order);
      settle();
      alone = play(isOver ? [next] : [next, order], alone);
      for (const phone of phones) {
        expect([...reasons(phone), ...phone.declined], `seed ${seed}`).toEqual([]);
        expect(fightOf(phone.play.state as State), `seed ${seed}`).toEqual(fightOf(alone));
      }
    }
  }
  expect([...counted]).toEqual(
    expect.arrayContaining([
      'enter',
      'remove',
      'clear',
      'pick',
      'correct',
      'instant',
      'track',
      'show-order',
      'advance',
    ]),
  );
}, 60_000);

test('the command of every event makes that event again, and each Turn and Round has a phase of its own', () => {
  for (const [seed, ids] of [
    ['milady', 'golem', 'perceval', 'merlin'],
    ['fey-folk', 'mephisto', 'morgan', 'wild-bunch'],
  ].entries()) {
    let before = play([{ ...start(ids), entry: 'cards' }]);
    const phases = [conflicts.phase(rules.view(before))];
    for (const { command, state } of dealtFight(ids, seed + 1)) {
      const decided = rules.decide(before, command);
      const again = decided.ok && conflicts.commandOf!(decided.value);
      expect(again && rules.decide(before, again)).toEqual(decided);
      const phase = conflicts.phase(rules.view(state));
      expect(phases.includes(phase)).toBe(command.type !== 'advance');
      phases.push(phase);
      before = state;
    }
  }
});

const built = (name: string, amount: number): Card => ({
  id: `own-${name}-${amount}`,
  fighter: 'dragon',
  name,
  copies: 1,
  starting: true,
  actions: [{ kind: 'damage', amount }],
});

async function openFight() {
  const opening = start(['excalibur', 'green-knight', 'perceval', 'dragon']);
  const first = proposals(rules.view(play([opening])), [])[0]!.unplayed[0]!;
  return table('tag-team', [0, 1], [opening, { type: 'pick', seat: 0, play: first }]);
}

test('a seat’s home-made card is played as its own phone has it, whoever resolves the Turn', async () => {
  const { host, guest, settle, added } = await openFight();
  const [hers, namesake] = [built('Flame', 2), built('Flame', 5)];
  guest.play.submit({ type: 'pick', seat: 1, play: { place: 3, card: hers } } as Command);
  settle();
  host.play.submit({ ...advance, own: cardsInUse(host.view, [namesake], [1]) } as Command);
  expect(added().at(-1).event.cards.plays[1].card).toEqual(hers);
});

test('a card that is changed as the Turn is resolved is played, unless an answer was about the other', async () => {
  for (const isAnswered of [false, true]) {
    const { host, guest, settle, added } = await openFight();
    const [first, second] = proposals(host.view, [])[0]!.unplayed;
    const hers = built('Flame', 2);
    guest.play.submit({ type: 'pick', seat: 1, play: { place: 3, card: hers } } as Command);
    settle();
    const mine = { ...second!, card: { ...second!.card, id: 'own-copy', name: 'My copy' } };
    host.play.submit({ type: 'pick', seat: 0, play: mine } as Command);
    guest.play.submit({ ...advance, own: [hers], ...(isAnswered && { cards: [first!.card.id, hers.id] }) } as Command);
    settle();
    expect(added().at(-1).event.cards?.plays[0]).toEqual(isAnswered ? undefined : mine);
    expect(reasons(guest)).toHaveLength(Number(isAnswered));
  }
});

test('a seat’s card and its deck’s order take entries only from its own phone', async () => {
  const { guest, settle, added } = await openFight();
  guest.play.submit({ type: 'pick', seat: 0, play: proposals(guest.view, [])[0]!.unplayed[1]! } as Command);
  guest.play.submit({ type: 'show-order', seat: 0, shown: true } as Command);
  settle();
  expect(added()).toEqual([]);
  expect([...reasons(guest), ...guest.declined]).toHaveLength(2);
});
