import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../machines/kit/lists';
import type { PastPlay } from '../../machines/kit/past-play';
import { outcomeOf, sidesOf } from '../../machines/kit/standing';
import { findGame, games } from '../../src/games/registry';
import { matchDetails } from '../../src/match/details';
import { summaryOf } from '../../src/match/summary';
import { isGuest, profiles } from '../../src/players/profiles';
import { pastMatch, withUpdate } from '../../src/plays/past-match';
import { bgStatsFile } from '../../src/screens/share/bg-stats-file';
import { bestIn, localStamp, titleOf } from '../../src/screens/summary-words';
import { readRegister } from '../../src/statistics/register';
import { readMatches, storeMatches } from '../../src/storage/bulk';
import { saved } from '../../src/storage/queue';
import { bgStatsExport } from '../bench/plays';
import { ownMatch } from '../laws/results';
import { importFile, switchPhone } from '../support/backup';
import { bgStats, uuid } from '../support/bg-stats';
import { importPlays, storedPlay } from '../support/past-plays';
import { begin, driverOf, oneOf, picker, playOn, type Pick } from '../support/play';
import { freshStorage } from '../support/storage';

freshStorage();

const NOW = new Date(2027, 0, 2, 3, 4, 5).getTime();

async function exported(now = NOW) {
  await saved();
  return (await bgStatsFile(now)).blob.text();
}

/** All that History and Statistics have of each match with a result, by its first id or else its date and players. */
async function history() {
  await saved();
  const { matches } = await readRegister({});
  const shown = matches
    .filter(({ status }) => status !== 'unfinished')
    .map((match) => ({
      game: [match.game, match.variant?.id, titleOf(match), bestIn(findGame(match.game), match)],
      date: match.date ?? localStamp(match.startedAt),
      details: [match.minutes || undefined, match.place, match.note],
      marks: [match.status, match.cutShort, match.early, match.past?.quantity, match.past?.countsFor],
      seats: match.seats.map((seat) => {
        const { playerId, name, score, rank, tags, partial = false } = seat;
        return [isGuest(playerId) || playerId, name, score, rank, outcomeOf(match.seats, seat), tags, partial];
      }),
      sides: sidesOf(match.seats),
      lines: match.lines?.filter(({ scores }) => scores.some((score) => score !== null)) ?? [],
    }));
  return shown.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
}

const outcomesOf = async (file: string) => new Set((await importPlays(file)).matches.map(({ outcome }) => outcome));

/** The export adds nothing here, and gives an empty phone the same history, whose own export is known at both ends. */
async function expectToReadBack() {
  const [file, before] = [await exported(), await history()];
  expect(await outcomesOf(file)).toEqual(new Set(['known']));
  expect(await history()).toEqual(before);
  const first = await switchPhone();
  expect(await outcomesOf(file)).toEqual(new Set(['added']));
  expect(await history()).toEqual(before);
  const second = await exported(NOW + 60_000);
  expect(await outcomesOf(second)).toEqual(new Set(['known']));
  const other = await switchPhone(first);
  expect(await outcomesOf(second)).toEqual(new Set(['known']));
  await switchPhone(other);
  return before;
}

const TEXTS = ['Ann', '=1+1', 'a "b" \\', 'Rot／Blau', '{row}.', '__proto__', '囲碁', 'مرحبا', '😀 x', 'two\nlines'];
const SCORES = [null, 0, -3, 7, 7, 13.5, 1e-7, 1234567];

/** A play with any of what a past play can have. */
function anyPlay(pick: Pick): PastPlay {
  const maybe = <T>(value: T) => (pick(3) === 0 ? value : undefined);
  const [size, teams, top] = [pick(6), oneOf([1, 2, 3, 9], pick), oneOf(['win', 'win', 'draw'] as const, pick)];
  const sides = range(1, teams).map(() => ({
    outcome: oneOf([top, 'loss', 'loss', 'draw'] as const, pick),
    place: maybe(1 + pick(4)),
  }));
  const seats = range(0, size - 1).map((seat) => {
    const score = oneOf(SCORES, pick);
    return {
      ...sides[seat % teams]!,
      player:
        pick(4) === 0
          ? { id: `guest-${seat}`, name: `Guest ${seat}` }
          : { id: `past-${seat}`, name: `${TEXTS[seat]} ${seat}` },
      score,
      written: score === null ? maybe('Decisive') : undefined,
      team: seat % teams,
      roles: maybe([oneOf(TEXTS, pick), oneOf(TEXTS, pick)]),
      starts: maybe(true),
      partial: maybe(true),
    };
  });
  const game = pick(3);
  const line = () => ({ label: oneOf(TEXTS, pick), scores: seats.map(() => oneOf(SCORES, pick)) });
  return {
    game: { id: 'own', variant: `game-${game}`, title: TEXTS[game]!, best: oneOf(['highest', 'lowest', null], pick) },
    date: `2025-0${1 + pick(9)}-11${maybe(' 23:59:59') ?? ''}`,
    seats,
    minutes: maybe(1 + pick(300)),
    place: maybe(oneOf(TEXTS, pick)),
    note: maybe(oneOf(TEXTS, pick)),
    lines: maybe([line(), line(), line()]),
    board: maybe(oneOf(TEXTS, pick)),
    expansions: maybe([oneOf(TEXTS, pick)]),
    quantity: maybe(oneOf([0, 3], pick)),
    countsFor: maybe(oneOf(['nothing', 'plays'] as const, pick)),
    cutShort: maybe(true),
    early: maybe(true),
    abandoned: pick(8) === 0 || undefined,
  };
}

function logged(id: string, play: PastPlay) {
  const match = pastMatch({ source: { app: 'logged', ids: [id] }, play: JSON.parse(JSON.stringify(play)) });
  if (!match.ok) throw new Error(match.error);
  return match.value;
}

test.each([1, 2])('past plays of every shape read back whole (seed %i)', async (seed) => {
  const pick = picker(seed);
  const plays = range(1, 60).map(() => anyPlay(pick));
  await storeMatches(plays.map((play, index) => logged(`logged:${index}`, play)));
  expect(await expectToReadBack()).toHaveLength(plays.length);
  const inLog = ({ board, expansions, seats }: PastPlay) => [
    board,
    expansions,
    seats.map(({ written, starts, place }) => [written, starts, place]),
  ];
  for (const [index, play] of plays.entries())
    expect(inLog((await storedPlay(`logged:${index}`)).play)).toEqual(inLog(play));
});

test('matches of every game that were played here read back whole', async () => {
  const pick = picker(7);
  const matches = range(1, 30).map(() => ownMatch(pick).match);
  for (const game of games.slice(0, 3)) {
    const [rules, driver] = [await game.rules(), await driverOf(game.id)];
    for (const ending of [
      { type: 'declare', winners: [1] },
      { type: 'declare', winners: [0, 1] },
      { type: 'abandon' },
    ]) {
      const match = playOn(begin(rules, driver.start()), driver, 1 + pick(99), 30);
      match.submit(ending);
      matches.push(match);
    }
  }
  // Matches are told apart by when they started.
  await storeMatches(
    matches.map((match, index) => ({
      summary: { ...summaryOf(match, `m${index}`, false), startedAt: NOW - index * 1000 },
      entries: match.entries,
    })),
  );
  expect(await expectToReadBack()).toHaveLength(matches.length);
});

test('an imported history reads back whole, with the edits that were made here', async () => {
  const file = bgStatsExport(150, 3, NOW);
  await importPlays(file);
  const { matches, players } = await readRegister({});
  matchDetails.put(matches[0]!.origin, { date: '2020-02-29', minutes: 5, place: 'The train', note: 'Edited.' });
  profiles.put(players.people[0]!.id, { name: 'Renamed', into: null });
  expect(await expectToReadBack()).toContainEqual(
    expect.objectContaining({ date: '2020-02-29', details: [5, 'The train', 'Edited.'] }),
  );
  // The plays and players are still those of the first app.
  const again = await importPlays(file);
  expect([again.matches.filter(({ outcome }) => outcome !== 'known'), again.questions]).toEqual([[], []]);
});

test('a backup’s matches are written in the other app’s own fields and words', async () => {
  await importFile(readFileSync(new URL('../saved/v1-backup.json', import.meta.url), 'utf8'));
  await importPlays(bgStats([{ bggId: 77, locationRefId: 1 }], { name: 'Azul', bggId: 0 }));
  const { matches, unfinished } = await bgStatsFile(NOW);
  const all = (await readRegister({})).matches;
  expect([matches + unfinished, unfinished]).toEqual([
    all.length,
    all.filter(({ status }) => status === 'unfinished').length,
  ]);

  const file = JSON.parse(await exported());
  const play = file.plays.find((each: any) => each.uuid === uuid('d', 1));
  const named = (list: string, id: number) => file[list].find((item: any) => item.id === id);
  expect(play).toMatchObject({
    bggId: 77,
    playDate: '2026-03-01 19:30:00',
    modificationDate: '2026-03-01 21:00:00',
    scoringSetting: 1,
  });
  expect(named('games', play.gameRefId)).toMatchObject({ name: 'Azul', bggId: 230_802, highestWins: true });
  expect(named('locations', play.locationRefId).name).toBe('Café Nord');
  expect(
    play.playerScores.map(({ playerRefId, score, winner }: any) => [named('players', playerRefId).uuid, score, winner]),
  ).toEqual([
    [uuid('a', 1), '10', true],
    [uuid('a', 2), '5', false],
  ]);
  const roles = file.plays.flatMap(({ playerScores }: any) => playerScores.map(({ role }: any) => role));
  expect(roles).toContain('Defender');
  const uuids = ['players', 'locations', 'games', 'plays'].flatMap((list) => file[list].map((item: any) => item.uuid));
  expect(new Set(uuids.filter((each) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(each))).size).toBe(
    uuids.length,
  );
});

test('a play that stands for three is three there, and one again here', async () => {
  await importPlays('<plays><play id="5" date="2026-01-01" quantity="3"><item name="Night Ferry"/></play></plays>');
  expect(JSON.parse(await exported()).plays).toHaveLength(3);
  expect(await expectToReadBack()).toHaveLength(1);
});

test('an old export undoes no later change, and an edit in the other app comes back', async () => {
  const play = { ...anyPlay(picker(1)), note: 'First' };
  await storeMatches([logged('logged:1', play)]);
  const old = await exported();
  const [stored] = await readMatches(['logged:1']);
  const source = { app: 'logged' as const, ids: ['logged:1'] };
  const changed = withUpdate(stored!, { source, play: JSON.parse(JSON.stringify({ ...play, note: 'Second' })) })!;
  await storeMatches([{ ...changed, before: stored!.summary }]);
  expect(await outcomesOf(old)).toEqual(new Set(['known']));

  const edited = JSON.parse(old);
  Object.assign(edited.plays[0], { comments: 'Third', modificationDate: '2027-02-01 10:00:00' });
  edited.plays.push({ ...edited.plays[0], uuid: uuid('d', 1), comments: 'A copy' });
  await importPlays(edited);
  expect((await history()).map(({ details }) => details[2])).toEqual(['A copy', 'Third']);
});
