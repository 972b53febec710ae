// The Raid on two phones.
import { expect, test } from 'vitest';
import { ALLOWS_OTHERS } from '../../src/sharing/protocol/party';
import { EMPTY, gang, start } from '../machines/the-raid/support';
import { reasons, table } from './table';

const NEXT = { type: 'next' };
const ROLES = [start(), { type: 'roles', defender: 1 }];
const RICH = { attacker: gang('a', { credits: 50 }), defender: gang('d', { credits: 50 }) };
const BATTLE = [{ ...start(RICH), scenario: 'Ambush' }, NEXT, { type: 'end-battle' }, { type: 'reveal' }];
const TRADING = [...BATTLE, { type: 'apply', sequence: true }, NEXT, NEXT];

const buy = (seat: number, item: string, price: number): any => ({ type: 'buy', step: 'trading', seat, item, price });

test('a manifest that was sealed for another number of boxes is refused, as it could never be revealed', async () => {
  const { world, host, guest, settle } = await table('the-raid', [0, 1], ROLES);
  host.play.submit({ type: 'boxes', roll: 1 } as any);
  settle();
  world.setOnline(guest, false);
  guest.play.submit({ type: 'manifest', boxes: 2, commitment: guest.phones.commit(1, [EMPTY, EMPTY]) } as any);
  host.play.undo();
  host.play.submit({ type: 'boxes', roll: 3 } as any);
  world.setOnline(guest, true);
  settle();
  expect([host.view.hasManifest, reasons(guest)]).toEqual([
    false,
    [{ code: 'rules', refusal: { code: 'other-boxes' } }],
  ]);
});

test('a player takes back the rewards from under the other’s entries only if the other allows it', async () => {
  const { host, guest, settle } = await table('the-raid', [0, 1], TRADING);
  host.play.submit(buy(0, 'Knife', 10));
  guest.play.submit(buy(1, 'Rope', 5));
  settle();
  for (const [seat, { play }] of [host, guest].entries()) play.submit({ type: 'reopen-sheet', seat } as any);
  settle();
  expect(host.view.outcomes).toHaveLength(2);
  host.phone.post(ALLOWS_OTHERS, true);
  settle();
  guest.play.submit({ type: 'reopen-sheet', seat: 1 } as any);
  settle();
  expect(host.view).toMatchObject({ step: 'rewards', outcomes: [] });
});

test('a casualty that a cut-off player entered counts though the other has ended the battle', async () => {
  const { world, host, guest, settle } = await table('the-raid');
  const [victim, rival] = [1, 0].map(
    (seat) => host.view.fighters.find((each: any) => each.seat === seat && each.status === 'active').index,
  );
  world.setOnline(guest, false);
  guest.play.submit({ type: 'mark', index: victim, change: { status: 'out-of-action' } } as any);
  guest.play.submit({ type: 'credit', index: victim, by: rival } as any);
  host.play.submit({ type: 'end-battle' });
  world.setOnline(guest, true);
  settle();
  expect([host.view.step, reasons(guest)]).toEqual(['reveal', []]);
  expect(host.view.fighters[victim]).toMatchObject({ status: 'out-of-action', takenOutBy: rival });
});
