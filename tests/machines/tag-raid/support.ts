import { at, range } from '../../../machines/kit/lists';
import { rules } from '../../../machines/tag-raid';
import type { Ammunition } from '../../../machines/tag-raid/dice/damage';
import type { Foe } from '../../../machines/tag-raid/dice/exchange';
import type { Adjustment } from '../../../machines/tag-raid/adjustments';
import type { Command } from '../../../machines/tag-raid/events';
import type { State } from '../../../machines/tag-raid/machine';
import type { Hit } from '../../../machines/tag-raid/order';
import { Corporation, type Figures, type Rulings } from '../../../machines/tag-raid/cards';
import { BLANK_TOOL, type Tool } from '../../../machines/tag-raid/tools';
import { driver } from '../../games/tag-raid/driver';
import { picker } from '../../support/play';
import { harness } from '../../support/rules';

type Start = Extract<Command, { type: 'start' }>;

export const { accepted, play, refusal, replay, view } = harness(rules);
export const miner = (state: State, seat: number) => at(view(state).miners, seat);
export const totals = (state: State) => view(state).miners.map(({ total }) => total);
export const units = (teseum: number, bezoar = 0) => ({ teseum, bezoar });

export const next: Command = { type: 'next' };
export const nextOrder: Command = { type: 'next-order' };
export const deploy: Command = { type: 'deploy-beast', deployed: true };
export const enter = (entry: Adjustment): Command => ({ type: 'enter', entry });
export const hit = (from: Hit['from'], to: Hit['to'], wounds: number): Command => ({
  type: 'order',
  hits: [{ from, to, wounds }],
});
export const has = (seat: number, figures: Extract<Adjustment, { kind: 'correct' }>['figures']) =>
  enter({ kind: 'correct', seat, figures });
export const beastHas = (figures: Extract<Adjustment, { kind: 'correct-beast' }>['figures']) =>
  enter({ kind: 'correct-beast', figures });

export const keep = (seat: number, teseum: number, bezoar: number): Command => ({
  type: 'order',
  hits: [],
  keeps: [{ seat, units: units(teseum, bezoar) }],
});
export const pickUp = (seat: number, pile: number) => enter({ kind: 'pick-up', seat, pile });
export const held = (name: string, secured = false) => ({ id: name, name, secured });
export const holds = (seat: number, ...tools: ReturnType<typeof held>[]) =>
  enter({ kind: 'tools', seat, zone: 'tools', tools });
export const draw = (seat: number, container: number | null, name: string | null, figures: Partial<Tool> = {}) =>
  enter({
    kind: 'draw',
    seat,
    container,
    tool: name === null ? null : { id: name, card: { ...BLANK_TOOL, name, ...figures } },
  });
export const card = (target: Hit['to'], figures: Figures, fury?: number[]): Command => ({
  type: 'correct-card',
  target,
  figures,
  ...(fury && { fury }),
});

export const beast = (wounds: number, fury: number[] = []) => ({
  name: 'Stoorworm',
  wounds,
  fury,
  threat: { front: 8, side: 5, rear: 2 },
});

/** Every TAG has 3 Wounds, and the Timeline is the seats in order. */
export function start(seats = 3, fields: Partial<Start> = {}): Command {
  const timeline = range(0, seats - 1);
  const blank = { wounds: 3, armor: null, rangedAttack: null, closeCombat: null, evade: null };
  return {
    type: 'start',
    game: 'tag-raid',
    rulesVersion: 1,
    players: timeline.map((seat) => ({ id: `p${seat}`, name: `Player ${seat}` })),
    tags: timeline.map((seat) => ({ ...blank, corporation: at(Corporation.options, seat) })),
    timeline,
    beast: beast(10, [8, 7, 3]),
    events: 10,
    target: 15,
    accessPoints: [],
    rulings: {},
    ...fields,
  };
}

/** From the start to the first Turn, with the MegaBeast deployed. */
export const TO_TURN = [next, deploy, next, next];
export const turn = (...commands: Command[]) => play(rules.initial, start(), ...TO_TURN, ...commands);

/** The state after this Round's End of the Round. */
export function endRound(state: State): State {
  const after = play(state, next);
  return view(state).step === 'endOfRound' ? after : endRound(after);
}

/** Each step of a random match, to its end. */
export function* randomSteps(seed: number) {
  const pick = picker(seed);
  let state = play(rules.initial, ...driver.start());
  while (rules.standing(state).status === 'unfinished') {
    const [was, command] = [state, driver.command(view(state), pick)];
    const decided = rules.decide(state, command);
    if (!decided.ok) continue;
    state = rules.apply(state, decided.value)!;
    yield { was, before: view(was), command, event: decided.value, state, after: view(state) };
  }
}

export const DEFAULTS: Rulings = { threatTie: 'beast-prevails', lowCritical: 'hits' };

/** A TAG with 12 in every Attribute and no MODs, which serves as the active TAG or as an opponent. */
export function fighter(fields: Partial<Foe> = {}, weapon: Partial<Tool> = {}): Foe {
  return {
    action: 'attack',
    rangedAttack: 12,
    closeCombat: 12,
    evade: 12,
    armor: 0,
    wounds: 3,
    attackMod: 0,
    evadeMod: 0,
    hardToHit: false,
    outnumbered: false,
    blind: false,
    threat: null,
    range: 'mid',
    cover: false,
    activeCover: false,
    shots: 1,
    aroBurst: 1,
    weapon: {
      name: 'Rifle',
      melee: false,
      burst: 9,
      damage: 13,
      ammunition: 'N',
      ignoresArmor: false,
      mods: { short: 0, mid: 0, long: 3 },
      ...weapon,
    },
    ...fields,
  };
}

/** A TAG that shoots with this SV and Attack Damage at another made here. */
export function shooter(sv: number, ammunition: Ammunition = 'N', damage = 8, fields: Partial<Foe> = {}): Foe {
  return fighter(
    { attackMod: sv - 12, armor: 20, ...fields },
    { ammunition, damage: damage + (ammunition === 'AP' ? 10 : 20) },
  );
}
