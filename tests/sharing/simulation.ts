import { sameJson } from '../../machines/kit/json';
import { games } from '../../src/games/registry';
import { Match } from '../../src/match/match';
import { stepsOf } from '../../src/match/timeline';
import type { SharedGame } from '../../src/sharing/protocol/requests';
import { tapOf, tapsOf } from '../../src/sharing/protocol/undo';
import type { Entry } from '../../src/storage/rows';
import { begin, driverOf, oneOf, picker } from '../support/play';
import { sharedGame, World, type Device } from './world';

const STEPS = 120;

export const COUNTS = [
  'taps',
  'figures',
  'undos',
  'undosUnder',
  'refused',
  'takeovers',
  'copies',
  'secrets',
  'manifests',
  'removals',
] as const;

/** `undosUnder` counts the Undos of a step that others had followed, and `copies` those kept beside the final log. */
export interface Run extends Record<(typeof COUNTS)[number], number> {
  /** What went wrong, in words. A good run has none. */
  faults: string[];
}

interface Tap {
  readonly device: Device;
  /** The command as it was tapped, and as any phone adjusted it for an entry that it crossed. */
  readonly commands: any[];
  /** For an Undo, the taps that it was to take back. */
  readonly undoes: readonly string[];
}

const startsWith = (log: readonly Entry[], start: readonly Entry[]) =>
  start.every((entry, seq) => sameJson(entry, log[seq]));

function opened({ rules }: SharedGame, log: readonly Entry[]) {
  const match = Match.open(rules, log);
  if (!match.ok) throw new Error(match.error);
  return match.value;
}

/** Whether one phone comes to the same match from the taps that stand, with none of the crossings, Undos or takeovers. */
function isSameAlone(game: SharedGame, log: readonly Entry[], start: number, taps: Map<string, Tap>) {
  const shared = opened(game, log);
  let alone = opened(game, log.slice(0, 1));
  for (const step of stepsOf(shared.timeline.value).slice(1)) {
    const isGiven = log.slice(0, start).some(({ id }) => id === tapOf(step.id));
    if (isGiven) alone.follow([{ id: step.id, seq: alone.entries.length, at: 0, kind: 'do', event: step.event }]);
    let tries = [alone];
    for (const [index, id] of (isGiven ? [] : tapsOf(shared, step)).entries()) {
      tries = tries.flatMap((match) =>
        taps.get(id)!.commands.flatMap((command) => {
          const next = match.fork();
          return next.submit(command, { isSeparate: index === 0 }).ok ? next : [];
        }),
      );
    }
    const same = tries.find((match) => sameJson(match.timeline.value.last.event, step.event));
    if (!same) return false;
    alone = same;
  }
  return sameJson(game.rules.standing(alone.state), game.rules.standing(shared.state));
}

/** The command as The Raid's screens send it on several phones: a secret goes in as a commitment, and comes out with its salt. */
function sealed(device: Device, { contents, name, ...command }: any) {
  const { seat, commit } = device.phones;
  const { context } = device.play.state as any;
  const { type } = command;
  if (type === 'manifest' && seat === context.defender) return { type, commitment: commit(seat!, contents) };
  if (type === 'name-card' && seat === command.seat) return { ...command, commitment: commit(seat!, name) };
  const secret =
    type === 'reveal' ? context.manifest : type === 'play-card' && context.hands[command.seat][command.card];
  const opening = secret && device.opening(secret.commitment);
  if (!opening) return { ...command, contents, name };
  return { ...command, salt: opening.salt, [type === 'reveal' ? 'contents' : 'name']: opening.value };
}

/** Four phones tap at random through delays, duplicates, cuts, reloads, takeovers and a removal. Then the network mends. */
export async function simulate(seed: number): Promise<Run> {
  const entry = games[seed % games.length]!;
  const { id } = entry;
  const [game, driver, pick] = [await sharedGame(id), await driverOf(id), picker(seed)];
  const world = new World(game);
  const opening = id === 'the-raid' && pick(2) === 0 ? await entry.sample() : driver.start();
  const devices = [world.host(begin(game.rules, opening)), world.guest(), world.guest(), world.guest()];
  const [first, , , watcher] = devices as [Device, Device, Device, Device];
  const start = first.log.length;
  world.pass(1000);
  for (const [index, { phone, key }] of devices.slice(1).entries()) {
    phone.choose(index < 2 ? index : 'watching');
    world.pass(1000);
    first.phone.answer(key, true);
  }
  world.pass(1000);
  world.delays = () => Array.from({ length: pick(8) === 0 ? 2 : 1 }, () => 1 + pick(pick(6) === 0 ? 1500 : 60));

  /** By id, every tap that a phone showed as taken. */
  const taps = new Map<string, Tap>();
  /** By the mark that the simulation gives each command. */
  const variants: any[][] = [];
  const conflicts = { ...game.conflicts };
  game.conflicts.rebase = (command: any, missed) => {
    const rebased = conflicts.rebase?.(command, missed) ?? command;
    if (!variants[command.mark]!.some((each) => sameJson(each, rebased))) variants[command.mark]!.push(rebased);
    return rebased;
  };
  /** Every log that a phone has held. */
  const held: { device: Device; log: Entry[] }[] = [];
  const secrets: { device: Device; text: string }[] = [];
  let [takeovers, removed] = [0, undefined as Device | undefined];

  function tap(device: Device) {
    const { play } = device;
    const [kind, { length }] = [pick(10), play.entries];
    const undoes = kind < 2 ? tapsOf(device.phone.replica!.shown.value!, play.undoable.value) : [];
    const commands = kind < 3 ? [] : [{ ...sealed(device, driver.command(device.view, pick)), mark: variants.length }];
    variants.push(commands);
    const isTaken = kind < 2 ? play.undo() : kind === 2 ? play.redo() : play.submit(commands[0]).ok;
    if (isTaken) taps.set(tapOf(play.entries[length]!.id), { device, commands, undoes });
  }

  function keepSecret(device: Device) {
    const { seat, commit, post } = device.phones;
    if (typeof seat !== 'number') return;
    const text = `secret ${secrets.length}.`;
    secrets.push({ device, text });
    post('choice', commit(seat, text));
  }

  for (let step = 0; step < STEPS; step++) {
    const [device, action] = [oneOf(devices, pick), pick(42)];
    const { phone } = device;
    if (action < 2) world.setOnline(device, false, pick(3000));
    else if (action < 7) world.setOnline(device, true, pick(300));
    else if (action < 8) world.reload(device);
    else if (action < 11 && phone.status.value.role === 'cut-off') {
      phone.takeOver();
      takeovers += Number(phone.isHost);
    } else if (action === 40 && !phone.isHost) keepSecret(device);
    else if (action === 41 && phone.isHost && !removed && step > STEPS / 3) {
      removed = oneOf(devices.toSpliced(devices.indexOf(device), 1), pick);
      phone.remove(removed.key);
    } else tap(device);
    held.push({ device, log: [...device.log] });
    world.pass(pick(3) === 0 ? 0 : pick(700));
  }

  for (const device of devices) world.setOnline(device, true);
  world.pass(30_000);
  const party = devices.filter((device) => device !== removed);
  const hosts = party.filter(({ phone }) => phone.isHost);
  // One more entry, which a removed phone must not hear of.
  const { play: last } = hosts[0] ?? first;
  const { length } = last.entries;
  if (last.submit({ type: 'abandon' }).ok)
    taps.set(last.entries[length]!.id, { device: hosts[0]!, commands: [{ type: 'abandon' }], undoes: [] });
  const later = last.entries[length]?.id;
  world.pass(30_000);

  const final = hosts[0]?.log ?? [];
  const has = (log: readonly Entry[], tapId: string) => log.some((entry) => entry.id === tapId);
  const isTold = (device: Device, tapId: string) =>
    device.refused.has(tapId) || (device.told.includes('copied') && device.copies.some((log) => has(log, tapId)));
  const undos = [...taps].filter(([tapId, { undoes }]) => undoes.length > 0 && has(final, tapId));
  const standingAfter = (tapId: string) =>
    stepsOf(opened(game, final.slice(0, final.findLastIndex((entry) => entry.id.includes(tapId)) + 1)).timeline.value);
  const sealedOn = devices.flatMap((device) =>
    [...device.secrets.values()].flatMap(Object.values).map(({ salt }) => ({ device, salt })),
  );
  const revealed = [...taps.values()].flatMap(({ commands }) => commands[0]?.salt ?? []);
  const everyCopy = devices.flatMap(({ copies }) => copies);
  const checks = {
    'There is not exactly one host': hosts.length === 1,
    'A phone ends with another log than the host': party.every(({ log }) => sameJson(log, final)),
    'A phone shows something other than its log': party.every(({ play }) => sameJson(play.entries, final)),
    'A tap is still waiting': party.every((device) => device.party.waiting.length === 0),
    'A log has one tap twice': everyCopy.every((log) => new Set(log.map((entry) => entry.id)).size === log.length),
    'A log does not replay': everyCopy.every((log) => Match.open(game.rules, log).ok),
    'A tap was dropped in silence': [...taps].every(
      ([tapId, { device }]) => device === removed || has(final, tapId) || isTold(device, tapId),
    ),
    'A refused tap counted without a word': party.every(({ refused }) => !final.some((entry) => refused.has(entry.id))),
    'An Undo left its step standing': undos.every(([tapId, { undoes }]) =>
      standingAfter(tapId).every((step) => !undoes.includes(tapOf(step.id))),
    ),
    'One phone would have come to another result': final.length > 0 && isSameAlone(game, final, start, taps),
    'A phone has lost a log that it held': held.every(({ device, log }) =>
      device.copies.some((copy) => startsWith(copy, log)),
    ),
    'The watcher made an entry, or is the host':
      [...taps.values()].every(({ device }) => device !== watcher) && !watcher.phone.isHost,
    'A secret left its phone': secrets.every(({ text }) =>
      devices.every((each) => !world.heardBy(each).includes(text)),
    ),
    // The first host held the sample's secrets before they went to their seats.
    'A phone read a sealed secret': sealedOn.every(
      ({ device, salt }) =>
        revealed.includes(salt) ||
        devices.every((each) => each === device || each === first || !world.heardBy(each).includes(salt)),
    ),
    'A secret was lost': secrets.every(({ device, text }) => JSON.stringify([...device.secrets]).includes(text)),
    'A removed phone is still in': party.every((device) => !removed || !(removed.key in device.party.members)),
    'A removed phone read a later entry': !removed || !later || !world.heardBy(removed).includes(later),
    'A removed phone was not told': !removed || removed.phone.status.value.obstacle === 'removed',
  };
  return {
    faults: Object.entries(checks).flatMap(([fault, passed]) => (passed ? [] : `${fault} (${id}, seed ${seed})`)),
    taps: taps.size,
    figures: id === 'own' ? [...taps.values()].filter(({ commands }) => commands[0]?.type === 'enter').length : 0,
    undos: undos.length,
    undosUnder: undos.filter(([tapId]) => final.some((entry) => entry.id.startsWith(`${tapId}~`))).length,
    refused: devices.reduce((total, { refused }) => total + refused.size, 0),
    takeovers,
    copies: everyCopy.length - devices.length,
    secrets: sealedOn.length,
    manifests: everyCopy.filter((log) => log.some(({ event }: any) => event?.type === 'manifest' && event.commitment))
      .length,
    removals: Number(removed !== undefined),
  };
}
