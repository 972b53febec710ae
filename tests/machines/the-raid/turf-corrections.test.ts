// Whatever is corrected late, each Turf is where a plain count of the battles and handovers as they now stand puts it.
import { expect, test } from 'vitest';
import { turfNamed } from '../../../machines/the-raid';
import { gang, phonesWith, type Battle } from '../../records/phone';
import { oneOf, picker } from '../../support/play';

const IDS = ['a', 'b', 'c'];
const TURF = ['Pit', 'Still'];

/** A handover has no `battle`. A battle without `to` is a draw. */
interface Move {
  turf: string | undefined;
  to: string | undefined;
  battle?: Battle;
}

const idsOf = (battle: Battle) => battle.view.gangs.map(({ id }) => id);

function holderAfter(moves: Move[], name: string) {
  return moves.reduce((holder, { turf, to, battle }) => {
    const counts = turf === name && (!battle || idsOf(battle).includes(holder));
    return (counts && to) || holder;
  }, 'a');
}

test.each(Array.from({ length: 50 }, (_, seed) => seed + 1))('late corrections, with seed %i', (seed) => {
  const pick = picker(seed);
  const [phone] = phonesWith(
    IDS.map((id) => gang(id, { turf: id === 'a' ? TURF : [] })),
    1,
    seed,
  );
  const turfOf = (name: string) => turfNamed(phone.turfOf('x'), name)!;
  const moves: Move[] = [];
  phone.found('x', IDS);

  function settle(move: Move, battle: Battle) {
    const seat = pick(3);
    move.to = idsOf(battle)[seat];
    battle.wonBy(...(seat < 2 ? [seat] : [0, 1])).apply();
  }

  for (let turn = 0; turn < 12; turn++) {
    const [roll, turf, to] = [pick(10), oneOf(TURF, pick), oneOf(IDS, pick)];
    const earlier = moves[pick(moves.length)];
    if (roll === 0) phone.renameTurf('x', turf, `Name ${turn}`);
    else if (roll < 3) moves.push(phone.give(turfOf(turf).name, to) && { turf, to });
    else if (roll < 7 && earlier?.battle) {
      const stake = turfNamed(earlier.battle.enter({ type: 'reopen-sheet' }).view.stakes!, turf);
      if (pick(2) === 0) earlier.turf = earlier.battle.enter({ type: 'stake', turf: stake ?? null }) && stake && turf;
      settle(earlier, earlier.battle);
    } else {
      const ids = IDS.filter((id) => id !== to);
      const isStaked = pick(2) === 0 && ids.includes(turfOf(turf).holder!);
      const battle = phone.begin(ids, 'Ambush', isStaked ? turfOf(turf).name : undefined)!.fight();
      moves.push({ turf: isStaked ? turf : undefined, to, battle });
      settle(moves.at(-1)!, battle);
    }
    expect(TURF.map((name) => turfOf(name).holder)).toEqual(TURF.map((name) => holderAfter(moves, name)));
  }
});
