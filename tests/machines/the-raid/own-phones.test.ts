// What The Raid keeps from the other phones, and whose phone may enter what.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conflicts, drawCommand, rules, withRecruits, type Command, type State } from '../../../machines/the-raid';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import { describe } from '../../../src/games/the-raid/wording/describe';
import { driver } from '../../games/the-raid/driver';
import { picker, SEEDED, seeds } from '../../support/play';
import { Campaign } from './campaign';
import {
  battle,
  CREDITS,
  EMPTY,
  fighter,
  gang,
  item,
  mark,
  mustered,
  next,
  play,
  refusal,
  until,
  view,
} from './support';

const salt = '0'.repeat(32);
const commit = (_seat: number, value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');
const eventOf = (state: State, command: Command): any => (rules.decide(state, command) as any).value;

test('a concealed log shows the same match, and holds no secret before its reveal', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const pick = picker(seed);
      let open = play(rules.initial, ...driver.start());
      let shared = open;
      for (let step = 0; step < 300 && view(open).step !== 'rewards'; step++) {
        const event = eventOf(open, driver.command(view(open), pick));
        if (!event) continue;
        const sent: any = conflicts.conceal!(open, event, commit);
        [open, shared] = [rules.apply(open, event)!, rules.apply(shared, (rules.parse(sent) as any).value)!];
        expect({ ...view(shared), nextCards: [] }).toEqual(view(open));
        if (sent.type === 'shuffle') expect(sent.order).toEqual(view(open).deck);
        if (!['reveal', 'play-card'].includes(sent.type))
          expect(JSON.stringify([sent, rules.secret!(shared)])).not.toMatch(/"kind":"(item|credits|empty)"|Feint/);
      }
    }),
    { ...SEEDED, numRuns: 20 },
  );
}, 30_000);

const contents = [item('Axe'), CREDITS];
const stocked = { defender: gang('d', { stash: ['Axe'], credits: 25 }), manifest: contents.toReversed() };
const sealed = (value = contents) => play(battle(3, stocked), { type: 'manifest', commitment: commit(1, value) });

test.each<Command>([{ type: 'end-battle' }, { type: 'declare', winners: [0] }])(
  'after $type, only its opening reveals a sealed manifest',
  (ending) => {
    const state = play(sealed(), { type: 'carry', box: 0, carriers: [0] }, ending);
    expect([refusal(state, { type: 'reveal' }), refusal(state, { type: 'reveal', contents })]).toEqual([
      'manifest-elsewhere',
      'manifest-elsewhere',
    ]);
    const reveal = { type: 'reveal', contents, salt } as const;
    expect(conflicts.openings!(state, eventOf(state, reveal))).toEqual([
      { commitment: commit(1, contents), opening: { salt, value: contents } },
    ]);
    expect(view(play(state, reveal)).rewards![0]!.itemsGained).toEqual(['Axe']);
  },
);

test('a sealed manifest that the Stash could never have filled isn’t revealed', () => {
  const state = play(sealed([EMPTY, EMPTY]), { type: 'end-battle' });
  expect(refusal(state, { type: 'reveal', contents: [EMPTY, EMPTY], salt })).toBe('must-fill');
});

test('the log says when a lost manifest is entered again', () => {
  const command = { type: 'manifest', contents, isReplacement: true } as const;
  const [before, after] = [view(sealed()), view(play(sealed(), command))];
  expect(describe({ event: eventOf(sealed(), command), before, after, now: after }).title).toBe(
    'Manifest entered again',
  );
});

test('a sealed Tactics card is played with its opening, or else unnamed', () => {
  const state = play(battle(), { type: 'name-card', seat: 0, card: 1, commitment: commit(0, 'Feint') });
  const card = { type: 'play-card', seat: 0, card: 1, name: 'Feint' } as const;
  expect(eventOf(state, card).name).toBe('');
  expect(conflicts.openings!(state, eventOf(state, { ...card, salt }))).toEqual([
    { commitment: commit(0, 'Feint'), opening: { salt, value: 'Feint' } },
  ]);
});

test('any card of a deck with no order can be drawn, but not one that was put at its bottom', () => {
  const shuffled = play(mustered({ rolls: [6, 1, 1, 1] }), { type: 'shuffle', order: [5, 6, 7], atRandom: true });
  const late = { type: 'recruit', seat: 1, fighter: blankFighter('late', 'Late'), inDeck: true } as const;
  const state = play(until(shuffled, 'action'), late);
  const draws = [() => 1, (sides: number) => sides].map((dice) => drawCommand(view(state), dice));
  expect(draws).toMatchObject([{ index: 5 }, { index: 7 }]);
});

test('an entry about an added fighter finds them, though the other phone’s recruit took their index', () => {
  const recruit = (seat: number): Command => ({ type: 'recruit', seat, fighter: blankFighter('new', `New ${seat}`) });
  const pin = withRecruits(view(play(battle(), recruit(1))), mark(8, { status: 'pinned' }));
  const state = play(battle(), recruit(0), recruit(1));
  expect(conflicts.owner!(state, pin)).toBe(1);
  expect([8, 9].map((index) => fighter(play(state, pin), index).status)).toEqual(['active', 'pinned']);
  expect(refusal(play(battle(), recruit(0)), pin)).toBe('no-such-fighter');
});

test('a gang’s entry counts after the match has left its step, but only in a step that takes it', () => {
  const campaign = new Campaign([gang('a'), gang('d')]).freeBattle([mark(4, { status: 'out-of-action' })]);
  const collect = { type: 'collect', seat: 1, amount: 20 };
  expect(campaign.refusal({ ...collect, step: 'income' })).toBe('not-now');
  campaign.enter({ type: 'next', anyway: true }, next, { type: 'end-sequence' });
  expect(campaign.refusal({ ...collect, step: 'trading' })).toBe('not-now');
  const ask = { seat: 1, kind: 'injury', id: 'd0' };
  campaign.enter({ ...collect, step: 'income' }, { type: 'roll', step: 'injuries', ask, dice: [5, 2] });
  expect([campaign.gang('d').credits, campaign.fighter('d0').toughness]).toEqual([20, 2]);
});

test('every event that names a command is made again by it, with the same scope and owner', () => {
  const types = new Set<string>();
  fc.assert(
    fc.property(seeds, (seed) => {
      const pick = picker(seed);
      let state = play(rules.initial, ...driver.start());
      for (let step = 0; step < 300; step++) {
        const event = eventOf(state, driver.command(view(state), pick));
        const command = event && conflicts.commandOf!(event);
        if (command) {
          const again = eventOf(state, command);
          expect(rules.apply(state, again)!.context).toEqual(rules.apply(state, event)!.context);
          expect([again.type, conflicts.scope(command), conflicts.owner!(state, command)]).toEqual([
            event.type,
            conflicts.scope(event),
            conflicts.owner!(state, event),
          ]);
          types.add(event.type);
        }
        if (event) state = rules.apply(state, event)!;
      }
    }),
    { ...SEEDED, numRuns: 20 },
  );
  expect(types.size).toBeGreaterThan(25);
}, 30_000);
