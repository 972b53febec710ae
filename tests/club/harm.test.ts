// What arrives mustn't spoil or hide what a phone holds, and what a phone keeps back mustn't leave it.
import { expect, test, vi } from 'vitest';
import { range } from '../../machines/kit/lists';
import { nextCommand } from '../../machines/the-raid/before/next-command';
import { matchDetails, type Details } from '../../src/match/details';
import { originOf } from '../../src/players/people';
import { APP } from '../../src/storage/rows';
import { gang } from '../records/phone';
import { quickMatch } from './play';
import { clock, clubOf, ClubPhone, contentsOf, deletedOn, meet, Wire, writeRaw } from './world';

const BOXES = [{ kind: 'credits' }, { kind: 'credits' }] as any;

function raidOn(phone: ClubPhone) {
  const battle = phone.save(gang('a'), gang('b', { credits: 50 })).begin(['a', 'b'])!;
  return battle.enter(
    { type: 'roles', defender: 1 },
    { type: 'boxes', roll: 1 },
    { type: 'manifest', contents: BOXES },
  );
}

test('a step that would make a gang unreadable is refused, and the changes beside it are taken', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  amy.save(gang('a', { credits: 5 }), gang('b')).chosen.add(['a', 'b']);
  await meet(amy, bo);
  const other = new ClubPhone('Other').import(amy);
  other.begin(['a', 'b'], 'Ambush')!.fight().apply();
  const change: any = structuredClone([...other.history.changes.values()].find(({ effect }) => effect));
  change.effect.sheets[0].credits = Number.MAX_SAFE_INTEGER;
  await writeRaw(amy, { changes: [{ game: 'the-raid', kind: 'gang', change }] });
  await meet(amy, bo);
  await meet(amy.edit('b', { credits: 25 }), bo);
  expect([bo.gang('a')?.credits, bo.gang('b').credits, bo.status.refused]).toEqual([5, 25, 1]);
});

test.each(['a', 'another'])('a record isn’t erased by withdrawing its first change under “%s”', async (record) => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  amy.save(gang('a')).chosen.add(['a']);
  await meet(amy, bo);
  const [first] = bo.history.changes.keys();
  const change = { id: 'eraser', at: 0, records: [record], seen: [first], withdraws: first };
  await writeRaw(amy, { changes: [{ game: 'the-raid', kind: 'gang', change }] });
  await meet(amy, bo);
  expect([bo.gang('a')?.name, bo.status.refused]).toEqual(['a', 1]);
});

test('a copy that was deleted outside the club doesn’t delete the match for its members', async () => {
  const [[amy, bo], match] = [await clubOf(['Amy', 'Bo']), quickMatch()];
  bo.mark(bo.keep(match), true);
  amy.keep(match);
  await meet(amy, bo);
  expect([deletedOn(amy), contentsOf(bo)]).toEqual([[false], contentsOf(amy)]);
});

test('a deletion with the highest number can still be taken back', async () => {
  const [[amy, bo], match] = [await clubOf(['Amy', 'Bo']), quickMatch()];
  const [id, count] = [amy.keep(match), Number.MAX_SAFE_INTEGER];
  await meet(amy, bo);
  const version = `${match.key} ${match.entries.length} ${match.entries.at(-1)!.id}`;
  await writeRaw(amy, { deletions: [{ version, isDeleted: true, count }] });
  await meet(amy, bo);
  bo.mark(id, false);
  await meet(amy, bo);
  expect([deletedOn(amy), deletedOn(bo)]).toEqual([[false], [false]]);
});

test('a manifest stays a secret after a Tactics card has been played', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const battle = raidOn(amy);
  while (battle.view.stage === 'before') battle.enter(nextCommand(battle.view, (sides) => sides));
  battle.enter({ type: 'name-card', seat: 0, card: 0, name: 'Feint' }, { type: 'play-card', seat: 0, card: 0 });
  amy.keep(battle.match);
  await meet(amy, bo);
  expect(bo.matches.size).toBe(0);
});

test('a battle that waits for its secret isn’t read again after every tap', async () => {
  const [amy, bo] = await clubOf(['Amy', 'Bo']);
  const wire = await new Wire([amy, bo]).exchange();
  const battle = raidOn(amy);
  const reading = vi.spyOn(amy.device, 'readMatches');
  for (const _ of range(1, 3)) {
    clock.now += 5000;
    amy.keep(battle.enter(nextCommand(battle.view, (sides) => sides)).match);
    await amy.club.giveNews(true);
  }
  wire.close();
  expect(reading).toHaveBeenCalledTimes(1);
});

test('a note that was written outside the club stays there when another member puts the match in', async () => {
  const [[amy, bo], match] = [await clubOf(['Amy', 'Bo']), quickMatch()];
  const origin = originOf(bo.matches.get(bo.keep(match))!.summary);
  const detailsOn = ({ library }: ClubPhone) => library.historyOf(APP, matchDetails.name);
  const write = (details: Details) => detailsOn(bo).edit(matchDetails.kind, origin, details, { id: bo.newId(), at: 0 });
  bo.chosen.clear();
  write({ note: 'Amy cheats' });
  amy.keep(match);
  await meet(amy, bo);
  write({ note: 'Amy cheats', place: 'The club' });
  await meet(amy, await bo.launch());
  expect(detailsOn(amy).fold(matchDetails.kind).values.get(origin)).toEqual({ place: 'The club' });
});
