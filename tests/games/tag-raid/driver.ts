import type { Adjustment } from '../../../machines/tag-raid/adjustments';
import type { Command } from '../../../machines/tag-raid/events';
import type { Hit } from '../../../machines/tag-raid/order';
import { Corporation } from '../../../machines/tag-raid/cards';
import { BLANK_TOOL, CONTAINERS, type Tool } from '../../../machines/tag-raid/tools';
import type { View } from '../../../machines/tag-raid/view';
import { oneOf, type Pick } from '../../support/play';

const TOOLS: Record<string, Tool> = {
  rifle: { ...BLANK_TOOL, name: 'Rifle', burst: 2, damage: 13, mods: { short: 0, mid: 3, long: -3 } },
  claw: { ...BLANK_TOOL, name: 'Claw', melee: true, burst: 1, damage: 15, slows: true },
  smoke: { ...BLANK_TOOL, name: 'Smoke', unarmed: true, hardToHit: true },
};

function anyTool(pick: Pick) {
  const [id, card] = oneOf(Object.entries(TOOLS), pick);
  return { id, card };
}

function toolAdjustment({ miners }: View, pick: Pick): Adjustment {
  const { seat, tools, lootTools } = oneOf(miners, pick);
  return oneOf<Adjustment>(
    [
      { kind: 'draw', seat, container: pick(CONTAINERS), tool: pick(4) === 0 ? null : anyTool(pick) },
      { kind: 'draw', seat, container: null, tool: anyTool(pick) },
      {
        kind: 'tools',
        seat,
        zone: 'tools',
        tools: tools.slice(pick(2)).map((tool) => ({ ...tool, secured: pick(3) === 0 })),
      },
      { kind: 'tools', seat, zone: 'lootTools', tools: lootTools.slice(1) },
    ],
    pick,
  );
}

/** A hit that is entered directly, or a roll, which may wound nobody and may Slow its target. */
function order(view: View, pick: Pick): Command {
  const { from, to, wounds } = hit(view, pick);
  const direct: Command = { type: 'order', hits: [{ from, to, wounds }], newOrder: pick(6) === 0 };
  if (from === 'event' || to === 'beast' || pick(4) > 0) return direct;
  const dice = [{ from, to, sv: 12, faces: from === 'beast' ? [] : [1 + pick(12)], saves: [1 + pick(20)] }];
  return { ...direct, dice, slows: pick(2) === 0 ? [to] : [], ...(pick(3) === 0 && { hits: [] }) };
}

function pin({ pins }: View, pick: Pick): Command {
  const events = [...pins.events.slice(pick(2)), { name: 'Dust storm', boosts: { rangedAttack: -pick(4) } }];
  const behavior = { moves: pick(2) === 0, attack: pick(2) === 0 ? anyTool(pick) : null };
  return { type: 'pin', events, behavior: pick(3) === 0 ? null : behavior };
}

function hit(view: View, pick: Pick): Hit {
  const active = view.active ?? pick(view.miners.length);
  const other = (active + 1 + pick(view.miners.length - 1)) % view.miners.length;
  const wounds = 1 + pick(3);
  return oneOf<Hit>(
    [
      { from: active, to: other, wounds },
      { from: other, to: active, wounds },
      { from: active, to: 'beast', wounds },
      { from: oneOf(['beast', 'event'] as const, pick), to: active, wounds },
    ],
    pick,
  );
}

function entry({ miners }: View, pick: Pick): Adjustment {
  const seat = pick(miners.length);
  const units = { teseum: pick(3), bezoar: pick(2) };
  const pile = miners.findIndex(({ loot }) => loot !== null);
  return oneOf<Adjustment>(
    [
      { kind: 'pick-up', seat, pile: Math.max(0, pile) },
      { kind: 'pick-up', seat, pile: pick(miners.length) },
      { kind: 'deposit', seat, units },
      { kind: 'card', seat, units: { teseum: pick(4) - 1, bezoar: pick(2) } },
      { kind: 'heal', target: pick(3) === 0 ? 'beast' : seat, wounds: 1 + pick(2) },
      { kind: 'slowed', seat, slowed: pick(2) === 0 },
      { kind: 'correct', seat, figures: oneOf([{ wounds: 1 + pick(4) }, { scoring: units }, { loot: units }], pick) },
      { kind: 'correct-beast', figures: { trophy: pick(4) } },
    ],
    pick,
  );
}

function aside(view: View, pick: Pick): Command {
  const seat = pick(view.miners.length);
  return oneOf<Command>(
    [
      { type: 'extra-event' },
      { type: 'timeline', timeline: view.timeline.toReversed() },
      { type: 'orders', seat, spent: pick(3), total: 2 + pick(2) },
      { type: 'arrive', seat, roll: 1 + pick(20) },
      { type: 'placed', seat },
      { type: 'roll-again', seat, rolls: [1, 6, 11, 16] },
      { type: 'trait', seat, hardToHit: pick(2) === 0 },
      { type: 'correct-card', target: seat, figures: { wounds: 2 + pick(3) } },
      { type: 'correct-card', target: 'beast', figures: { side: pick(9) }, fury: [4 + pick(5)] },
      { type: 'set', figure: 'target', value: 14 + pick(3) },
    ],
    pick,
  );
}

/** Every card's numbers are made up. */
export const driver = {
  start: (): Command[] => [
    {
      type: 'start',
      game: 'tag-raid',
      rulesVersion: 1,
      players: ['Amy', 'Zara', 'Kofi', 'Lena'].map((name) => ({ id: name.toLowerCase(), name })),
      tags: Corporation.options.map((corporation) => ({
        corporation,
        wounds: 3,
        armor: 5,
        rangedAttack: 12,
        closeCombat: 14,
        evade: 10,
        slots: 2,
      })),
      timeline: [2, 0, 3, 1],
      beast: { name: 'Stoorworm', wounds: 12, fury: [8, 4], threat: { front: 8, side: 5, rear: 2 } },
      events: 10,
      target: 15,
      accessPoints: [1, 6, 11, 16].map((low) => ({ low, high: low + 4 })),
      rulings: {},
      equipment: Corporation.options.map(() => [
        { id: 'rifle', name: 'Rifle', secured: true },
        { id: 'claw', name: 'Claw', secured: false },
      ]),
      toolCards: TOOLS,
    },
  ],

  command(view: View, pick: Pick): Command {
    const roll = pick(10);
    if (view.step === 'deployment') {
      if (roll === 9) return { type: 'deploy-rest', rolls: view.miners.map(() => [1, 6, 11, 16]) };
      return roll < 4 ? { type: 'next' } : { type: 'arrive', seat: pick(view.miners.length), roll: 1 + pick(20) };
    }
    if (view.beast && !view.beast.deployed && roll < 2) return { type: 'deploy-beast', deployed: true };
    const death = view.order?.deaths[0];
    if (death && pick(3) === 0) {
      return { type: 'order', hits: [], keeps: [{ seat: death.seat, units: oneOf(death.splits, pick) }] };
    }
    if (pick(12) === 0)
      return view.step === 'turn' ? { type: 'enter', entry: toolAdjustment(view, pick) } : pin(view, pick);
    if (roll < (view.step === 'turn' ? 4 : 1)) return order(view, pick);
    if (view.step !== 'turn' || roll > 6) return { type: 'next' };
    if (roll < 6) return { type: 'enter', entry: entry(view, pick) };
    return pick(2) === 0 ? { type: 'next-order' } : aside(view, pick);
  },
};
