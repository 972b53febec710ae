import { expect, test } from 'vitest';
import { attack, damage, heal, late, outcomeOf, power, set, transfer, turn, type Case } from './support';

const merlin = ['merlin', 'morgan', 'dragon', 'green-knight'];
const row = (name: string, commands: Case['commands'], expected: Case['expected'], step = 'fight'): Case => ({
  name,
  ids: merlin,
  commands,
  expected,
  step,
});

test.each([
  row('Stop: 8 HP attacked for 3 ends on 7', [set('hp', 0, 8), set('power', 2, 3), ...turn(attack(2, 0))], {
    0: { hp: 7 },
  }),
  row('Stop: the marker leaves it freely', [set('hp', 0, 7), ...turn(attack(3, 0))], { 0: { hp: 6 } }),
  row('Stop: 6 HP healed 2 ends on 7', [set('hp', 0, 6), ...turn(heal(0, 2))], { 0: { hp: 7 } }),
  row('Stop: it holds Direct Damage', turn(damage(0, 12)), { 0: { hp: 7 } }),
  row('Stop: a late movement leaves it', turn(damage(0, 12), late(damage(0, 2))), { 0: { hp: 5 } }),
  row(
    'Heal: 2 against an Attack of 1 gains 1',
    [set('hp', 0, 10), set('power', 2, 1), ...turn(attack(2, 0), heal(0, 2))],
    { 0: { hp: 11 } },
  ),
  row('Heal: 2 HP, hit for 3 and healed 2, ends on 1', [set('hp', 1, 2), ...turn(damage(1, 3), heal(1, 2))], {
    1: { hp: 1 },
  }),
  row('Heal: never past the maximum', [set('hp', 1, 14), ...turn(heal(1, 3))], { 1: { hp: 15 } }),
  row('Heal: a marker on KO stays there', turn(damage(1, 40), late(heal(1, 3))), { 1: { hp: 0 } }, 'ko'),
  row(
    'Direct Damage: 1 and an Attack of 3 lose 4',
    [set('power', 3, 3), ...turn(damage(0, 1), power(0, 1), attack(3, 0))],
    { 0: { hp: 10, power: 3 } },
  ),
  row('Attack: Tail Slash with 3 Power', [set('power', 2, 3), ...turn(attack(2, 1))], {
    1: { hp: 12 },
    2: { power: 3 },
  }),
  row('Attack: two are added together', turn(attack(2, 1), attack(3, 1)), { 1: { hp: 12 } }),
  row('Attack: a late one still comes from KO', turn(damage(1, 15), late(attack(1, 2))), { 2: { hp: 19 } }, 'ko'),
  row('Power: an Attack uses the start of the Turn', [set('power', 0, 3), ...turn(power(0, -1), attack(0, 2))], {
    0: { power: 2 },
    2: { hp: 17 },
  }),
  row('Power: so does a late Attack', turn(power(0, 3), late(attack(0, 2))), { 2: { hp: 18 } }),
  row('Power: never below 0', turn(power(0, -5)), { 0: { power: 0 } }),
  row('Power: changes are summed first', turn(power(1, -3), power(1, 3)), { 1: { power: 1 } }),
  row('Transfer: 2 with only 1 moves that 1', turn(transfer(0, 2)), { 0: { power: 3 }, 1: { power: 0 } }),
  row('Transfer: a cube gained this Turn stays', [set('power', 1, 0), ...turn(power(1, 1), transfer(0, 1))], {
    0: { power: 2 },
    1: { power: 1 },
  }),
  row('Double KO', turn(damage(1, 15), damage(2, 20)), { 1: { hp: 0 }, 2: { hp: 0 } }, 'doubleKo'),
])('$name', (example) => {
  expect(outcomeOf(example)).toMatchObject({ step: example.step, ...example.expected });
});
