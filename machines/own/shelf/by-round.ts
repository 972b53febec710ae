// Games whose figures are written down as they are played.
import { asWritten, count, held, line, roundLine, type Shelf } from './parts';

const EACH = { when: 'round' };

const BIRDS = [
  count('birds', 'Bird points'),
  count('bonusCards', 'Bonus card points'),
  count('eggs', 'Eggs'),
  count('cached', 'Cached food'),
  count('tucked', 'Tucked cards'),
];

const UPPER = ['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'].map((name) =>
  count(name.toLowerCase(), name, { when: 'turn', max: 5, hint: 'How many dice show that face?' }),
);
const upperPoints = (id: string, place: number): string => (place === 0 ? id : `${place + 1} * ${id}`);
const SUM_OF_DICE = { when: 'turn', max: 30, hint: 'What do all five dice add up to?' };
const OF_A_KIND = [
  count('threeKind', 'Three of a kind', SUM_OF_DICE),
  count('fourKind', 'Four of a kind', SUM_OF_DICE),
];
const PATTERNS = [
  ['fullHouse', 'Full house', 25],
  ['smallStraight', 'Small straight', 30],
  ['largeStraight', 'Large straight', 40],
  ['yahtzee', 'Yahtzee', 50],
] as const;

const bidAndTricks = (max: number | string): object[] => [
  count('bid', 'Bid', { when: 'bid', max }),
  count('tricks', 'Tricks', { ...EACH, max }),
];

export const BY_ROUND: Shelf = {
  wingspan: {
    name: 'Wingspan',
    players: [2, 5],
    rounds: 4,
    passes: 'first',
    fields: [
      count('goal', 'Round goal', { ...EACH, hint: 'How many items does each player have for this round’s goal?' }),
      ...BIRDS,
      count('food', 'Unused food', { hint: 'It only breaks a tie.' }),
    ],
    scores: [
      roundLine('Round goals', 'goal > 0 ? floor(share(goal, round + 3, round, round - 1)) : 0'),
      ...asWritten(...BIRDS),
    ],
    tiebreaks: ['food'],
  },
  yahtzee: {
    name: 'Yahtzee',
    players: [1, 8],
    fields: [
      ...UPPER,
      ...OF_A_KIND,
      ...PATTERNS.map(([id, name]) => count(id, name, { when: 'turn', kind: 'tick' })),
      count('chance', 'Chance', { ...SUM_OF_DICE, min: 5 }),
      count('extraYahtzees', 'Extra Yahtzees', { when: 'any', max: 12 }),
    ],
    values: [
      {
        id: 'upper',
        name: 'Upper boxes',
        formula: UPPER.map(({ id }, place) => upperPoints(id, place)).join(' + '),
        shown: true,
      },
    ],
    scores: [
      ...UPPER.map(({ id, name }, place) => line(name, upperPoints(id, place))),
      line('Bonus for 63', 'upper >= 63 ? 35 : 0'),
      ...asWritten(...OF_A_KIND),
      ...PATTERNS.map(([id, name, points]) => line(name, `${points} * ${id}`)),
      line('Chance', 'chance'),
      line('Extra Yahtzees', '100 * extraYahtzees'),
    ],
    checks: [
      ...OF_A_KIND.map(({ id, name }) => ({
        holds: `${id} == 0 || ${id} >= 5`,
        warning: `${name} is 0, or the sum of five dice.`,
      })),
      { holds: 'extraYahtzees == 0 || yahtzee', warning: 'An extra Yahtzee needs 50 in the Yahtzee box.' },
    ],
  },
  'skull-king': {
    name: 'Skull King',
    players: [2, 8],
    rounds: 10,
    passes: 'dealer',
    fields: [
      ...bidAndTricks('cards'),
      count('bonus', 'Bonus', {
        ...EACH,
        step: 10,
        hint: 'A 14 is 10, or 20 if black. A Pirate taking a Mermaid is 20, the Skull King taking a Pirate 30, and a Mermaid taking him 40.',
      }),
    ],
    values: [{ id: 'cards', name: 'Cards', formula: 'players == 8 ? min(round, 8) : round', ...EACH, shown: true }],
    scores: [
      roundLine(
        'Bids',
        'bid == 0 ? (tricks == 0 ? 10 : -10) * cards : bid == tricks ? 20 * bid : -10 * abs(bid - tricks)',
      ),
      roundLine('Bonuses', 'bid > 0 && bid == tricks ? bonus : 0'),
    ],
    checks: [
      { ...EACH, holds: 'bonus == 0 || tricks > 0', warning: 'A bonus needs a trick.' },
      {
        ...EACH,
        holds: 'players == 2 ? sum(tricks) <= cards : sum(tricks) == cards',
        warning: 'The tricks don’t add up to the cards dealt.',
      },
    ],
  },
  wizard: {
    name: 'Wizard',
    players: [3, 6],
    rounds: '60 / players',
    passes: 'dealer',
    fields: bidAndTricks('round'),
    scores: [roundLine('Points', 'bid == tricks ? 20 + 10 * tricks : -10 * abs(bid - tricks)')],
    checks: [{ ...EACH, holds: 'sum(tricks) == round', warning: 'The tricks don’t add up to the cards dealt.' }],
  },
  spades: {
    name: 'Spades',
    about:
      'House rules vary. This sheet has no blind nil and no losing score, and a nil bidder’s tricks count for the team.',
    players: [4, 4],
    teams: 2,
    passes: 'dealer',
    endsWhen: 'total >= 500 && highest(total) > lowest(total)',
    fields: bidAndTricks(13),
    values: [
      { id: 'contract', name: 'Contract', formula: 'team(bid)', ...EACH, shown: true },
      { id: 'bags', name: 'Bags', formula: 'max(0, team(tricks) - contract)', ...EACH },
      // Each partner is given a share, so that the team's bags still add up when a player is replaced.
      { id: 'bagShare', name: 'Share of the bags', formula: 'bags / 2', ...EACH },
      { id: 'carried', name: 'Bags', formula: 'team(bagShare) % 10', shown: true },
    ],
    scores: [
      { ...roundLine('Contracts', 'team(tricks) >= contract ? 10 * contract + bags : -10 * contract'), shared: true },
      roundLine('Nil bids', 'bid > 0 ? 0 : tricks == 0 ? 100 : -100'),
      { ...line('Ten bags', '-100 * floor(team(bagShare) / 10)'), shared: true },
    ],
    checks: [
      { when: 'bid', holds: 'contract <= 13', warning: 'A team can’t bid more than 13.' },
      { ...EACH, holds: 'sum(tricks) == 13', warning: 'The tricks don’t add up to 13.' },
    ],
  },
  hearts: {
    name: 'Hearts',
    players: [4, 4],
    wins: 'lowest',
    target: 100,
    reminders: ['Pass three cards left', 'Pass three cards right', 'Pass three cards across', 'No cards are passed'],
    fields: [count('hearts', 'Hearts', { ...EACH, max: 13 }), held('queen', 'Queen of spades', EACH)],
    values: [{ id: 'taken', name: 'Points taken', formula: 'hearts + 13 * queen', ...EACH }],
    scores: [roundLine('Points', 'highest(taken) == 26 ? 26 * (taken < 26) : taken')],
    checks: [
      { ...EACH, holds: 'sum(hearts) == 13', warning: 'The hearts don’t add up to 13.' },
      { ...EACH, holds: 'sum(queen) == 1', warning: 'Nobody has the queen.' },
    ],
  },
  skyjo: {
    name: 'Skyjo',
    players: [2, 8],
    wins: 'lowest',
    target: 100,
    starter: 'finisher',
    fields: [
      count('points', 'Sum of cards', { ...EACH, min: -17, max: 140 }),
      held('finisher', 'Finished first', { ...EACH, hint: 'Who first turned up all their cards?' }),
    ],
    scores: [
      roundLine('Cards', 'points'),
      roundLine('Doubled', 'finisher && points > 0 && ahead(points) < players - 1 ? points : 0'),
    ],
    checks: [{ ...EACH, holds: 'sum(finisher) == 1', warning: 'Say who finished first.' }],
  },
  'flip-7': {
    name: 'Flip 7',
    players: [3, 12],
    target: 200,
    passes: 'dealer',
    fields: [
      count('numbers', 'Number cards', { ...EACH, max: 63, hint: 'Add them up. A player who busts writes nothing.' }),
      held('doubled', 'The ×2 card', EACH),
      count('plus', 'Plus cards', { ...EACH, max: 30, step: 2 }),
      held('flipSeven', 'Flip 7', EACH),
    ],
    scores: [
      roundLine('Number cards', 'numbers * (1 + doubled)'),
      roundLine('Plus cards', 'plus'),
      roundLine('Flip 7', '15 * flipSeven'),
    ],
    checks: [
      { ...EACH, holds: 'flipSeven == 0 || numbers >= 21', warning: 'Seven different numbers come to at least 21.' },
    ],
  },
  'sushi-go': {
    name: 'Sushi Go!',
    players: [2, 5],
    rounds: 3,
    fields: [
      count('rolls', 'Roll icons', EACH),
      count('tempura', 'Tempura cards', EACH),
      count('sashimi', 'Sashimi cards', EACH),
      count('dumplings', 'Dumpling cards', EACH),
      count('nigiri', 'Nigiri off wasabi', { ...EACH, hint: 'Add their face values: egg 1, salmon 2 and squid 3.' }),
      count('dipped', 'Nigiri on wasabi', { ...EACH, hint: 'Add their face values. The app triples them.' }),
      count('puddings', 'Puddings', { max: 10 }),
    ],
    values: [{ id: 'hand', name: 'Cards', formula: '12 - players', ...EACH, shown: true }],
    scores: [
      roundLine('Rolls', 'rolls > 0 && ahead(rolls) < 2 ? floor(pick(ahead(rolls), 6, 3) / level(rolls)) : 0'),
      roundLine('Tempura', '5 * floor(tempura / 2)'),
      roundLine('Sashimi', '10 * floor(sashimi / 3)'),
      roundLine('Dumplings', 'pick(dumplings, 0, 1, 3, 6, 10, 15)'),
      roundLine('Nigiri', 'nigiri + 3 * dipped'),
      line(
        'Puddings',
        'level(puddings) == players ? 0 : floor(6 / level(puddings)) * ((ahead(puddings) == 0) - (players > 2 && puddings == lowest(puddings)))',
      ),
    ],
    tiebreaks: ['puddings'],
    checks: [
      {
        ...EACH,
        // A card has three icons or points at most, and a nigiri on wasabi takes two cards.
        holds: 'ceil(rolls / 3) + tempura + sashimi + dumplings + ceil(nigiri / 3) + 2 * ceil(dipped / 3) <= hand',
        warning: 'That takes more cards than a hand has.',
      },
      { holds: 'sum(puddings) <= 10', warning: 'There are only 10 puddings between all players.' },
    ],
  },
  'kill-team': {
    name: 'Kill Team',
    about: 'This is Approved Ops 2025.',
    players: [2, 2],
    ties: 'draw',
    role: 'Kill team',
    rounds: 4,
    roundName: 'Turning point',
    phases: [{ name: 'Strategy' }, { name: 'Firefight' }],
    fields: [
      count('crit', 'Crit op', { ...EACH, max: 6 }),
      count('tac', 'Tac op', { ...EACH, max: 6 }),
      count('enemies', 'Enemy operatives', { min: 5, max: 14, hint: 'How many did the opponent start with?' }),
      count('kills', 'Kills', { max: 'enemies' }),
      count('primary', 'Primary op', { kind: 'choice', options: ['Crit', 'Kill', 'Tac'] }),
    ],
    values: [
      { id: 'grade', name: 'Kill grade', formula: 'min(5, floor((5 * kills + 2) / enemies))' },
      { id: 'critOp', name: 'Crit op', formula: 'min(6, crit)' },
      { id: 'killOp', name: 'Kill op', formula: 'grade + (grade > lowest(grade))' },
      { id: 'tacOp', name: 'Tac op', formula: 'min(6, tac)' },
    ],
    scores: [
      line('Crit op', 'critOp'),
      line('Kill op', 'killOp'),
      line('Tac op', 'tacOp'),
      // The primary op is a secret until the final count. If it is left blank there, it is the crit op.
      line('Primary op', 'written(primary) || written(enemies) ? ceil(pick(primary, critOp, killOp, tacOp) / 2) : 0'),
    ],
  },
};
