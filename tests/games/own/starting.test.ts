import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadShelf, readDefinition, rules, type Definition } from '../../../machines/own';
import featured from '../../../src/games/own/featured.json';
import { ADD_PAGE, setupRoute, SHELF_PREFIX } from '../../../src/games/own/ids';
import { gameAt, savedDefinitions } from '../../../src/games/own/library/definitions';
import { pastedLink } from '../../../src/games/own/library/pasting';
import { Kind, quickDefinition, quickSettingsOf, READY, USUAL } from '../../../src/games/own/library/quick';
import { readFile, readLink } from '../../../src/games/own/library/sharing';
import { rematch, startCommand } from '../../../src/games/own/setup/start';
import { shortcuts } from '../../../src/games/own/shortcuts';
import { begin } from '../../support/play';
import { freshStorage } from '../../support/storage';

freshStorage();

const SEEDED = { seed: 20270103, numRuns: 200 };
const shelf = await loadShelf();
const playersOf = (count: number) => ['A', 'B', 'C', 'D'].slice(0, count).map((name) => ({ id: name, name }));
const started = (id: string, definition: Definition, count: number, more: object = {}) =>
  startCommand({ id, definition }, { players: playersOf(count), ...more });
const enter = (seat: number, field: number, value: number, round = 0) => ({ type: 'enter', seat, field, round, value });
const standingOf = (...commands: object[]) => rules.standing(begin(rules, commands).state);
const next = { type: 'next' };

describe('a quick match', () => {
  const settings = fc.record({
    kind: fc.constantFrom(...Kind.options),
    life: fc.integer({ min: 1, max: 99 }),
    lowest: fc.boolean(),
    target: fc.option(fc.integer({ min: 1, max: 999 })),
    together: fc.boolean(),
  });

  test('is sound with any settings, and gives them back', () => {
    fc.assert(
      fc.property(settings, (chosen) => {
        const definition = quickDefinition(chosen, 'Rummy');
        expect(readDefinition(definition).ok).toBe(true);
        expect(quickDefinition(quickSettingsOf(definition)!, 'Rummy')).toEqual(definition);
      }),
      SEEDED,
    );
  });

  test('stops being one when it is edited', () => {
    expect(quickSettingsOf({ ...quickDefinition(USUAL, 'Rummy'), rounds: 7 })).toBeUndefined();
    expect([...shelf.values()].filter(quickSettingsOf)).toEqual([]);
  });

  test('on a Score sheet, a penalty never helps and a bonus never hurts', () => {
    const figure = fc.integer({ min: 1, max: 50 });
    fc.assert(
      fc.property(fc.boolean(), figure, figure, (lowest, points, amount) => {
        const game = quickDefinition({ ...USUAL, kind: 'ready-sheet', lowest });
        const level = [0, 1, 2].map((seat) => enter(seat, 0, points));
        const { seats } = standingOf(started('-', game, 3), ...level, enter(0, 1, amount), enter(2, 2, amount), next);
        expect(seats.map(({ rank }) => rank)).toEqual([1, 2, 3]);
        expect(seats[2]!.score).toBe(lowest ? points + amount : points - amount);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });

  test('scores each round, ends at its target and shares a win', () => {
    const game = quickDefinition({ ...USUAL, target: 10 });
    const round = (number: number, ...points: number[]) => [
      ...points.map((n, seat) => enter(seat, 0, n, number)),
      next,
    ];
    const { state } = begin(rules, [started('-', game, 3), ...round(1, 4, 9, 1), ...round(2, 6, 1, 2)]);
    expect(rules.view(state).seats[0]!.rounds).toEqual([4, 6]);
    expect(rules.standing(state).seats.map(({ outcome }) => outcome)).toEqual(['win', 'win', 'loss']);
  });

  test('of lives is a draw if the last two go out together', () => {
    const out = [0, 1].map((seat) => ({ type: 'move', seat, track: 0, by: -20 }));
    const match = begin(rules, [started('-', READY.get('ready-life')!, 2), ...out]);
    match.submit(next);
    match.submit({ type: 'order', groups: [[0, 1]] });
    expect(rules.standing(match.state).seats.map(({ outcome }) => outcome)).toEqual(['draw', 'draw']);
  });
});

describe('addresses', () => {
  const at = async (id: string) => (await gameAt(decodeURIComponent(setupRoute(id).split('/')[3]!)))?.id;

  test('each game’s leads to it, even a saved game with a shelf id', async () => {
    savedDefinitions.put('wizard', quickDefinition(USUAL, 'Mine'));
    savedDefinitions.put('abc', quickDefinition(USUAL, 'Other'));
    const ids = ['wizard', ...READY.keys(), ...[...shelf.keys()].map((id) => SHELF_PREFIX + id)];
    expect(await Promise.all(ids.map(at))).toEqual(ids);
    expect([(await gameAt('abc'))?.id, await gameAt('nothing'), await gameAt('constructor')]).toEqual([
      'abc',
      undefined,
      undefined,
    ]);
  });

  test('a file can’t take the id of a shelf game’s matches', () => {
    const read = readFile(JSON.stringify({ ...shelf.get('wizard'), id: `${SHELF_PREFIX}wizard` }));
    expect(read).toMatchObject({ ok: true, value: { id: undefined } });
  });

  test('the manual lists each shelf game with its id and players', () => {
    const rows = readFileSync('docs/own-games.md', 'utf8').replace(/ +/g, ' ');
    for (const [id, { name, players }] of shelf)
      expect(rows).toContain(`| ${name} | \`${id}\` | ${[...new Set(players)].join('–')} |`);
  });

  test('home names its games as the shelf does', () => {
    expect(Object.keys(featured).map((id) => shelf.get(id)?.name)).toEqual(Object.values(featured));
  });

  test('home offers a saved game under its present name, and no deleted one', async () => {
    savedDefinitions.put('kept', quickDefinition(USUAL, 'hearts'));
    const played = ['gone', 'kept', 'shelf:yahtzee'].map((id) => ({ id, title: 'Yahtzee' }));
    const titles = (await shortcuts(Promise.resolve(played))).map(({ title }) => title);
    expect(titles).toEqual(['hearts', 'Yahtzee', 'Catan', 'Wingspan', 'Commander']);
  });
});

describe('a rematch', () => {
  /** The result screen gives it the players who are seated at the end. */
  async function again(start: object, ...commands: object[]) {
    const { state } = begin(rules, [start, ...commands]);
    const players = rules.standing(state).seats.map(({ playerId: id, name }) => ({ id, name }));
    const commandsAgain = await rematch({ ...start, players }, rules.view(state));
    return commandsAgain && rules.standing(begin(rules, commandsAgain).state);
  }

  test.each([...shelf])('of %s is in the same history', async (id, game) => {
    const standing = await again(started(SHELF_PREFIX + id, game, game.players[0]));
    expect(standing?.variant?.id).toBe(SHELF_PREFIX + id);
  });

  test('keeps teams and roles as the match ended, with those who joined and without those who left', async () => {
    const standing = await again(
      started('ready-points', READY.get('ready-points')!, 4, {
        teams: [0, 0, 1, 1],
        roles: ['Elves', null, null, null],
      }),
      { type: 'role', seat: 2, role: 'Orcs' },
      { type: 'join', player: { id: 'E', name: 'E' }, total: 0, partner: 0 },
      { type: 'leave', seat: 1, left: true },
    );
    expect(standing?.seats.map(({ name, team, tags }) => [name, team, ...tags].join())).toEqual([
      'A,0,Elves',
      'C,1,Orcs',
      'D,1',
      'E,0',
    ]);
  });

  test('of a lowest-wins Score sheet from an earlier release adds its penalties', async () => {
    const old: Definition = { ...READY.get('ready-sheet')!, version: undefined, wins: 'lowest' };
    const start = started('ready-sheet', old, 2);
    const [first] = (await rematch(start, rules.view(begin(rules, [start]).state)))!;
    const figures = [enter(0, 0, 10), enter(0, 2, 5), enter(1, 0, 10), next];
    expect([start, first!].map((each) => standingOf(each, ...figures).seats[0]!.score)).toEqual([5, 15]);
  });
});

describe('a pasted link', () => {
  const definition = { ...shelf.get('spades')!, name: 'Zoë’s {50%} "best" \\ } game' };
  const json = JSON.stringify({ ...definition, id: 'abc' });
  const linkOn = (site: string) => new URL(ADD_PAGE + encodeURIComponent(json), site).href;
  const link = linkOn('https://example.org/');
  const read = (text: string) => readLink(pastedLink(text)!.route.slice(ADD_PAGE.length));
  const whole = { ok: true, value: { id: 'abc', definition } };

  test('is found on any host, among any words and however it is broken', () => {
    const words = fc.constantFrom('', 'Try this: ', '100% fun {really}\n', '(', '<', '"', ').', ' ok? %7D }', link);
    const site = fc.constantFrom('https://a.example/', 'http://10.0.0.2:8080/x/y/index.html?z=1');
    const gap = fc.tuple(fc.nat(), fc.constantFrom(' ', '\n', '\r\n', '\n> ', '\u200b', '\u00ad', '\u00a0'));
    fc.assert(
      fc.property(words, site, fc.array(gap, { maxLength: 30 }), words, (before, host, gaps, after) => {
        const broken = gaps.reduce((text, [place, sign]) => {
          const cut = place % text.length;
          return text.slice(0, cut) + sign + text.slice(cut);
        }, linkOn(host));
        expect(read(before + broken + after)).toEqual(whole);
      }),
      SEEDED,
    );
  });

  test('may be decoded, or be inside another link', () => {
    expect(read(`See https://example.org/${ADD_PAGE}${json} now`)).toEqual(whole);
    expect(read(`https://mail.example/out?url=${encodeURIComponent(link)}&from=1`)).toEqual(whole);
  });

  test('that is cut short anywhere is refused', () => {
    const start = link.indexOf('%7B');
    fc.assert(
      fc.property(fc.integer({ min: start, max: link.length - 1 }), (end) => {
        expect(read(link.slice(0, end))).toEqual({ ok: false, error: expect.stringContaining('cut short') });
      }),
      SEEDED,
    );
  });

  test('may be of a setup, and other text holds none', () => {
    expect(pastedLink('Use https://example.org/app/#/new/own/7-wonders.')?.route).toBe('#/new/own/7-wonders');
    expect(['', 'Hearts', 'https://example.org/#/history', '%E0%A4%A'].map(pastedLink).filter(Boolean)).toEqual([]);
  });
});
