import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { sidesOf } from '../../machines/kit/standing';
import { isGuest } from '../../src/players/profiles';
import { readRegister } from '../../src/statistics/register';
import { ANONYMOUS, bgStats, seats, uuid } from '../support/bg-stats';
import { importPlays, readPlays, storedPlay } from '../support/past-plays';
import { freshStorage } from '../support/storage';

freshStorage();

/** The file's first play, once it is stored. */
async function imported(play: object, game?: object, rest?: object) {
  const { matches } = await importPlays(bgStats([play], game, rest));
  return storedPlay(matches[0]!.summary.id);
}

const outcomesOf = async (file: Parameters<typeof importPlays>[0]) =>
  (await importPlays(file)).matches.map(({ outcome }) => outcome);
const leftOutOf = async (file: object) =>
  (await readPlays(file)).leftOut?.map(({ count, many, why }) => `${count} ${many} ${why}`);
const bytes = (file: object) => strToU8(JSON.stringify(file));
const WINS = { winner: true };

describe('a play', () => {
  test('keeps its details', async () => {
    const { play, source } = await imported({
      bggId: 77,
      locationRefId: 1,
      durationMin: 50,
      comments: 'Close.\nAgain soon.',
      board: 'Harbour map',
      expansionPlays: [{ gameRefId: 2, bggId: 78 }],
      ...seats({ score: '4+6', role: 'Pilot／Cook', startPlayer: true, ...WINS }, { score: 'Sunk', rank: 2 }),
    });
    expect(source).toEqual({
      app: 'bg-stats',
      ids: [`uuid:${uuid('d', 1)}`, 'bgg:77', 'bgg:78'],
      changedAt: '2026-03-01 21:00:00',
    });
    expect(play).toEqual({
      game: { title: 'Night Ferry', id: 'own', variant: 'bgg-900001', best: 'highest', bggId: 900_001 },
      date: '2026-03-01 19:30:00',
      minutes: 50,
      place: 'Café Nord',
      note: 'Close.\nAgain soon.',
      board: 'Harbour map',
      expansions: ['Night Ferry: Fog'],
      seats: [
        {
          player: { id: `bgstats-${uuid('a', 1)}`, name: 'Ann' },
          score: 10,
          outcome: 'win',
          roles: ['Pilot', 'Cook'],
          starts: true,
        },
        {
          player: { id: `bgstats-${uuid('a', 2)}`, name: 'Bo' },
          score: null,
          written: 'Sunk',
          outcome: 'loss',
          place: 2,
        },
      ],
    });
  });

  const teams = (...numbers: string[]) => seats(...numbers.map((team) => ({ team, winner: team === '1' })));
  test.each<[string, object, object, string, number[][]]>([
    [
      'a winner without the best score',
      seats({ score: '9' }, { score: '3', ...WINS }, { score: '5' }),
      {},
      'loss 2, win 1, loss 3',
      [[0], [1], [2]],
    ],
    ['two winners', seats(WINS, WINS, {}), {}, 'win 1, win 1, loss 3', [[0], [1], [2]]],
    ['no winner', seats({}, {}), {}, 'loss 2, loss 2', [[0], [1]]],
    ['a draw', { scoringSetting: 9, ...seats({}, {}) }, {}, 'draw 1, draw 1', [[0], [1]]],
    ['a tie that was broken', { scoringSetting: 9 }, {}, 'win 1, loss 2', [[0], [1]]],
    [
      'a game in which the lowest wins',
      seats(WINS, { score: '9' }, { score: '5' }),
      { highestWins: false },
      'win 1, loss 3, loss 2',
      [[0], [1], [2]],
    ],
    [
      'a play in which the lowest wins',
      { scoringSetting: 2, ...seats(WINS, { score: '9' }, { score: '5' }) },
      {},
      'win 1, loss 3, loss 2',
      [[0], [1], [2]],
    ],
    [
      'scores that don’t decide',
      { scoringSetting: 3, ...seats(WINS, { score: '9' }, { score: '5' }) },
      {},
      'win 1, loss 2, loss 2',
      [[0], [1], [2]],
    ],
    [
      'teams',
      { usesTeams: true, ...teams('0', '1', '0', '1') },
      {},
      'loss 2, win 1, loss 2, win 1',
      [
        [0, 2],
        [1, 3],
      ],
    ],
    [
      'teams that are switched off',
      teams('0', '1', '0'),
      { usesTeams: true },
      'loss 2, win 1, loss 2',
      [[0], [1], [2]],
    ],
    ['a co-operative play', { scoringSetting: 6, ...seats(WINS, WINS) }, {}, 'win 1, win 1', [[0, 1]]],
    [
      'a co-operative game that was lost',
      { scoringSetting: 1, ...seats({}, {}) },
      { cooperative: true },
      'loss 2, loss 2',
      [[0, 1]],
    ],
    [
      'a traitor in a co-operative game',
      seats({}, WINS, {}),
      { cooperative: true },
      'loss 2, win 1, loss 2',
      [[0], [1], [2]],
    ],
  ])('can have %s', async (_, play, game, results, sides) => {
    const { summary } = await imported(play, game);
    expect(summary.seats.map(({ outcome, rank }) => `${outcome} ${rank}`).join(', ')).toBe(results);
    expect(sidesOf(summary.seats)).toEqual(sides);
  });

  test('that is ignored comes, and counts for nothing', async () => {
    expect((await imported({ ignored: true })).summary.past?.countsFor).toBe('nothing');
  });

  test('has a guest in each of the anonymous player’s seats, and keeps two players of one name apart', async () => {
    const file = bgStats([seats({}, {}, { playerRefId: ANONYMOUS }, { playerRefId: ANONYMOUS, anonymousName: 'Kit' })]);
    file.players[1]!.name = 'Ann';
    await importPlays(file);
    const { matches, players } = await readRegister({});
    expect(matches[0]!.seats.map(({ name, playerId }) => [name, isGuest(playerId)])).toEqual([
      ['Ann', false],
      ['Ann 2', false],
      ['Anonymous player', true],
      ['Kit', true],
    ]);
    expect(players.people).toHaveLength(2);
  });

  test.each<[object, object]>([
    [{ playDate: '2026-03-01T19:30:00.000Z' }, { date: '2026-03-01 19:30:00' }],
    [{ playDate: '2026-03-01 7:30:00\u202fPM' }, { date: '2026-03-01 19:30:00' }],
    [{ playDate: null, playDateYmd: 20260301 }, { date: '2026-03-01' }],
    [
      { gameRefId: '1', durationMin: '45' },
      { game: { title: 'Night Ferry' }, minutes: 45 },
    ],
    [{ gameRefId: 404 }, { game: { title: 'Unknown game' } }],
    [{ playerScores: null, scoresheet: '{', metaData: 7, expansionPlays: 'none' }, { seats: [] }],
    [
      seats({ score: 12.5, winner: 1 }, { playerRefId: 404 }),
      { seats: [{ score: 12.5, outcome: 'win' }, { player: { name: 'Player 2' } }] },
    ],
  ])('is read with %j', async (given, play) => {
    expect((await imported(given)).play).toMatchObject(play);
  });
});

describe('a score sheet', () => {
  const row = (label: string, ann: string, bo?: string, rest?: object) => ({
    label,
    scores: { [uuid('a', 1).toUpperCase()]: ann, [uuid('a', 2)]: bo },
    ...rest,
  });
  const linesOf = async (sheet: object, play?: object) =>
    (await imported({ scoresheet: JSON.stringify(sheet), ...play })).summary.lines?.map(({ label, scores }) => [
      label,
      ...scores,
    ]);

  test('gives a line for each row that has points, with those of a negative row taken off', async () => {
    const rows = [
      row('Routes', '7+5', '8'),
      row('Unused', ''),
      row('Errors', '2', undefined, { negative: true }),
      row('{row}.', '0', '-3'),
    ];
    expect(await linesOf({ groups: [{ rows }] })).toEqual([
      ['Routes', 12, 8],
      ['Errors', -2, null],
      ['Row 4', 0, -3],
    ]);
  });

  test('adds up a row over the rounds, and tells rows of one name by their groups', async () => {
    const round = (score: string) => ({ label: 'Round {repetition}', rows: [row('Cargo', score, '1')] });
    const groups = ['North', 'South'].map((label) => ({ label, rows: [row('Ports', '2', '3')] }));
    expect(await linesOf({ groups, rounds: [round('0.1'), round('0.2')] })).toEqual([
      ['North: Ports', 2, 3],
      ['South: Ports', 2, 3],
      ['Cargo', 0.3, 2],
    ]);
  });

  test('tells the anonymous player’s seats apart by their own ids', async () => {
    const guest = (scoreUuid: string) => ({ playerRefId: ANONYMOUS, metaData: JSON.stringify({ scoreUuid }) });
    const rows = [{ label: 'Cargo', scores: { one: '1', two: '2' } }];
    expect(await linesOf({ groups: [{ rows }] }, seats(guest('TWO'), guest('one')))).toEqual([['Cargo', 2, 1]]);
  });
});

describe('importing again', () => {
  test('adds nothing, whatever the ids and the case of the uuids', async () => {
    await importPlays(bgStats([{}, {}]));
    const again = JSON.stringify(bgStats([{ gameRefId: 5 }, { gameRefId: 5 }], { id: 5 })).replace(
      /[a-d]0{7}/g,
      (part) => part.toUpperCase(),
    );
    expect(await importPlays(again)).toMatchObject({
      matches: [{ outcome: 'known' }, { outcome: 'known' }],
      questions: [],
    });
  });

  test('takes what is new or changed, and an older file undoes nothing', async () => {
    const [older, later] = [
      bgStats([{}, {}]),
      bgStats([{}, { comments: 'Foggy.', modificationDate: '2026-04-01 10:00:00' }, {}]),
    ];
    await importPlays(older);
    expect(await outcomesOf(later)).toEqual(['known', 'extended', 'added']);
    expect(await outcomesOf(older)).toEqual(['known', 'known']);
    expect((await readRegister({})).matches.flatMap(({ note }) => note ?? [])).toEqual(['Foggy.']);
  });

  test('knows a play and its expansion on BoardGameGeek’s page', async () => {
    await importPlays(bgStats([{ bggId: 77, expansionPlays: [{ gameRefId: 2, bggId: 78 }] }]));
    const plays = [77, 78, 79].map((id) => `<play id="${id}" date="2026-03-01"><item name="Night Ferry"/></play>`);
    expect(await outcomesOf(`<plays>${plays.join('')}</plays>`)).toEqual(['known', 'known', 'added']);
  });

  test.each([[{ bggId: 77 }], [{ uuid: null }]])('keeps plays apart that each have %j', async (play) => {
    const file = bgStats([play, play]);
    expect(await outcomesOf(file)).toEqual(['added', 'added']);
    expect(await outcomesOf(file)).toEqual(['known', 'known']);
  });
});

describe('a file', () => {
  const file = bgStats([{}, { comments: 'Très bien' }]);
  const text = JSON.stringify(file);

  test.each<[string, Uint8Array | string | object]>([
    [
      'zipped in a folder on a Mac',
      zipSync({ 'Plays/BGStatsExport.json': bytes(file), '__MACOSX/Plays/._BGStatsExport.json': bytes({ plays: 1 }) }),
    ],
    [
      'zipped beside other files',
      zipSync({ 'a.jpg': new Uint8Array(9), 'about.json': bytes({}), 'b.bgsplay': bytes(file) }, { level: 0 }),
    ],
    ['shared as plays', { about: 'A play file.', ...file }],
    ['saved as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    [
      'after a long list of filters',
      { filters: Array.from({ length: 2000 }, () => ({ uuid: uuid('e', 1), modificationDate: '' })), ...file },
    ],
  ])('reads the same when it is %s', async (_, variant) => {
    expect(await readPlays(variant)).toEqual(await readPlays(file));
  });

  test('counts what can’t come, and one bad play loses no other', async () => {
    const crowd = { playerScores: Array.from({ length: 101 }, () => ({})) };
    const scoresheet = JSON.stringify({ groups: [{ rows: [{ type: 'radio', scores: { [uuid('a', 1)]: 'win' } }] }] });
    const plays = [
      { playImages: '["a.jpg","b.jpg"]', rating: 80, scoresheet },
      { playDate: '1900-01-01 00:00:00' },
      crowd,
    ];
    const mixed = bgStats(plays, { copies: [{}] }, { challenges: [{}] });
    mixed.plays.unshift(null as never);
    expect(await outcomesOf(mixed)).toEqual(['added']);
    expect(await leftOutOf(mixed)).toEqual(
      [
        /^2 plays with no date/,
        /^1 plays with more than 100/,
        /^2 photographs/,
        /^1 rows/,
        /^1 ratings/,
        /^1 games in the collection/,
        /^1 challenges/,
      ].map((words) => expect.stringMatching(words)),
    );
    expect(await leftOutOf(file)).toEqual([]);
  });

  /** A zip that unpacks to 51 MB. Where it `lies`, both of its headers say 1 byte. */
  function bomb(lies: boolean) {
    const zip = Buffer.from(zipSync({ 'a.json': new Uint8Array(51e6) }, { level: 1 }));
    if (lies) for (const place of [22, zip.lastIndexOf('PK\x01\x02') + 24]) zip.writeUInt32LE(1, place);
    return zip;
  }
  const many = (length: number) => Array.from({ length }, () => ({}));

  test.each<[string, () => Uint8Array | string | object, string]>([
    ['is cut short', () => text.slice(0, -9), 'cut short or damaged'],
    ['has text before it', () => `My plays: ${text}`, 'other text before the export'],
    ['has no plays', () => bgStats([]), 'has no plays'],
    ['has no list of plays', () => ({ ...file, plays: {} }), 'no list of "plays"'],
    ['has dates that could be read two ways', () => bgStats([{ playDate: '01/02/2026' }]), '"playDate" such as'],
    ['has too many plays', () => ({ ...file, plays: many(30_001) }), 'more than 30000 plays'],
    ['has too many players', () => ({ ...file, players: many(5001) }), 'more than 5000 players'],
    ['is nested too deeply', () => `${text.slice(0, -1)},"a":${'['.repeat(99)}`, 'nested too deeply'],
    ['is too large', () => text.padEnd(50_000_001), 'over 50 MB'],
    ['is a zip that is cut short', () => zipSync({ 'a.json': bytes(file) }).subarray(0, 200), 'zip is cut short'],
    ['is a zip of something else', () => zipSync({ 'a.json': bytes({}) }), 'holds no BG Stats export'],
    ['is a zip bomb', () => bomb(false), 'unpacks to over 50 MB'],
    ['is a zip bomb that hides its size', () => bomb(true), 'unpacks to over 50 MB'],
  ])('is refused if it %s', async (_, make, cause) => {
    await expect(readPlays(make())).rejects.toThrow(cause);
  });
});
