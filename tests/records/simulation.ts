// Several phones fight battles, edit gangs, undo and import at random. What each entry brought into the campaign is noted
// as it is made, so that the gangs can be checked against a count that knows nothing of changes or folds.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { sum } from '../../machines/kit/lists';
import { CHARACTERISTICS } from '../../machines/the-raid/gangs/fighter';
import { GANG } from '../../machines/the-raid/gangs/campaign';
import type { Gang } from '../../machines/the-raid/gangs/gang';
import { viewAsks } from '../../machines/the-raid/post-battle/view';
import { stepsOf } from '../../src/match/timeline';
import { History } from '../../src/records/history';
import { oneOf, picker } from '../support/play';
import { gang, Phone, phonesWith, type Battle } from './phone';

/** The XP and the cost of the Advancements that are taken here. No fighter pays more for a repeat, as all are Juves. */
const ADVANCEMENTS: Record<string, [xp: number, cost: number]> = {
  weaponSkill: [6, 20],
  toughness: [8, 30],
  wounds: [12, 45],
};
const IDS = ['a', 'b', 'c'];
const CAMPAIGN = 'campaign';
/** Every gang comes with the first, one comes with the second, and nobody holds the third. */
const TURF = ['Old Ruins', 'Slag Pit', 'Water Still'];
const HIRED = { type: 'Hand', cost: 20, juve: true, weaponSkill: 3, wounds: 1, toughness: 3 };

/** Every item has a name of its own, which ends in its price. It is always sold for 5 less. */
const priceOf = (name: string) => Number(name.split(' ').at(-1));

class Simulation {
  readonly pick;
  readonly phones: Phone[];
  readonly start: Gang[];
  /** By the id of an edit, the credits that it added. */
  readonly typed = new Map<string, number>();
  /** For each phone's copy of a match, how many of its steps are shared with another phone, and the seat that it plays. */
  readonly shares = new Map<Battle, { steps: number; seat: number }>();
  readonly counts = { battles: 0, steps: 0, undos: 0, imports: 0, handovers: 0 };
  items = 0;

  /** Unless it is `unruly`, no two phones take one step or type into one figure, so that the count is exact. */
  constructor(
    seed: number,
    readonly unruly: boolean,
  ) {
    const pick = (this.pick = picker(seed));
    this.start = IDS.map((id) => {
      const stash = Array.from({ length: pick(3) }, () => this.newItem());
      const prices = Object.fromEntries(stash.map((name) => [name, priceOf(name)]));
      return gang(
        id,
        { credits: oneOf([0, 30, 30, 60, 500], pick), stash, prices, turf: TURF.slice(0, id === 'a' ? 2 : 1) },
        { juve: true, xp: oneOf([0, 6, 30], pick) },
      );
    });
    this.phones = phonesWith(this.start, 3, seed);
    const founder = this.phones[0]!.found(CAMPAIGN, IDS, TURF.slice(2));
    for (const phone of this.phones) phone.import(founder);
  }

  newItem() {
    return `Item ${this.items++} ${15 + 5 * this.pick(6)}`;
  }

  act() {
    const { pick } = this;
    const phone = oneOf(this.phones, pick);
    const battles = [...phone.battles.values()];
    const battle = pick(4) > 0 ? battles.at(-1) : battles[pick(battles.length)];
    const roll = pick(100);
    if (!battle || roll < 8) return this.fight(phone);
    if (roll < 12) return this.give(phone);
    if (roll < 18) return this.edit(phone);
    if (roll < 25) return phone.import(oneOf(this.phones, pick)) && this.counts.imports++;
    if (roll < 28) return this.share(battle, oneOf(this.phones, pick));
    if (roll < 38) return this.undo(battle);
    if (roll < 42) return battle.redo();
    for (let taps = 1 + pick(5); taps > 0; taps--) this.counts.steps += Number(this.playOn(battle));
    return undefined;
  }

  fight(phone: Phone) {
    const { pick } = this;
    const first = pick(3);
    const ids = [IDS[first]!, IDS[(first + 1 + pick(2)) % 3]!];
    const isFit = (id: string) =>
      phone.gang(id).fighters.some((each) => !each.dead && !each.captured && !each.recovery);
    if (!ids.every(isFit)) return;
    const isRaid = pick(2) === 0;
    const scenario = isRaid ? undefined : 'Ambush';
    const battle = phone.begin(ids, scenario, TURF[pick(4)]) ?? phone.begin(ids, scenario)!;
    const { stash, credits } = phone.gang(ids[1]!);
    const offers = [
      ...stash.map((name) => ({ kind: 'item', name })),
      ...Array.from({ length: Math.floor(credits / 25) }, () => ({ kind: 'credits' })),
    ];
    if (isRaid)
      battle.raid(
        [0, 1].map((box): any => offers[box] ?? { kind: 'empty' }),
        1 + pick(2),
      );
    else {
      const fit = battle.view.fighters.filter(({ status }) => status === 'active');
      battle.fight(...fit.filter(() => pick(3) === 0).map(({ index }) => index));
      battle.enter({ type: 'choose', choice: { kind: 'payout', seat: pick(2), credits: 5 * pick(4) } });
      if (pick(4) > 0) battle.wonBy(pick(2));
    }
    const { stake, winners } = battle.apply().view;
    const holder = stake && phone.turfOf(CAMPAIGN).find(({ id }) => id === stake.id)!.holder;
    if (stake)
      equal(holder, winners.length === 1 ? ids[winners[0]!] : stake.holder, 'The result doesn’t move the Turf');
    this.counts.battles++;
  }

  give(phone: Phone) {
    const [name, id] = [oneOf(TURF, this.pick), oneOf(IDS, this.pick)];
    const to = this.pick(5) > 0 ? id : null;
    const { holder, rivals } = phone
      .give(name, id, to)
      .turfOf(CAMPAIGN)
      .find((each) => each.name === name)!;
    deepStrictEqual([holder, rivals], [to, []], 'A handover doesn’t settle who holds a Turf');
    this.counts.handovers++;
  }

  edit(phone: Phone) {
    const { pick } = this;
    const id = this.unruly ? oneOf(IDS, pick) : IDS[this.phones.indexOf(phone)]!;
    const { credits, fighters } = phone.gang(id);
    const fighter = oneOf(fighters, pick).id;
    const choice = pick(this.unruly ? 7 : 3);
    if (choice === 0) return phone.edit(id, { name: `Gang ${pick(99)}` });
    if (choice === 1) return phone.editFighter(id, fighter, { recovery: pick(2) === 0 });
    if (choice === 3)
      return phone.edit(id, { fighters: fighters.map((each) => ({ ...each, leader: each.id === fighter })) });
    if (choice === 4) return phone.editFighter(id, fighter, { weaponSkill: 2 + pick(5) });
    if (choice === 5) return phone.edit(id, { stash: [...phone.gang(id).stash.slice(pick(2)), this.newItem()] });
    if (choice === 6) return phone.fold.questions.length > 0 && phone.answer(0, pick(2));
    const [typed, known] = [5 * pick(pick(4) > 0 ? 8 : 60), phone.history.changes.size];
    phone.edit(id, { credits: typed });
    return (
      phone.history.changes.size > known && this.typed.set([...phone.history.changes.keys()].at(-1)!, typed - credits)
    );
  }

  /** Both phones play on from here, each for its own gang unless they are unruly. */
  share(battle: Battle, phone: Phone) {
    const isShared = this.shares.has(battle) || phone.battles.has(battle.match.key);
    if (isShared || battle.view.stage !== 'post-battle' || battle.match.timeline.peek().undone) return;
    const steps = stepsOf(battle.match.timeline.peek()).length;
    this.shares.set(battle, { steps, seat: 0 }).set(battle.copyTo(phone), { steps, seat: 1 });
  }

  undo(battle: Battle) {
    const least = (!this.unruly && this.shares.get(battle)?.steps) || 0;
    for (let left = 1 + this.pick(6); left > 0; left--) {
      if (battle.view.step === 'rewards' || stepsOf(battle.match.timeline.peek()).length <= least) return;
      battle.undo();
      this.counts.undos++;
    }
  }

  playOn(battle: Battle) {
    const { pick } = this;
    const { view, phone } = battle;
    if (view.step === 'rewards') return battle.try({ type: 'apply', sequence: true }).ok;
    if (view.stage !== 'post-battle') return false;
    const seat = (this.unruly ? undefined : this.shares.get(battle)?.seat) ?? pick(2);
    const asks = viewAsks(view, view.step as any, []);
    const ask = asks.findIndex((each) => each.seat === seat);
    const { kind, sides = [] } = asks[ask] ?? {};
    // High dice are likelier than they should be, so that fighters are captured and killed.
    const dice = sides.map((faces) => (kind === 'sale' ? 1 : Math.min(faces, 1 + pick(faces + 3))));
    const copies = phone.gang(view.gangs[seat]!.id).items.map(({ id }) => id);
    if (kind === 'salvage') return battle.try({ type: 'salvage', ask, items: copies }).ok;
    if (kind)
      return battle.try(
        sides.length > 0 ? { type: 'roll', ask, dice } : { type: 'answer', ask, answer: pick(2) ? 'yes' : null },
      ).ok;

    const { fighters, items } = phone.gang(view.gangs[seat]!.id);
    const { id } = oneOf(fighters, pick);
    const [bought, held] = [this.newItem(), items[pick(items.length)]];
    const own = held && { seat, item: held.name, copy: held.id };
    const commands: Record<string, unknown[]> = {
      captives: [{ type: 'deal', seat, id, deal: 'released', ransom: 5 * pick(5) }],
      income: [{ type: 'collect', seat, amount: 5 * (1 + pick(4)) }],
      hiring: [{ type: 'hire', seat, card: { ...HIRED, name: `Hand ${this.items++}` } }],
      trading: [
        { type: 'buy', seat, item: bought, price: priceOf(bought), id: pick(2) ? id : undefined },
        own && { type: 'equip', ...own, id: held.holder ?? id, back: !!held.holder, price: priceOf(held.name) },
        own && { type: 'ask', kind: 'sale', ...own, amount: priceOf(held.name) + 5 },
      ],
      advancements: [{ type: 'advance', seat, id, advancement: oneOf(Object.keys(ADVANCEMENTS), pick) }],
      successor: [{ type: 'succeed', seat, id }],
    };
    const command = pick(4) > 0 && oneOf([...(commands[view.step] ?? []).filter(Boolean), { type: 'next' }], pick);
    if (command && (command as any).type !== 'next') return battle.try(command).ok;
    // The other gang's questions are for its own phone.
    while (!battle.try({ type: 'next' }).ok) battle.enter({ type: 'skip', ask: 0 });
    return true;
  }

  /** What holds of any phone at any time. */
  checkSound(gangs: Gang[]) {
    equal(gangs.length, IDS.length);
    const names = gangs.flatMap(({ stash, fighters }) => [...stash, ...fighters.flatMap(({ equipment }) => equipment)]);
    equal(new Set(names).size, names.length, 'An item is in two places');
    const held = gangs.flatMap(({ id, turf }) => turf.map((name) => [name, id].join()));
    equal(new Set(gangs.flatMap(({ turf }) => turf)).size, held.length, 'A Turf is in two places');
    for (const { campaignTurf = [] } of gangs) {
      const listed = campaignTurf.flatMap(({ name, holder }) => (holder ? [name, holder].join() : []));
      deepStrictEqual(listed.toSorted(), held.toSorted(), 'The campaign and its gangs differ on who holds a Turf');
    }
    for (const { fighters, reputation } of gangs) {
      ok(reputation >= 1);
      ok(fighters.filter(({ leader, dead }) => leader && !dead).length <= 1, 'Two living Leaders');
      for (const { weaponSkill, toughness, wounds } of fighters) {
        ok(
          weaponSkill! >= CHARACTERISTICS.weaponSkill.best && weaponSkill! <= CHARACTERISTICS.weaponSkill.worst,
          'Weapon Skill is past its limit',
        );
        ok(toughness! >= 1 && toughness! <= 3 + 2 && wounds! <= 1 + 1, 'Toughness or Wounds is past its limit');
      }
    }
  }

  /** The gangs of a phone that has everything, against the steps that stand in the logs. */
  checkConserved(gangs: Gang[]) {
    const steps = this.phones.flatMap(({ battles }) =>
      [...battles.values()].flatMap(({ match }) => stepsOf(match.timeline.peek())),
    );
    const events: any[] = [...new Map(steps.map(({ id, event }) => [id, event])).values()];
    const sheets = events.flatMap((event) => event.sheets ?? []);
    // Once a hire is undone, nothing that later battles bought for the fighter or gave them counts.
    const fighters = gangs.flatMap((each) => each.fighters);
    const isThere = ({ id }: { id?: string }) => !id || fighters.some((each) => each.id === id);
    const outcomes = events
      .flatMap((event) => event.outcome ?? [])
      .filter((each) => each.code !== 'bought' || isThere(each));
    const added = (field: string, ...except: string[]) =>
      sum(
        outcomes.flatMap(({ code, changes }) =>
          changes.map((each: any) => (each.field === field && isThere(each) && !except.includes(code) ? each.by : 0)),
        ),
      );
    const named = (code: string): string[] => outcomes.flatMap((each) => (each.code === code ? each.name : []));

    const items = gangs.flatMap((each) => each.items);
    const made = [...this.start.flatMap(({ stash }) => stash), ...named('bought')];
    const gone = made.filter((name) => !items.some((item) => item.name === name));
    for (const { name, price } of items)
      ok(made.includes(name) && price === priceOf(name), `${name} came from nowhere, or lost its price`);
    for (const name of gone) ok(named('sold-item').includes(name), `${name} vanished`);

    const paidIn =
      sum([...this.start, ...sheets].map(({ credits }) => credits)) +
      sum([...this.typed.values()]) +
      added('credits', 'sold-item');
    equal(sum(gangs.map(({ credits }) => credits)), paidIn + sum(gone.map((name) => priceOf(name) - 5)), 'Credits');

    const hired = fighters.filter(({ type }) => type === HIRED.type);
    equal(hired.length, outcomes.filter(({ code }) => code === 'hired').length, 'Fighters hired');
    const earned = sum(
      sheets.flatMap((sheet) =>
        sheet.fighters.filter(isThere).flatMap(({ xp }: any) => xp.map(({ amount }: any) => amount)),
      ),
    );
    const spent = sum(fighters.flatMap(({ advancements }) => advancements.map((each) => ADVANCEMENTS[each]![0])));
    const had = sum(this.start.flatMap((each) => each.fighters.map(({ xp }) => xp)));
    equal(sum(fighters.map(({ xp }) => xp)) + spent, had + earned + added('xp', 'advanced'), 'XP');
    for (const { type, cost, equipment, advancements } of fighters.filter(({ dead }) => !dead)) {
      equal(
        cost,
        (type === HIRED.type ? HIRED.cost : 100) +
          sum(equipment.map(priceOf)) +
          sum(advancements.map((each) => ADVANCEMENTS[each]![1])),
        'A fighter’s cost',
      );
    }
  }
}

const shown = (history: History) => {
  const { values, questions } = history.fold(GANG);
  return JSON.parse(JSON.stringify([[...values], questions]));
};

/** Plays one campaign, and throws if it breaks a law. It returns what happened in it. */
export function simulateCampaign(seed: number) {
  const simulation = new Simulation(seed, seed % 2 === 0);
  const { phones, pick } = simulation;
  for (let turn = 0; turn < 160; turn++) simulation.act();
  for (const { fold } of phones) simulation.checkSound([...fold.values.values()]);

  const [a, b, c] = phones as [Phone, Phone, Phone];
  const fresh = () => new Phone(a.newId);
  const all = fresh().import(a, b, c);
  const shuffled = phones
    .flatMap(({ history }) => [...history.changes.values()])
    .map((change) => ({ change, place: pick(1e6) }));
  const others = [
    fresh().import(c, a, b, a).history,
    fresh().import(b, fresh().import(c, a)).history,
    new History(shuffled.toSorted((one, other) => one.place - other.place).map(({ change }) => change)),
  ];
  for (const history of others) deepStrictEqual(shown(history), shown(all.history), 'The order of import matters');

  const gangs = [...all.fold.values.values()];
  simulation.checkSound(gangs);
  if (!simulation.unruly) simulation.checkConserved(gangs);
  return {
    ...simulation.counts,
    hires: gangs.flatMap(({ hires = [] }) => hires).length,
    turfWon: gangs.flatMap(({ battles }) => battles.filter(({ sheet }) => sheet.result?.turf)).length,
    disputes: all.turfOf(CAMPAIGN).filter(({ rivals }) => rivals.length > 0).length,
    debts: gangs.filter(({ credits }) => credits < 0).length,
    lapses: gangs.flatMap(({ battles }) => battles.flatMap(({ lapses }) => lapses)).length,
    questions: all.fold.questions.length,
  };
}
