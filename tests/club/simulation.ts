// Ten phones play a campaign of 200 battles. They meet at random, edit, undo, are lost and replaced, and their relay is
// wiped. What the gangs must come to is counted from the logs, by code that knows nothing of changes or clubs.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { range, sum } from '../../machines/kit/lists';
import { rules } from '../../machines/the-raid';
import type { Gang } from '../../machines/the-raid/gangs/gang';
import type { Listing } from '../../src/club/catalogue';
import { Match } from '../../src/match/match';
import { stepsOf } from '../../src/match/timeline';
import { tryLaw } from '../laws/run';
import { gang } from '../records/phone';
import { oneOf, picker } from '../support/play';
import { clock, ClubPhone, contentsOf, meet, Relay, Wire, type End } from './world';

const PHONES = 10;
const GANGS = range(0, PHONES - 1).map((number) => `gang${number}`);
/** Every item has a name of its own, is bought for this much, and is sold for 5 less. */
const PRICE = 20;
const CAMPAIGN = 'campaign';
const TURF = ['Old Ruins', 'Slag Pit', 'Water Still', 'Mine Workings'];

const holdsAny = ({ store }: End, items: readonly Listing[]) =>
  items.some(({ writer, place }) => store.feeds.get(writer)?.[place]);

class Simulation {
  readonly pick;
  readonly phones: ClubPhone[] = [];
  relay!: Relay;
  /** By the id of an edit, the credits that it added. Only the first phone types credits, so the count is exact. */
  readonly typed = new Map<string, number>();
  /** The phones that have been lost, and the relay that has been wiped. */
  readonly gone: End[] = [];
  /** Each log that a lost phone was told exists elsewhere, with the items that hold it. */
  readonly promised: { key: string; head: number; items: readonly Listing[] }[] = [];
  readonly counts = { battles: 0, meetings: 0, cut: 0, edits: 0, undos: 0, deletions: 0, lost: 0, wipes: 0 };
  private serial = 0;
  /** The last phone to have removed another, whose recovery code is sure to be good. */
  private newest: ClubPhone | undefined;

  constructor(seed: number) {
    this.pick = picker(seed);
  }

  readonly newId = () => `${this.pick(36 ** 4).toString(36)}-${this.serial++}`;

  async begin() {
    for (const [number, id] of GANGS.entries()) {
      const phone = new ClubPhone(`Phone ${number}`, this.newId).save(gang(id, { credits: 100 }));
      await (number === 0 ? phone.start() : phone.join(this.phones[0]!.club.invitation!));
      this.relay ??= new Relay(phone.club.id);
      this.phones.push(phone);
      if (number === 0) phone.found(CAMPAIGN, [], TURF).chosen.add([CAMPAIGN]);
      // Joining the club's campaign is all that puts a gang in the club.
      await meet(phone.edit(id, { campaignId: CAMPAIGN }), this.relay);
    }
    for (const phone of this.phones) await meet(phone, this.relay);
  }

  async act() {
    const [roll, seat] = [this.pick(100), this.pick(PHONES)];
    const phone = this.phones[seat]!;
    clock.now += 600_000;
    if (roll < 44) this.fight(phone, seat);
    else if (roll < 52) this.edit(phone, seat);
    else if (roll < 60) this.undo(phone);
    else if (roll < 63) this.toggleDeleted(phone);
    else if (roll < 68) await this.cutShort(phone);
    else await this.meetSomeone(phone);
  }

  fight(phone: ClubPhone, own: number) {
    const { pick } = this;
    const ids = [GANGS[own]!, GANGS[(own + 1 + pick(PHONES - 1)) % PHONES]!];
    const { stash } = phone.gang(ids[1]!);
    const isRaid = stash.length > 0 && pick(3) === 0;
    const scenario = isRaid ? undefined : 'Ambush';
    const battle = phone.begin(ids, scenario, oneOf(TURF, pick)) ?? phone.begin(ids, scenario)!;
    const offers = [
      ...stash.map((name) => ({ kind: 'item', name })),
      ...range(1, Math.floor(phone.gang(ids[1]!).credits / 25)).map(() => ({ kind: 'credits' })),
    ];
    if (isRaid) battle.raid([0, 1].map((box): any => offers[box] ?? { kind: 'empty' }));
    else battle.fight().wonBy(pick(2));
    const seat = pick(2);
    battle.apply().skipTo('income');
    if (pick(2)) battle.enter({ type: 'collect', seat, amount: 5 * (1 + pick(9)) });
    if (pick(8) === 0)
      battle
        .skipTo('hiring')
        .try({ type: 'hire', seat, card: { name: `Hand ${this.serial++}`, type: 'Hand', cost: 30 } });
    battle.skipTo('trading');
    const held = pick(2) ? phone.gang(ids[seat]!).items.find(({ holder }) => !holder) : undefined;
    const sale = held && { type: 'ask', kind: 'sale', seat, item: held.name, copy: held.id, amount: PRICE + 5 };
    if (sale) battle.enter(sale, { type: 'roll', ask: 0, dice: [1] });
    else battle.try({ type: 'buy', seat, item: `Item ${this.serial++}`, price: PRICE });
    phone.keep(battle.match);
    this.counts.battles++;
  }

  edit(phone: ClubPhone, seat: number) {
    const id = oneOf(GANGS, this.pick);
    const [credits, before] = [5 * this.pick(40), phone.gang(id).credits];
    this.counts.edits++;
    if (seat > 0 || credits === before) return phone.edit(id, { name: `Gang ${this.serial++}` });
    return this.typed.set([...phone.edit(id, { credits }).history.changes.keys()].at(-1)!, credits - before);
  }

  /** Takes back the last steps of one of the phone's own battles, which may have reached the others long ago. */
  undo(phone: ClubPhone) {
    const battle = [...phone.battles.values()][this.pick(phone.battles.size)];
    if (!battle) return;
    for (let left = 1 + this.pick(8); left > 0 && battle.view.step !== 'rewards'; left--) battle.undo();
    if (this.pick(3) === 0) battle.redo();
    phone.keep(battle.match);
    this.counts.undos++;
  }

  /** Only a battle that the club has. One that is deleted before it is sent stays on its phone. */
  toggleDeleted(phone: ClubPhone) {
    const theirs = [...phone.matches.values()].filter(({ summary }) => summary.received);
    const { summary } = theirs[this.pick(theirs.length)] ?? {};
    if (summary) phone.mark(summary.id, !summary.deleted && ++this.counts.deletions > 0);
  }

  partnerOf(phone: ClubPhone) {
    return oneOf([this.relay, this.relay, this.relay, ...this.phones.filter((other) => other !== phone)], this.pick);
  }

  async meetSomeone(phone: ClubPhone) {
    await meet(phone, this.partnerOf(phone));
    this.counts.meetings++;
  }

  /** The link dies partway, and the app is opened again. */
  async cutShort(phone: ClubPhone) {
    let messages = this.pick(30);
    await meet(phone, this.partnerOf(phone), { carry: (message) => (messages-- > 0 ? message : undefined) });
    await phone.launch();
    this.counts.cut++;
  }

  /** A new phone restores from the recovery code, and removes the lost one. */
  async lose(seat: number) {
    const lost = this.phones[seat]!;
    const { listings } = await lost.store.load();
    const others = [...this.phones, this.relay, ...this.gone].filter((end) => end !== lost);
    for (const { summary, whereabouts } of (await lost.club.holdings()).matches) {
      if (whereabouts !== 'shared') continue;
      const [key, { head }] = [lost.matches.get(summary.id)!.entries[0]!.id, summary];
      const items = listings.filter(({ logs }) => logs.some((log) => log.key === key && log.head === head));
      ok(
        others.some((end) => holdsAny(end, items)),
        'A phone was wrongly told that a battle exists elsewhere',
      );
      this.promised.push({ key, head, items });
    }
    this.gone.push(lost);
    const { secret } = (this.newest ?? lost).club.invitation!;
    const helper = this.phones.find((phone) => phone !== lost && phone.club.invitation?.secret === secret)!;
    const phone = await new ClubPhone(lost.name, this.newId).join(helper.club.invitation!);
    await meet(phone, helper);
    await meet(phone, this.relay);
    ok(await phone.club.renew([lost.key]), 'The lost phone couldn’t be removed');
    await meet(phone, helper);
    this.phones[seat] = this.newest = phone;
    this.counts.lost++;
  }

  wipe() {
    this.gone.push(this.relay);
    this.relay = new Relay(this.phones[0]!.club.id);
    this.counts.wipes++;
  }

  /** Everyone is online at last. */
  async settle() {
    const wires = this.phones.map((phone) => new Wire([phone, this.relay]));
    for (let bytes = -1; bytes !== sum(wires.map((wire) => wire.bytes));) {
      bytes = sum(wires.map((wire) => wire.bytes));
      for (const wire of wires) await wire.exchange();
    }
    for (const wire of wires) wire.close();
  }

  checkConserved({ matches, history }: ClubPhone, gangs: Gang[]) {
    const events: any[] = [...matches.values()].flatMap(({ entries }) => {
      const match: any = Match.open(rules, [...entries]);
      return stepsOf(match.value.timeline.peek()).map(({ event }) => event);
    });
    const outcomes = events.flatMap((event) => event.outcome ?? []);
    const named = (code: string): string[] => outcomes.flatMap((each) => (each.code === code ? each.name : []));
    const items = gangs.flatMap((each) => each.items.map(({ name }) => name));
    const gone = named('bought').filter((name) => !items.includes(name));
    equal(new Set(items).size, items.length, 'An item is in two places');
    for (const name of items) ok(named('bought').includes(name), `${name} came from nowhere`);
    for (const name of gone) ok(named('sold-item').includes(name), `${name} vanished`);

    const paid = outcomes.flatMap(({ code, changes }) => (code === 'sold-item' ? [] : changes));
    const credits = [
      100 * PHONES,
      ...events.flatMap((event) => event.sheets ?? []).map((sheet) => sheet.credits),
      ...paid.map(({ field, by }) => (field === 'credits' ? by : 0)),
      ...[...this.typed].map(([id, added]) => (history.changes.has(id) ? added : 0)),
      gone.length * (PRICE - 5),
    ];
    equal(sum(gangs.map((each) => each.credits)), sum(credits), 'Credits');
    const [turf, hires] = [gangs.flatMap((each) => each.turf), gangs.flatMap(({ fighters }) => fighters.slice(4))];
    equal(new Set(turf).size, turf.length, 'A Turf is in two places');
    equal(hires.length, outcomes.filter(({ code }) => code === 'hired').length, 'Fighters hired');
    return { sales: gone.length, items: items.length, turf: turf.length, hires: hires.length };
  }
}

/** Plays one campaign, and throws if it breaks a law. It returns what happened in it. */
export async function simulateClub(seed: number, battles = 200) {
  const simulation = new Simulation(seed);
  const { pick, counts, phones, promised } = simulation;
  await simulation.begin();
  const [wipeAt, ...lossesAt] = range(1, 3).map(() => 1 + pick(battles - 1));
  while (counts.battles < battles) {
    await simulation.act();
    if (counts.wipes === 0 && counts.battles >= wipeAt!) simulation.wipe();
    if (counts.lost < lossesAt.filter((at) => counts.battles >= at).length) await simulation.lose(1 + pick(PHONES - 1));
  }
  const held = phones
    .flatMap(({ matches }) => [...matches.values()])
    .map(({ entries }) => [entries[0]!.id, entries.length] as const);
  // What was only on two phones that were both lost, or on a lost phone and the wiped relay, is gone.
  const surviving = promised.filter(({ items }) => [...phones, simulation.relay].some((end) => holdsAny(end, items)));
  await simulation.settle();

  const [first, ...others] = phones as [ClubPhone, ...ClubPhone[]];
  const shown = ({ fold }: ClubPhone) => JSON.stringify([[...fold.values], fold.questions]);
  for (const phone of others) {
    deepStrictEqual(contentsOf(phone), contentsOf(first), `${phone.name} differs`);
    equal(shown(phone), shown(first), `${phone.name}’s gangs differ`);
  }
  for (const { status } of phones) deepStrictEqual([status.members.length, status.refused], [PHONES, 0]);
  for (const [key, head] of [...surviving.map((log) => [log.key, log.head] as const), ...held]) {
    const copies = first.copiesOf(key);
    ok(copies.length === 1 && copies[0]!.entries.length >= head, 'A battle is lost, cut short or there twice');
  }
  const totals = simulation.checkConserved(first, [...first.fold.values.values()]);
  return { ...counts, ...totals };
}

export const simulateClubs = (first: number, count: number) => tryLaw((seed) => simulateClub(seed), count, first);
