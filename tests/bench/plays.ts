// A made-up history in BG Stats' format. Its shares of co-operative, solo, team and unscored plays follow public exports.
import { escapeUTF8 } from 'entities/escape';
import { range } from '../../machines/kit/lists';
import { picker } from '../support/play';

const words = (text: string) => text.split(' ');
const FIRST = words('Ann Bo Cy Dee Eli Fay Gus Hana Ivo Jo Kai Léa Mo Nia Olu Pia Raj Sam Tove Uma Vik Wen Yara Zoë');
const LAST = words('Abara Berg Costa Dahl Eze Fox Grant Horvat Ito Jung Khan Lind Moreau Novak Ortiz Park Quinn Rossi');
const KINDS = words(
  'Amber Broken Clockwork Distant Emerald Frozen Gilded Hidden Iron Jade Lost Misty Northern Old Painted',
);
const THINGS = words(
  'Harbours Orchards Empires Canals Lanterns Rails Towers Meadows Caravans Reefs Guilds Comets Mills',
);
const ENDINGS = ['', ': Duel', ': The Card Game', ' Legacy', ': Second Edition'];
const ROLES = words('Red Blue Green Yellow Scout Medic Engineer Pilot Baron Witch Trader Captain');
const LINES = words('Track Bonus Goals Coins Buildings Cards Routes Penalties');
const NOTES = ['A close one.', 'We had a rule wrong until the third round.', 'Taught it to everyone.\nGood with four.'];
const DAY = 86_400_000;

const uuid = (kind: number, n: number) => `0000000${kind}-0000-4000-8000-${n.toString(16).padStart(12, '0')}`;
const stamp = (time: number) => new Date(time).toJSON().slice(0, 19).replace('T', ' ');

/** This many plays over the eight years up to `end`, oldest first. The same seed gives the same plays. */
export function bgStatsExport(count: number, seed = 1, end = Date.now()) {
  const pick = picker(seed);
  const chance = (percent: number) => pick(100) < percent;
  const oneOf = <T>(items: readonly T[]) => items[pick(items.length)]!;
  /** Favours the first items, as a few games and friends make up most of a history. */
  const favourite = <T>(items: readonly T[]) => items[Math.floor(items.length * (pick(10_000) / 10_000) ** 3)]!;

  const players = range(1, Math.min(400, 12 + Math.floor(count / 11))).map((id) => ({
    id,
    uuid: uuid(1, id),
    name: id === 9 ? 'Anonymous player' : `${FIRST[(id - 1) % FIRST.length]}${id > 8 ? ` ${oneOf(LAST)}` : ''}`,
    isAnonymous: id === 9,
  }));
  const locations = range(1, 25).map((id) => ({
    id,
    uuid: uuid(2, id),
    name: id === 1 ? 'Home' : `${FIRST[id - 2]}’s`,
  }));
  const games = range(1, Math.min(900, 8 + Math.floor(count / 5))).map((id) => ({
    id,
    uuid: uuid(3, id),
    name:
      { 2: 'Skyjo', 5: 'Hearts' }[id] ??
      `${KINDS[id % KINDS.length]} ${THINGS[id % THINGS.length]}${ENDINGS[Math.floor(id / 195)]}`,
    bggId: 900_000 + id,
    cooperative: id % 4 === 3,
    highestWins: id !== 2 && id !== 5 && !chance(5),
    noPoints: id > 5 && chance(25),
    usesTeams: id % 16 === 6,
    isExpansion: 0,
  }));

  const plays = range(1, count).map((n) => {
    const game = favourite(games);
    const size = game.usesTeams ? 4 + 2 * pick(3) : chance(5) ? 1 : chance(2) ? 7 + pick(4) : 2 + pick(4);
    const table = new Set<(typeof players)[number]>();
    while (table.size < size) table.add(favourite(players));
    const isScored = !game.noPoints && !game.cooperative && chance(90);
    const labels = isScored && !game.usesTeams && chance(20) ? LINES.slice(0, 4 + (game.id % 5)) : ['Total'];
    const sides = range(1, game.usesTeams ? 2 : size).map(() => labels.map(() => pick(120 / labels.length + 1) | 0));
    const totals = sides.map((parts) => parts.reduce((all, part) => all + part));
    const best = game.highestWins ? Math.max(...totals) : Math.min(...totals);
    const [allWin, hasRoles, time] = [chance(60), chance(24), end - (1 - (n - 1) / count) * 2922 * DAY];
    const rows = labels.map((label, line) => ({
      label,
      scores: Object.fromEntries([...table].map((player, seat) => [player.uuid, String(sides[seat]?.[line])])),
    }));
    return {
      uuid: uuid(4, seed * 1e6 + n),
      playDate: stamp(time),
      modificationDate: stamp(time + 3_600_000),
      gameRefId: game.id,
      ...(chance(82) && { locationRefId: favourite(locations).id }),
      durationMin: chance(50) ? 10 + pick(170) : 0,
      ignored: chance(1),
      usesTeams: game.usesTeams,
      scoringSetting: 0,
      bggId: chance(50) ? seed * 1e6 + n : 0,
      board: chance(10) ? `Map ${1 + pick(6)}` : '',
      ...(chance(11) && { comments: oneOf(NOTES) }),
      ...(labels.length > 1 && { scoresheet: JSON.stringify({ groups: [{ rows }] }) }),
      expansionPlays: [],
      playerScores: [...table].map((player, seat) => {
        const side = seat % sides.length;
        return {
          playerRefId: player.id,
          score: isScored ? String(totals[side]) : null,
          winner: game.cooperative ? allWin : totals[side] === best,
          rank: 0,
          startPlayer: seat === n % 7,
          ...(hasRoles && { role: ROLES[(seat + n) % ROLES.length] }),
          ...(game.usesTeams && { team: String(side) }),
        };
      }),
    };
  });
  return { players, locations, games, plays };
}

/** The same as the text of a file, for `importText`. */
export const manyPlays = (count: number, seed?: number) => JSON.stringify(bgStatsExport(count, seed));

const attributes = (given: object) =>
  Object.entries(given)
    .map(([name, value]) => `${name}="${escapeUTF8(String(value ?? ''))}"`)
    .join(' ');

/** The plays that have a number on BoardGameGeek, as its pages of 100. */
export function bggPagesOf({ plays, games, players, locations }: ReturnType<typeof bgStatsExport>) {
  const posted = plays.filter(({ bggId }) => bggId > 0).toReversed();
  const written = posted.map((play) => {
    const [game, location] = [games[play.gameRefId - 1]!, locations[(play.locationRefId ?? 0) - 1]?.name];
    const seats = play.playerScores.map(({ playerRefId, score, winner, role }) => {
      const { name } = players[playerRefId - 1]!;
      return `<player ${attributes({ username: '', name, color: role, score, win: Number(winner) })}/>`;
    });
    const head = { id: play.bggId, date: play.playDate.slice(0, 10), quantity: 1, length: play.durationMin, location };
    return `<play ${attributes(head)}><item ${attributes({ name: game.name, objectid: game.bggId })}/>
      <comments>${escapeUTF8(play.comments ?? '')}</comments><players>${seats.join('\n')}</players></play>`;
  });
  return range(1, Math.ceil(posted.length / 100)).map((page) => {
    const head = attributes({ username: 'ann', total: posted.length, page });
    return `<?xml version="1.0"?>\n<plays ${head}>${written.slice(100 * (page - 1), 100 * page).join('\n')}</plays>`;
  });
}
