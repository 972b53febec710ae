import {
  BLANK_TOOL,
  Corporation,
  GAME_ID,
  RULES_VERSION,
  type Command,
  type HeldTool,
  type Hit,
  type Tool,
} from '../../../machines/tag-raid';

const [AMY, BO, CARLOS, ZARA] = [0, 1, 2, 3] as const;
const next: Command = { type: 'next' };

const TOOLS = {
  rifle: { ...BLANK_TOOL, name: 'Sample rifle', burst: 2, damage: 14, mods: { short: 0, mid: 3, long: -3 } },
  cannon: {
    ...BLANK_TOOL,
    name: 'Sample cannon',
    burst: 1,
    damage: 15,
    ammunition: 'AP',
    slows: true,
    mods: { short: -3, mid: 0, long: 3 },
  },
  smoke: { ...BLANK_TOOL, name: 'Sample smoke', unarmed: true, hardToHit: true },
} satisfies Record<string, Tool>;

const held = (key: keyof typeof TOOLS, secured = false): HeldTool => ({
  id: `sample-${key}`,
  name: TOOLS[key].name,
  secured,
});

const BITE = { id: 'sample-bite', card: { ...BLANK_TOOL, name: 'Sample bite', melee: true, damage: 15 } };

function order(...hits: [Hit['from'], Hit['to'], number][]): Command {
  return { type: 'order', hits: hits.map(([from, to, wounds]) => ({ from, to, wounds })) };
}

/** Four players, in the second Turn of Round 5. The rulebook prints no cards, so every card's number is made up. */
export function sample(): Command[] {
  // Each list is one step of a Round: an Event, a Turn or the End of the Round.
  const steps: Command[][] = [
    [
      {
        type: 'start',
        game: GAME_ID,
        rulesVersion: RULES_VERSION,
        players: ['Amy', 'Bo', 'Carlos', 'Zara'].map((name) => ({ id: `sample-${name.toLowerCase()}`, name })),
        tags: Corporation.options.map((corporation) => ({
          corporation,
          wounds: 4,
          armor: 5,
          rangedAttack: 12,
          closeCombat: 13,
          evade: 11,
          slots: 2,
        })),
        timeline: [AMY, BO, CARLOS, ZARA],
        beast: { name: 'Stoorworm', wounds: 16, fury: [12, 8, 4], threat: { front: 8, side: 5, rear: 2 } },
        events: 10,
        target: 15,
        accessPoints: [],
        rulings: {},
        equipment: [
          [held('rifle', true), held('smoke')],
          [held('rifle', true)],
          [held('rifle', true), held('cannon')],
          [held('rifle', true), held('cannon')],
        ],
        toolCards: Object.fromEntries(Object.entries(TOOLS).map(([key, tool]) => [`sample-${key}`, tool])),
      },
    ],
    // Round 1
    [],
    [order([AMY, BO, 1])],
    [order([BO, CARLOS, 2])],
    [],
    [order([ZARA, AMY, 1])],
    [],
    // Round 2
    [],
    [order([AMY, ZARA, 2], [ZARA, AMY, 1])],
    [],
    [order([CARLOS, BO, 2])],
    [],
    [],
    // Round 3
    [{ type: 'deploy-beast', deployed: true }],
    [],
    [order([AMY, 'beast', 3])],
    [order([BO, 'beast', 2])],
    [],
    [order([ZARA, 'beast', 1])],
    [],
    // Round 4
    [],
    [],
    [{ type: 'enter', entry: { kind: 'deposit', seat: AMY, units: { teseum: 0, bezoar: 2 } } }],
    [order([BO, ZARA, 2]), { type: 'arrive', seat: ZARA, roll: 14 }],
    [{ type: 'enter', entry: { kind: 'pick-up', seat: CARLOS, pile: ZARA } }, order([CARLOS, 'beast', 1])],
    [order([ZARA, CARLOS, 1])],
    [],
    // Round 5
    [{ type: 'enter', entry: { kind: 'slowed', seat: CARLOS, slowed: true } }],
    [{ type: 'pin', events: [], behavior: { moves: true, attack: BITE } }, order(['beast', ZARA, 1])],
    [order([AMY, BO, 1]), { type: 'arrive', seat: BO, roll: 6 }],
  ];
  return [...steps.flatMap((commands) => [...commands, next]), order([BO, 'beast', 2], ['beast', BO, 1])];
}
