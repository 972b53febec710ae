// A player joins a match that is on several phones.
import { expect, onTestFinished, test, vi } from 'vitest';
import { LiveMatch } from '../../src/match/live-match';
import { loadPlayers } from '../../src/players/people';
import { profiles } from '../../src/players/profiles';
import { asHost } from '../../src/sharing/membership';
import { Session } from '../../src/sharing/session';
import { start } from '../machines/own/support';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';
import { move, table } from './table';
import { sharedGame, surroundingsFor } from './world';

freshStorage();

const opening = [start({ tracks: [{ id: 'coins', name: 'Coins', start: 3 }] }, 2)];
const join = (id: string, name: string) => ({ type: 'join', player: { id, name }, total: 0 });

test('a phone can take a seat that a guest added, and has none while that entry is undone', async () => {
  const { host, guest, third, settle, added } = await table('own', [0, 1, 'watching'], opening);
  guest.play.submit(join('cy', 'Cy'));
  settle();
  third.phone.choose(2);
  settle();
  third.play.submit(move(2));
  settle();
  expect([third.phone.place.value, added().map(({ by }) => by)]).toEqual([2, [1, 2]]);

  for (const _ of ['the move', 'the seat']) {
    host.play.undo();
    settle();
  }
  expect([third.view.seats.length, third.phone.place.value]).toEqual([2, undefined]);
  host.play.redo();
  settle();
  expect(third.phone.place.value).toBe(2);
});

test('a player who joins on another phone becomes known here, as the player of that name if there is one', async () => {
  profiles.put('our-cy', { name: 'Cy', into: null });
  const game = await sharedGame('own');
  const live = new LiveMatch(begin(game.rules, opening), 'match', false);
  const session = new Session(asHost(), surroundingsFor(game));
  await session.share(game, live);
  onTestFinished(() => session.end('left'));
  for (const command of [join('their-cy', 'cy'), join('di', 'Di'), join('guest-1', 'Player 5')])
    live.match.submit(command);
  await vi.waitUntil(async () => (await loadPlayers()).byId.has('di'));
  const { byId } = await loadPlayers();
  expect([byId.get('their-cy')?.id, byId.get('di')?.name, byId.has('guest-1')]).toEqual(['our-cy', 'Di', false]);
});
