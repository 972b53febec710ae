// A phone without storage: the real matches, rules and changes, with ids that a test can repeat.
import {
  blankCampaign,
  CAMPAIGN,
  canFightFor,
  gangsConcerned,
  handover,
  membersOf,
  newTurf,
  rename,
  rules,
  sharedCampaign,
  turfNamed,
  turfOf,
} from '../../machines/the-raid';
import type { Contents } from '../../machines/the-raid/battle/stash-boxes';
import { nextCommand } from '../../machines/the-raid/before/next-command';
import { GANG } from '../../machines/the-raid/gangs/campaign';
import { blankFighter, type Fighter } from '../../machines/the-raid/gangs/fighter';
import { blankGang, rosterOf, type Gang } from '../../machines/the-raid/gangs/gang';
import { Match } from '../../src/match/match';
import { Library } from '../../src/records/library';
import { PLAYERS } from '../support/rules';

export const kindOf = (_game?: string, kind?: string) => (kind === 'campaign' ? CAMPAIGN : GANG) as any;

/** Four fighters, the first a Leader and the second a Champion. */
export function gang(id: string, fields: Partial<Gang> = {}, cards: Partial<Fighter> = {}): Gang {
  const fighters = [0, 1, 2, 3].map((place) => ({
    ...blankFighter(`${id}${place}`, `${id} ${place}`),
    cost: 100,
    weaponSkill: 3,
    wounds: 1,
    toughness: 3,
    leader: place === 0,
    champion: place === 1,
    ...cards,
  }));
  return { ...blankGang(id, id), fighters, ...fields };
}

export class Phone {
  library = new Library();
  /** By key, this phone's copy of each match. */
  readonly battles = new Map<string, Battle>();

  constructor(readonly newId: () => string) {}

  get history() {
    return this.library.historyOf(rules.id, 'gang');
  }

  get fold() {
    return this.history.fold(GANG);
  }

  gang(id: string) {
    return this.fold.values.get(id)!;
  }

  fighter(id: string) {
    return [...this.fold.values.values()].flatMap(({ fighters }) => fighters).find((each) => each.id === id)!;
  }

  save(...gangs: Gang[]) {
    for (const each of gangs) this.history.edit(GANG, each.id, each, { id: this.newId(), at: 0 });
    return this;
  }

  edit(id: string, part: Partial<Gang>) {
    return this.save({ ...this.gang(id), ...part });
  }

  editFighter(id: string, fighter: string, part: Partial<Fighter>) {
    return this.edit(id, {
      fighters: this.gang(id).fighters.map((each) => (each.id === fighter ? { ...each, ...part } : each)),
    });
  }

  campaign(id: string) {
    return this.library.historyOf(rules.id, 'campaign').fold(CAMPAIGN).values.get(id)!;
  }

  /** Makes a campaign with Turf that nobody holds, and puts these gangs in it. */
  found(id: string, gangs: string[], names: string[] = []) {
    const turf = Object.fromEntries(names.map((name) => [newTurf(id, name).id, name]));
    const campaign = { ...blankCampaign(id, id), turf };
    this.library.historyOf(rules.id, 'campaign').edit(CAMPAIGN, id, campaign, { id: this.newId(), at: 0 });
    for (const each of gangs) this.edit(each, { campaignId: id });
    return this;
  }

  turfOf(campaignId: string) {
    return turfOf(this.campaign(campaignId), [...this.fold.values.values()]);
  }

  /** Hands a Turf of a gang's campaign over to that gang, or to another, or with null to nobody. */
  give(name: string, id: string, to: string | null = id) {
    const turf = this.turfOf(this.gang(id).campaignId!).find((each) => each.name === name)!;
    const made = handover(turf, to, this.newId());
    for (const each of new Set([id, ...gangsConcerned(turf, to)]))
      if (this.gang(each)) this.edit(each, { handovers: [...(this.gang(each).handovers ?? []), made] });
    return this;
  }

  renameTurf(campaignId: string, from: string, to: string) {
    const made = rename(turfNamed(this.turfOf(campaignId), from)!, to, this.newId());
    for (const each of membersOf({ id: campaignId }, [...this.fold.values.values()]))
      this.edit(each.id, { renames: [...(each.renames ?? []), made] });
    return this;
  }

  answer(question: number, option: number) {
    this.history.answer(GANG, this.fold.questions[question]!, option, { id: this.newId(), at: 0 });
  }

  /** Takes in another phone's gangs, as they come in a file. */
  import(...others: Phone[]) {
    for (const other of others) this.library.merge(JSON.parse(JSON.stringify(other.library.records())));
    return this;
  }

  /** Starts The Raid, in which the first gang attacks, or a free battle, for the Turf named `stake`. Undefined if the rules refuse. */
  begin(gangs: string[], scenario?: string, stake?: string) {
    const rosters = gangs.map((id) => rosterOf(this.gang(id)));
    const campaignId = sharedCampaign(rosters);
    const turfs = campaignId && this.campaign(campaignId) ? this.turfOf(campaignId) : [];
    const start = {
      type: 'start',
      game: rules.id,
      rulesVersion: rules.version,
      players: PLAYERS,
      campaign: true,
      ...(campaignId && { campaignId, stakes: turfs.filter((turf) => canFightFor(turf, gangs)) }),
      ...(campaignId && stake && { stake: turfs.find(({ name }) => name === stake) }),
      gangs: rosters,
      scenario,
    };
    const event = rules.decide(rules.initial, start as any);
    return event.ok ? this.take([{ id: this.newId(), seq: 0, at: 0, kind: 'do', event: event.value }]) : undefined;
  }

  /** Takes a copy of a match's log, to play on with. */
  take(entries: any[]) {
    const opened = Match.open(rules, entries);
    if (!opened.ok) throw new Error(opened.error);
    const battle = new Battle(this, opened.value);
    this.battles.set(opened.value.key, battle);
    return battle;
  }
}

export class Battle {
  constructor(
    readonly phone: Phone,
    readonly match: Match<any>,
  ) {
    match.historyOf = () => phone.history;
    match.onEntry = () => match.changes().forEach((drafts) => drafts.forEach((draft) => phone.history.append(draft)));
    match.onEntry();
  }

  get view() {
    return rules.view(this.match.state);
  }

  try(command: any) {
    return this.match.submit(command, { id: this.phone.newId() });
  }

  enter(...commands: any[]) {
    for (const command of commands) {
      const result = this.try(command);
      if (!result.ok) throw new Error(`${command.type} was refused at ${this.view.step}: ${result.error.code}`);
    }
    return this;
  }

  undo(steps = 1) {
    for (let step = 0; step < steps; step++) this.match.undo({ id: this.phone.newId() });
    return this;
  }

  redo() {
    this.match.redo({ id: this.phone.newId() });
    return this;
  }

  skipTo(step: string) {
    while (this.view.step !== step) if (!this.try({ type: 'next' }).ok) this.enter({ type: 'skip', ask: 0 });
    return this;
  }

  /** Plays a free battle up to its reward sheet. `fallen` go Out of Action. */
  fight(...fallen: number[]) {
    const marks = fallen.map((index) => ({
      type: 'mark',
      index,
      change: { status: 'out-of-action', takenOutBy: null },
    }));
    return this.enter({ type: 'next' }, ...marks, { type: 'end-battle' }, { type: 'reveal' });
  }

  /** Plays The Raid up to its reward sheet. The attacker carries off the first `stolen` boxes. */
  raid(contents: Contents[], stolen = 1) {
    this.enter(
      { type: 'roles', defender: 1 },
      { type: 'boxes', roll: contents.length - 1 },
      { type: 'manifest', contents },
    );
    while (this.view.stage === 'before') this.enter(nextCommand(this.view, (sides) => sides));
    const carriers = this.view.fighters
      .filter(({ seat, status }) => seat === 0 && status === 'active')
      .slice(0, stolen);
    this.enter(
      { type: 'set-round', round: 3 },
      ...carriers.map(({ index }, box) => ({ type: 'carry', box, carriers: [index] })),
    );
    return this.enter({ type: 'end-battle' }, { type: 'reveal' });
  }

  /** Names the winners of a battle that is at its reward sheet. Two make a draw. */
  wonBy(...winners: number[]) {
    return this.enter({ type: 'declare', winners });
  }

  apply() {
    const [name] =
      this.view.rewards?.flatMap(({ turfsAtStake, unusableTurf }) => (unusableTurf ? [] : turfsAtStake)) ?? [];
    if (name) this.enter({ type: 'choose', choice: { kind: 'turf', name } });
    return this.enter({ type: 'apply', sequence: true });
  }

  hire(seat: number, name: string, cost: number, card: Partial<Fighter> = {}) {
    return this.enter({ type: 'hire', seat, card: { name, type: '', cost, ...card } });
  }

  /** The other phone's copy of the match as it stands. */
  copyTo(phone: Phone) {
    return phone.import(this.phone).take([...this.match.entries]);
  }
}

/** Phones that have these gangs. `order` varies how their ids break ties. */
export function phonesWith(gangs: Gang[], count = 3, order = 1) {
  let state = order;
  const newId = () => (state = (state * 48271) % 2147483647).toString(36);
  const first = new Phone(newId).save(...gangs);
  return [first, ...Array.from({ length: count - 1 }, () => new Phone(newId).import(first))] as [Phone, Phone, Phone];
}
