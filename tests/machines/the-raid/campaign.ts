import { ok, type Result } from '../../../machines/kit/result';
import { rules } from '../../../machines/the-raid';
import type { Rulings } from '../../../machines/the-raid/context';
import type { Command } from '../../../machines/the-raid/events';
import type { Gang } from '../../../machines/the-raid/gangs/gang';
import type { State } from '../../../machines/the-raid/machine';
import { PostCommand } from '../../../machines/the-raid/post-battle/commands';
import type { PostStep } from '../../../machines/the-raid/post-battle/asks';
import { viewAsks } from '../../../machines/the-raid/post-battle/view';
import { workOut } from '../../../machines/the-raid/post-battle/decide';
import type { Step } from '../../../machines/the-raid/steps';
import { next, play, refusal, settle, start, view } from './support';

/** Two saved gangs and the battle that they are in. As in the app, the gangs are settled after every entry. */
export class Campaign {
  gangs: Gang[];
  rulings: Partial<Rulings>;
  /** Every state of the battle so far, for Undo. */
  states: State[] = [];
  battles = 0;

  constructor(gangs: Gang[], rulings: Partial<Rulings> = {}) {
    this.gangs = gangs;
    this.rulings = rulings;
  }

  get state() {
    return this.states.at(-1) ?? rules.initial;
  }

  get view() {
    return view(this.state);
  }

  get key() {
    return `battle-${this.battles}`;
  }

  fighter(id: string) {
    return this.gangs.flatMap(({ fighters }) => fighters).find((each) => each.id === id)!;
  }

  get asks() {
    return viewAsks(this.view, this.view.step as PostStep);
  }

  /** An entry of the Post-Battle Sequence is worked out from the saved gangs first, as its screen does. */
  workOut(command: any): Result<Command, { code: string }> {
    const isPost = PostCommand.options.some(({ entries }) => entries.type.literal === command.type) && !command.asks;
    return isPost ? workOut(this.view, this.view.step as PostStep, { ...command, gangs: this.gangs }) : ok(command);
  }

  enter(...commands: any[]) {
    for (const command of commands) {
      const worked = this.workOut(command);
      if (!worked.ok) throw new Error(`${command.type} was refused: ${worked.error.code}`);
      this.states.push(play(this.state, worked.value));
      this.gangs = settle(this.state, this.gangs, this.key);
    }
    return this;
  }

  refusal(command: any) {
    const worked = this.workOut(command);
    return worked.ok ? refusal(this.state, worked.value) : worked.error.code;
  }

  undo(steps = 1) {
    for (let step = 0; step < steps; step++) {
      this.states.pop();
      this.gangs = settle(this.state, this.gangs, this.key);
    }
    return this;
  }

  roll(...dice: number[]) {
    return this.enter({ type: 'roll', ask: 0, dice });
  }

  answer(answer: string | null) {
    return this.enter({ type: 'answer', ask: 0, answer });
  }

  skipTo(step: Step) {
    while (this.view.step !== step) this.enter(next);
    return this;
  }

  /** Starts The Raid, or a free battle of that name. */
  begin(scenario?: string) {
    this.battles++;
    this.states = [];
    const [attacker, defender] = this.gangs;
    return this.enter({ ...start({ attacker, defender, rulings: this.rulings }), scenario });
  }

  /** A whole free battle, up to the first step of the Post-Battle Sequence. */
  freeBattle(inBattle: Command[] = [], onSheet: Command[] = []) {
    this.begin('Ambush').enter(next, ...inBattle, { type: 'end-battle' }, { type: 'reveal' });
    return this.enter(...onSheet, { type: 'apply', sequence: true });
  }
}
