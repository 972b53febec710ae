// A tab reads its saved forms at launch, and another tab may have played on since.
import { expect, onTestFinished, test, vi } from 'vitest';
import { findGame } from '../../src/games/registry';
import { LiveMatch } from '../../src/match/live-match';
import { LOBBY } from '../../src/match/matches';
import { secretsOf } from '../../src/match/secrets';
import { lobbySession, sessionOf } from '../../src/screens/sharing/sessions';
import { asHost } from '../../src/sharing/membership';
import { formSlot } from '../../src/storage/forms';
import { FORM } from '../../src/storage/rows';
import { writeRows } from '../../src/storage/values';
import { begin } from '../support/play';
import { freshStorage } from '../support/storage';

vi.mock('../../src/pwa/wake-lock', () => ({ keepAwake: () => () => {} }));

freshStorage();

const writeElsewhere = (kind: string, id: string, value: unknown) =>
  writeRows([{ game: FORM, kind, id, updatedAt: 0, value }]);

test('a tab that opens a shared match has the waiting taps and the secrets that another tab saved', async () => {
  const game = findGame('own')!;
  const live = new LiveMatch(begin(await game.rules(), await game.sample()), 'match', false);
  const { key, entries } = live.match;
  const hosting = asHost();
  const membership = { ...hosting, id: 'match', privateKey: '1'.repeat(64) };
  formSlot(key, 'sharing').set(membership);
  const [seen, command] = [entries.at(-1)!.id, { type: 'next' }];
  const waiting = [{ id: 'tap', action: { kind: 'do', command }, seat: 0, phase: '', seen, after: seen }];
  const secrets = { ['a'.repeat(64)]: { seat: 0, salt: 'b'.repeat(32), value: 'Ambush' } };
  writeElsewhere(key, 'sharing', { ...membership, party: { ...hosting.party, waiting } });
  writeElsewhere(key, 'secrets', secrets);
  const session = await sessionOf({ game, live, match: live.match, table: await game.table() });
  onTestFinished(() => session.end('left'));
  expect([session.phone.party.waiting, secretsOf(key)]).toEqual([waiting, secrets]);
});

test('a tab doesn’t take a party back to a lobby that it has left in another tab', async () => {
  const hosting = asHost();
  formSlot(LOBBY, 'sharing').set({ ...hosting, party: { ...hosting.party, stage: { kind: 'lobby', key: 'old' } } });
  writeElsewhere(LOBBY, 'sharing', undefined);
  const session = await lobbySession();
  onTestFinished(() => session.end('left'));
  expect(session.invitation.lobby).not.toBe(hosting.lobby);
});
