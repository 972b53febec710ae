import {
  blankFighter,
  blankGang,
  GAME_ID,
  RULES_VERSION,
  type Command,
  type Condition,
  type Roster,
} from '../../../machines/the-raid';

const [VESNA, BRICK, TALLOW, MOTH, KETTLE, ORSK, JUNO, WICK, PIKE, DREDGE, SORREL, NAILS] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
] as const;

const next: Command = { type: 'next' };
const mark = (index: number, change: Partial<Condition>): Command => ({ type: 'mark', index, change });

const FIGURES = {
  movement: 5,
  weaponSkill: 4,
  ballisticSkill: 4,
  toughness: 3,
  initiative: 4,
  attacks: 1,
  leadership: 7,
  willpower: 7,
  intelligence: 7,
};

/** Made-up fighters: a Leader, a Champion, then Gangers. */
function gang(name: string, names: readonly string[]): Roster {
  const fighters = names.map((each, place) => ({
    ...blankFighter(each, each),
    type: ['Leader', 'Champion'][place] ?? 'Ganger',
    cost: [220, 170][place] ?? 90,
    wounds: place < 2 ? 2 : 1,
    strength: place === 1 ? 4 : 3,
    ...FIGURES,
    cool: place < 2 ? 6 : 7,
    equipment: [place === 1 ? 'Heavy wrench' : 'Scrap rifle', 'Padded armour'],
    leader: place === 0,
    champion: place === 1,
  }));
  return { ...blankGang(`sample-${name}`, name), fighters };
}

/** A one-off battle in round 3's Action phase, with one box already carried off. */
export function sample(): Command[] {
  return [
    {
      type: 'start',
      game: GAME_ID,
      rulesVersion: RULES_VERSION,
      players: [
        { id: 'sample-amy', name: 'Amy' },
        { id: 'sample-zara', name: 'Zara' },
      ],
      campaign: false,
      gangs: [
        gang('Cinder Jackals', ['Vesna', 'Brick', 'Tallow', 'Moth', 'Kettle']),
        gang('Sump Wardens', ['Old Orsk', 'Juno', 'Wick', 'Pike', 'Dredge', 'Sorrel', 'Nails']),
      ],
    },
    { type: 'roles', defender: 1, rolls: [5, 2] },
    { type: 'boxes', roll: 3 },
    {
      type: 'manifest',
      contents: [
        { kind: 'credits' },
        { kind: 'item', name: 'Brass rebreather' },
        { kind: 'empty' },
        { kind: 'credits' },
      ],
    },
    { type: 'battlefield', battlefield: 'zone-mortalis' },
    next,
    next,
    { type: 'muster', rolls: [6, 5, 5, 2, 1, 4, 3].map((roll, place) => ({ index: ORSK + place, roll })) },
    { type: 'shuffle', order: [PIKE, DREDGE, NAILS, SORREL] },
    { type: 'underdog' },
    next,
    next,
    { type: 'priority', rolls: [4, 2] },
    mark(ORSK, { woundsLost: 1 }),
    next,
    next,
    { type: 'priority', rolls: [3, 6] },
    mark(WICK, { status: 'out-of-action', takenOutBy: VESNA }),
    mark(TALLOW, { status: 'pinned', fleshWounds: 1 }),
    { type: 'hit-box', box: 2, woundsLost: 1 },
    next,
    { type: 'draw' },
    { type: 'draw' },
    next,
    { type: 'priority', rolls: [5, 1] },
    { type: 'carry', box: 1, carriers: [KETTLE] },
    mark(BRICK, { status: 'engaged', ready: false }),
    mark(JUNO, { status: 'engaged', ready: false }),
    mark(MOTH, { status: 'seriously-injured', woundsLost: 1 }),
    mark(PIKE, { broken: true }),
  ];
}
