import { expect, test } from 'vitest';
import { savedDefinitions } from '../../src/games/own/library/definitions';
import { quickDefinition, USUAL } from '../../src/games/own/library/quick';
import { BGG_IDS, gameFinder, newGameIds, type WrittenGame } from '../../src/plays/games';
import { bgStats } from '../support/bg-stats';
import { importPlays } from '../support/past-plays';
import { freshStorage } from '../support/storage';

freshStorage();

type Written = Omit<WrittenGame, 'best'>;

async function idsOf(...games: Written[]) {
  const find = await gameFinder();
  return games.map((game) => find({ best: 'highest', ...game })).map(({ id, variant }) => variant ?? id);
}

test.each<[Written, string]>([
  [{ title: 'Flügelschlag', bggId: 266_192 }, 'shelf:wingspan'],
  [{ title: 'sushi go' }, 'shelf:sushi-go'],
  [{ title: 'Hearts', bggId: 1 }, 'shelf:hearts'],
  [{ title: 'Tag Team', bggId: 1 }, 'tag-team'],
  [{ title: 'Necromunda: The Raid', bggId: 1 }, 'the-raid'],
  [{ title: 'Our mining game', alias: 'Infinity Deathmatch: TAG Raid', bggId: 1 }, 'tag-raid'],
  [{ title: 'Commander' }, 'shelf:commander'],
  [{ title: 'Commander', bggId: 1 }, 'bgg-1'],
  [{ title: 'Wizard', bggId: 1 }, 'bgg-1'],
  [{ title: 'Ticket to Ride: Europe', bggId: 1 }, 'bgg-1'],
  [{ title: quickDefinition({ ...USUAL, kind: 'ready-life' }).name, bggId: 1 }, 'bgg-1'],
])('%j counts under %s', async (game, id) => {
  expect(await idsOf(game)).toEqual([id]);
});

test('every number is that of a game on the shelf', async () => {
  const ids = await idsOf(...Object.values(BGG_IDS).map((bggId) => ({ title: 'Renamed', bggId })));
  expect(new Set(ids.filter((id) => id.startsWith('shelf:'))).size).toBe(Object.keys(BGG_IDS).length);
});

test('two numbers are two games, and one number is one, in a file and after it', async () => {
  const [first, second, renamed] = await idsOf(
    { title: 'Hearts', bggId: 1 },
    { title: 'Hearts', bggId: 2 },
    { title: 'Herz', bggId: 1 },
  );
  expect([second === first, renamed]).toEqual([false, first]);
  await importPlays(bgStats([{}], { name: 'Hearts', bggId: 1 }));
  expect(await idsOf({ title: 'Hearts', bggId: 2 }, { title: 'Herz', bggId: 1 })).toEqual([second, first]);
});

test('names in other scripts, and names of no letters, stay apart', async () => {
  const titles = ['囲碁', '将棋', 'ハン', 'バン', '???', '!!!'];
  expect(new Set(await idsOf(...titles.map((title) => ({ title })))).size).toBe(titles.length);
});

test('plays join a game of the player’s own, whichever came first', async () => {
  savedDefinitions.put('mine', quickDefinition(USUAL, 'Éclair'));
  expect(await idsOf({ title: 'ECLAIR', bggId: 1 })).toEqual(['mine']);

  const { matches } = await importPlays(bgStats([{}]));
  const id = (await newGameIds())('night ferry');
  expect(id).toBe(matches[0]!.summary.variant?.id);
  savedDefinitions.put(id, quickDefinition(USUAL, 'Night Ferry'));
  expect((await newGameIds())('Night Ferry')).not.toBe(id);
});
