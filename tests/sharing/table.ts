import { findGame } from '../../src/games/registry';
import { nameOf, type Place } from '../../src/sharing/protocol/messages';
import { begin } from '../support/play';
import { sharedGame, World, type Device } from './world';

/** Long enough for everything to arrive, and for every player to have seen it. */
export const A_WHILE = 1000;

export const listName = ({ party }: Device, list: string) => `${list} ${nameOf(party.term)} ${party.stage!.key}`;

/** A game's sample, with a phone in each place. The first is the host's. */
export async function table(id: string, places: Place[] = [0, 1], commands?: readonly any[]) {
  const game = await sharedGame(id);
  const world = new World(game);
  const host = world.host(begin(game.rules, commands ?? (await findGame(id)!.sample())));
  const phones = [host, ...places.slice(1).map(() => world.guest())];
  world.pass(A_WHILE);
  phones.forEach(({ phone }, index) => phone.choose(places[index]!));
  world.pass(A_WHILE);
  // A host that lies between the players has the last free seat, which it has to give up.
  for (const asker of Object.keys(host.phone.status.value.asks ?? {})) host.phone.answer(asker, true);
  world.pass(A_WHILE);
  const start = host.log.length;
  return {
    world,
    host,
    guest: phones[1]!,
    third: phones[2]!,
    settle: () => world.pass(A_WHILE),
    /** The entries that a phone's log has gained. */
    added: (device = host): any[] => device.log.slice(start),
    /** Adds to one of the lists that `from` shares with the host, as no real phone would. */
    forge: (from: Device, list: string, items: unknown[]) =>
      world
        .docOf(from, host)
        .getArray(listName(host, list))
        .push(items.map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))),
  };
}

export const reasons = ({ refused }: Device) => [...refused.values()];
export const codes = (device: Device) => reasons(device).map(({ code }) => code);
export const status = ({ phone }: Device) => phone.status.value;

/** A tap on one seat's first track, in a game of the players' own. */
export const move = (seat: number, by = 1) => ({ type: 'move', seat, track: 0, by });
