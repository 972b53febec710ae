import { at } from '../../../machines/kit/lists';
import { rules } from '../../../machines/tag-team';
import type { Action } from '../../../machines/tag-team/turn/actions';
import { BOARDS } from '../../../machines/tag-team/boards/catalogue';
import type { Command, Start } from '../../../machines/tag-team/events';
import type { State } from '../../../machines/tag-team/machine';
import type { Rulings } from '../../../machines/tag-team/turn/hp-loss';
import { harness, PLAYERS } from '../../support/rules';

export const DEFAULTS: Rulings = { scales: 'none', brokenBlade: 'ignored' };
export const advance: Command = { type: 'advance' };

export function board(id: string) {
  return at(
    BOARDS,
    BOARDS.findIndex((each) => each.id === id),
  );
}

/** Says that Mephisto's Serpent fell black, if he is among these Fighters. */
export function toss(ids: readonly string[]): Command[] {
  const target = ids.indexOf('mephisto');
  return target < 0 ? [] : [{ type: 'correct', correction: { field: 'side', target, token: 0, turned: false } }];
}

/** Places that aren't named get Fighters whose boards do nothing by themselves. */
export function start(ids: readonly string[] = [], rulings = DEFAULTS): Start {
  const all = [...ids, ...['mordred', 'morgan', 'ching-shih', 'joan'].filter((id) => !ids.includes(id))];
  const place = (index: number) => board(at(all, index));
  return {
    type: 'start',
    game: 'tag-team',
    rulesVersion: 1,
    players: PLAYERS,
    teams: [
      [place(0), place(1)],
      [place(2), place(3)],
    ],
    rulings,
    entry: all.slice(0, 4).every((id) => board(id).box === 'arthurs-legacy') ? 'cards' : 'direct',
  };
}

export const play = (commands: readonly Command[], from: State = rules.initial) =>
  harness(rules).play(from, ...commands);

export const enter = (action: Action): Command => ({ type: 'enter', action });
export const turn = (...actions: Action[]): Command[] => [...actions.map(enter), advance];
export const late = (action: Action): Action => ({ ...action, late: true });

export const attack = (by: number, target: number, boost?: number): Action => ({ kind: 'attack', by, target, boost });
export const damage = (target: number, amount: number): Action => ({ kind: 'damage', target, amount });
export const heal = (target: number, amount: number): Action => ({ kind: 'heal', target, amount });
export const power = (target: number, amount: number): Action => ({ kind: 'power', target, amount });
export const transfer = (target: number, amount: number): Action => ({ kind: 'transfer', target, amount });
export const counter = (target: number, amount: number): Action => ({ kind: 'counter', target, counter: 0, amount });
export const token = (owner: number, target: number, amount: number): Action => ({
  kind: 'token',
  owner,
  target,
  token: 0,
  amount,
});

export function set(field: 'hp' | 'power' | 'face' | 'counter', target: number, value: number): Command {
  return {
    type: 'correct',
    correction: field === 'counter' ? { field, target, counter: 0, value } : { field, target, value },
  };
}

export interface Case {
  name: string;
  ids: string[];
  rulings?: Rulings;
  commands: Command[];
  /** Part of each Fighter, by place. */
  expected: Record<number, object>;
  step?: string;
}

export function outcomeOf({ ids, rulings, commands }: Case) {
  const state = play([
    start(ids, rulings),
    { type: 'entry', entry: 'direct' },
    ...toss(ids),
    { type: 'clock', hand: 'turns', value: 20 },
    ...commands,
  ]);
  return { step: rules.view(state).step, ...Object.fromEntries(state.context.fighters.entries()) };
}
