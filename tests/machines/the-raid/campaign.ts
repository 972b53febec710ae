import { rules } from '../../../machines/the-raid';
import type { Contents } from '../../../machines/the-raid/battle/stash-boxes';
import { nextCommand } from '../../../machines/the-raid/before/next-command';
import type { Rulings } from '../../../machines/the-raid/context';
import type { Command } from '../../../machines/the-raid/events';
import type { Fighter } from '../../../machines/the-raid/gangs/fighter';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import type { State } from '../../../machines/the-raid/machine';
import type { PostStep } from '../../../machines/the-raid/post-battle/asks';
import { viewAsks } from '../../../machines/the-raid/post-battle/view';
import type { Step } from '../../../machines/the-raid/steps';
import { phonesWith, type Battle, type Phone } from '../../records/phone';
import { EMPTY, next, start } from './support';

/** Saved gangs on one phone, and the battle that is open. As in the app, each entry adds its changes to the gangs. */
export class Campaign {
  readonly phone: Phone;
  /** The open battle. A test can set it to an earlier one. */
  battle!: Battle;

  constructor(
    private readonly founded: readonly Gang[],
    private readonly rulings: Partial<Rulings> = {},
  ) {
    [this.phone] = phonesWith([...founded], 1);
  }

  /** The gangs as they are saved now. */
  get gangs() {
    return this.founded.map(({ id }) => this.gang(id));
  }

  get state(): State {
    return this.battle.match.state;
  }

  get view() {
    return this.battle.view;
  }

  get asks() {
    return viewAsks(this.view, this.view.step as PostStep, this.gangs);
  }

  gang(id: string) {
    return this.phone.gang(id);
  }

  fighter(id: string) {
    return this.phone.fighter(id);
  }

  /** An edit on the gang's page. */
  edit(id: string, part: Partial<Gang>) {
    this.phone.edit(id, part);
    return this;
  }

  /** Edits a fighter on their gang's page, or with null removes them. */
  editFighter(id: string, part: Partial<Fighter> | null) {
    const own = this.gangs.find(({ fighters }) => fighters.some((each) => each.id === id))!;
    const fighters = own.fighters.flatMap((each) => (each.id !== id ? each : part ? { ...each, ...part } : []));
    return this.edit(own.id, { fighters });
  }

  open(battle: Battle) {
    this.battle = battle;
    return this;
  }

  enter(...commands: any[]) {
    this.battle.enter(...commands);
    return this;
  }

  refusal(command: any) {
    const decided = this.battle.match.preview(command);
    return decided.ok ? undefined : decided.error.code;
  }

  undo(steps = 1) {
    return this.open(this.battle.undo(steps));
  }

  redo() {
    return this.open(this.battle.redo());
  }

  roll(...dice: number[]) {
    return this.enter({ type: 'roll', ask: 0, dice });
  }

  answer(answer: string | null) {
    return this.enter({ type: 'answer', ask: 0, answer });
  }

  /** Answers that these of the dead fighter's items are armour. */
  salvage(...armour: string[]) {
    const items = this.gangs[this.asks[0]!.seat]!.items.flatMap(({ id, name }) => (armour.includes(name) ? [] : id));
    return this.enter({ type: 'salvage', ask: 0, items });
  }

  skipTo(step: Step) {
    return this.open(this.battle.skipTo(step));
  }

  /** Starts The Raid, or a free battle of that name. */
  begin(scenario?: string, [attacker, defender] = this.gangs) {
    const event = rules.decide(rules.initial, {
      ...start({ attacker, defender, rulings: this.rulings }),
      scenario,
    } as any);
    if (!event.ok) throw new Error(`start was refused: ${event.error.code}`);
    return this.open(this.phone.take([{ id: this.phone.newId(), seq: 0, at: 0, kind: 'do', event: event.value }]));
  }

  /** The Raid, up to its reward sheet. `inBattle` is entered in round 3, and every defender joins unless `rolls` say otherwise. */
  raid(
    contents: Contents[] = [EMPTY, EMPTY],
    inBattle: Command[] = [],
    { rolls = [] as number[], gangs = this.gangs } = {},
  ) {
    const until = (step: Step) => {
      while (this.view.step !== step) this.enter(nextCommand(this.view, () => 1));
    };
    this.begin(undefined, gangs).enter(
      { type: 'roles', defender: 1 },
      { type: 'boxes', roll: contents.length - 1 },
      { type: 'manifest', contents },
    );
    until('defenders');
    const defenders = this.view.fighters.filter(({ seat, eligible }) => seat === 1 && eligible);
    this.enter({ type: 'muster', rolls: defenders.map(({ index }, place) => ({ index, roll: rolls[place] ?? 6 })) });
    until('action');
    return this.enter({ type: 'set-round', round: 3 }, ...inBattle, { type: 'end-battle' }, { type: 'reveal' });
  }

  /** A whole free battle, up to the first step of the Post-Battle Sequence. */
  freeBattle(inBattle: Command[] = [], onSheet: Command[] = []) {
    this.begin('Ambush').enter(next, ...inBattle, { type: 'end-battle' }, { type: 'reveal' });
    return this.enter(...onSheet, { type: 'apply', sequence: true });
  }
}
