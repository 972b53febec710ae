import { expect, test } from 'vitest';
import { stepWords } from '../../../src/games/the-raid/wording/gangs';
import { raidQuestionWords } from '../../../src/games/the-raid/wording/questions';
import { gang, phonesWith, type Battle } from '../../records/phone';

/** The options that a player is given once two copies of a match have each taken their own turn. */
function options(take: (copy: Battle, place: number) => unknown) {
  const [one, two] = phonesWith([gang('a', { turf: ['Pit'] }), gang('b')]);
  const first = one.begin(['a', 'b'], 'Ambush')!.fight();
  [first, first.copyTo(two)].forEach(take);
  const [question]: any[] = one.import(two).fold.questions;
  return stepWords(question.changes, [one.gang('a'), one.gang('b')]).toSorted();
}

test('a campaign’s ruling in a question reads as it does in Settings', () => {
  const options = ['2018', '2026'].map((value) => ({ value, set: [] }));
  const question = { record: 'x', path: ['rulings', 'injuryTable'], options };
  expect(raidQuestionWords(question, { name: 'x', places: [], options: [] })).toMatchObject({
    places: ['Which Lasting Injury table do you use?'],
    options: [expect.stringContaining('before 2023'), 'The 2026 table'],
  });
});

test('two versions of a reward sheet are told by what differs, though their totals are the same', () => {
  const words = options((copy, index) =>
    copy.enter({ type: 'choose', choice: { kind: 'xp', index, adjustment: 2 } }).apply(),
  );
  expect(words).toEqual(['a 0: +1 XP. a 1: +3 XP.', 'a 0: +3 XP. a 1: +1 XP.']);
});

test('two versions of a Post-Battle step are each told whole', () => {
  const words = options((copy, place) =>
    copy.apply().enter({ type: 'collect', seat: 0, turf: 'Pit', amount: 40 + 20 * place }),
  );
  expect(words).toEqual(['Income from Pit. a gains 40 credits.', 'Income from Pit. a gains 60 credits.']);
});

test('a characteristic in a question reads as it does on a card', () => {
  const question = { record: 'a', path: ['fighters', 'a0', 'weaponSkill'], options: [] };
  const words = { name: 'Rats', places: ['Vex', 'weapon skill'], options: ['5', 'none'] };
  expect(raidQuestionWords(question, words)).toEqual({
    name: 'Rats',
    places: ['Vex', 'Weapon Skill'],
    options: ['5+', 'none'],
  });
});
