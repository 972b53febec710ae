import { games } from '../../src/games/registry';
import { Match } from '../../src/match/match';
import { sameJson } from '../../machines/kit/json';
import type { Entry } from '../../src/storage/rows';
import { begin, driverOf, oneOf, picker } from '../support/play';
import { sharedGame, World, type Device } from './world';

const STEPS = 120;

export interface Run {
  /** What went wrong, in words. A good run has none. */
  faults: string[];
  taps: number;
  refused: number;
  takeovers: number;
  /** How many copies were kept beside the final log, over all phones. */
  copies: number;
}

const startsWith = (log: readonly Entry[], start: readonly Entry[]) =>
  start.every((entry, seq) => sameJson(entry, log[seq]));

/** Four phones tap at random through delays, duplicates, cuts, reloads and takeovers. Then the network mends. */
export async function simulate(seed: number): Promise<Run> {
  const { id } = games[seed % games.length]!;
  const [game, driver, pick] = [await sharedGame(id), await driverOf(id), picker(seed)];
  const world = new World(game);
  const devices = [world.host(begin(game.rules, driver.start())), world.guest(), world.guest(), world.guest()];
  world.pass(1000);
  devices.slice(1).forEach(({ phone }, index) => phone.choose(index < 2 ? index : 'watching'));
  world.pass(1000);
  world.delays = () => Array.from({ length: pick(8) === 0 ? 2 : 1 }, () => 1 + pick(pick(6) === 0 ? 1500 : 60));

  /** By id, the phone that showed each tap as taken. */
  const taps = new Map<string, Device>();
  /** Every log that a phone has held. */
  const held: { device: Device; log: Entry[] }[] = [];
  let takeovers = 0;

  function tap(device: Device) {
    const { play } = device;
    const kind = pick(12);
    const isTaken =
      kind === 0 ? play.undo() : kind === 1 ? play.redo() : play.submit(driver.command(device.view, pick)).ok;
    if (isTaken) taps.set(play.entries.at(-1)!.id, device);
  }

  for (let step = 0; step < STEPS; step++) {
    const [device, action] = [oneOf(devices, pick), pick(40)];
    if (action < 2) world.setOnline(device, false, pick(3000));
    else if (action < 7) world.setOnline(device, true, pick(300));
    else if (action < 8) world.reload(device);
    else if (action < 11 && device.phone.status.value.role === 'cut-off') {
      device.phone.takeOver();
      takeovers++;
    } else tap(device);
    held.push({ device, log: [...device.log] });
    world.pass(pick(3) === 0 ? 0 : pick(700));
  }

  for (const device of devices) world.setOnline(device, true);
  world.pass(30_000);
  // A watcher's extra entries aren't taken, so its copy parts from the host's only at the host's next entry.
  const player = devices.slice(0, 3).find(({ phone }) => phone.place.value !== 'watching')!;
  if (!player.play.undo()) player.play.submit({ type: 'abandon' });
  world.pass(30_000);

  const hosts = devices.filter(({ phone }) => phone.isHost);
  const final = hosts[0]?.log ?? [];
  const has = (device: Device, tapId: string) => device.copies.some((log) => log.some((entry) => entry.id === tapId));
  const everyCopy = devices.flatMap(({ copies }) => copies);
  const checks = {
    'There is not exactly one host': hosts.length === 1,
    'A phone ends with another log than the host': devices.every(({ log }) => sameJson(log, final)),
    'A phone shows something other than its log': devices.every(({ play }) => sameJson(play.entries, final)),
    'A tap is still waiting': devices.every(({ party }) => party.waiting.length === 0),
    'A log has one tap twice': everyCopy.every((log) => new Set(log.map((entry) => entry.id)).size === log.length),
    'A log does not replay': everyCopy.every((log) => Match.open(game.rules, log).ok),
    'A tap was dropped in silence': [...taps].every(
      ([tapId, device]) => has(device, tapId) || device.refused.has(tapId),
    ),
    'A refused tap counted without a word': devices.every(
      ({ refused }) => !final.some((entry) => refused.has(entry.id)),
    ),
    'A phone has lost a log that it held': held.every(({ device, log }) =>
      device.copies.some((copy) => startsWith(copy, log)),
    ),
    'The watcher made an entry': ![...taps.values()].includes(devices[3]!),
  };
  return {
    faults: Object.entries(checks).flatMap(([fault, passed]) => (passed ? [] : `${fault} (${id}, seed ${seed})`)),
    taps: taps.size,
    refused: devices.reduce((total, { refused }) => total + refused.size, 0),
    takeovers,
    copies: everyCopy.length - devices.length,
  };
}
