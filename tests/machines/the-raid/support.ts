import { at } from '../../../machines/kit/lists';
import { rules } from '../../../machines/the-raid';
import type { Condition, Status } from '../../../machines/the-raid/battle/fighters';
import type { Contents } from '../../../machines/the-raid/battle/stash-boxes';
import { nextCommand } from '../../../machines/the-raid/before/next-command';
import type { Rulings } from '../../../machines/the-raid/context';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter, type Fighter } from '../../../machines/the-raid/gangs/fighter';
import { blankGang, rosterOf, type Roster, type Gang } from '../../../machines/the-raid/gangs/gang';
import type { State } from '../../../machines/the-raid/machine';
import type { Choice } from '../../../machines/the-raid/rewards/choices';
import type { Step } from '../../../machines/the-raid/steps';
import { harness, PLAYERS } from '../../support/rules';

export const { accepted, play, refusal, replay, view } = harness(rules);
export const next: Command = { type: 'next' };
export const draw: Command = { type: 'draw' };
export const EMPTY: Contents = { kind: 'empty' };
export const CREDITS: Contents = { kind: 'credits' };
export const item = (name: string): Contents => ({ kind: 'item', name });

/** Four fighters, the first a Leader and the second a Champion, unless `fighters` lists more or says otherwise. */
export function gang(id: string, fields: Partial<Gang> = {}, fighters: Partial<Fighter>[] = []): Gang {
  const all = Array.from({ length: Math.max(4, fighters.length) }, (_, place) => ({
    ...blankFighter(`${id}${place}`, `${id} ${place}`),
    cost: 100,
    wounds: 2,
    strength: 3,
    toughness: 3,
    leader: place === 0,
    champion: place === 1,
    ...fighters[place],
  }));
  return { ...blankGang(id, id), reputation: 2, fighters: all, ...fields };
}

/** Seat 0 attacks with fighters 0 to 3, and seat 1 defends with those from 4. */
export interface Setup {
  attacker?: Gang;
  defender?: Gang;
  rulings?: Partial<Rulings>;
  campaign?: boolean;
  manifest?: Contents[];
  /** The defenders' rolls, in roster order. By default all join. */
  rolls?: number[];
}

export function start({ attacker = gang('a'), defender = gang('d'), rulings, campaign = true }: Setup = {}): Command {
  const gangs: [Roster, Roster] = [rosterOf(attacker), rosterOf(defender)];
  return { type: 'start', game: 'the-raid', rulesVersion: rules.version, players: PLAYERS, campaign, gangs, rulings };
}

/** Takes each step's default until `step`. The deck ends up in roster order. */
export function until(from: State, step: Step): State {
  let state = from;
  for (let taken = 0; view(state).step !== step; taken++) {
    if (taken > 40) throw new Error(`Never reached ${step}`);
    state = play(
      state,
      nextCommand(view(state), () => 1),
    );
  }
  return state;
}

export function boxed(setup: Setup = {}): State {
  const roll = (setup.manifest?.length ?? 2) - 1;
  return play(rules.initial, start(setup), { type: 'roles', defender: 1 }, { type: 'boxes', roll });
}

export function mustered(setup: Setup = {}): State {
  const contents = setup.manifest ?? [EMPTY, EMPTY];
  const state = until(play(boxed(setup), { type: 'manifest', contents }), 'defenders');
  const rolls = view(state)
    .fighters.filter(({ seat, eligible }) => seat === 1 && eligible)
    .map(({ index }, place) => ({ index, roll: setup.rolls?.[place] ?? 6 }));
  return play(state, { type: 'muster', rolls });
}

/** The Action phase of a round. */
export function battle(round = 1, setup: Setup = {}): State {
  return play(until(mustered(setup), 'action'), { type: 'set-round', round });
}

export const mark = (index: number, change: Partial<Condition>): Command => ({ type: 'mark', index, change });
export const all = (status: Status, ...indexes: number[]) => indexes.map((index) => mark(index, { status }));
export const broken = (...indexes: number[]) => indexes.map((index) => mark(index, { broken: true }));
export const carry = (box: number, ...carriers: number[]): Command => ({ type: 'carry', box, carriers });
export const destroy = (box: number, by: number): Command => ({ type: 'hit-box', box, woundsLost: 2, by });
export const credit = (index: number, by: number | null): Command => ({ type: 'credit', index, by });
export const edit = (index: number, profile: Partial<Fighter>): Command => ({ type: 'edit', index, profile });
export const choose = (choice: Choice): Command => ({ type: 'choose', choice });
export const fighter = (state: State, index: number) => at(view(state).fighters, index);

export const revealed = (state: State, ...commands: Command[]) =>
  play(state, ...commands, { type: 'end-battle' }, { type: 'reveal' });
export const sheet = (state: State, seat: number) => at(view(state).rewards ?? [], seat);
export const xp = (state: State, seat: number) => sheet(state, seat).fighters.map(({ totalXp }) => totalXp);
