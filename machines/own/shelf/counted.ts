// Games whose points are counted once, at the end.
import { asWritten, count, held, line, type Shelf } from './parts';

const WONDERS = [
  count('wonder', 'Wonder'),
  count('military', 'Military', { min: -6, max: 18 }),
  count('blue', 'Blue cards'),
  count('yellow', 'Yellow cards'),
  count('guilds', 'Guilds'),
];
const SYMBOLS = ['compasses', 'gears', 'tablets'];

/** The science score with the first wild as one symbol, and the second as another or the same. */
function science(first: string, second: string): string {
  const counts = SYMBOLS.map(
    (id) => `(${id}${id === first ? ' + (wilds > 0)' : ''}${id === second ? ' + (wilds > 1)' : ''})`,
  );
  return `${counts.map((each) => `${each} * ${each}`).join(' + ')} + 7 * min(${counts.join(', ')})`;
}
const WILDS = SYMBOLS.flatMap((first, place) =>
  SYMBOLS.slice(place).map((second) => ({
    id: `${first}_${second}`,
    name: `Science with wild ${first} and ${second}`,
    formula: science(first, second),
  })),
);

const DUEL = [
  count('blue', 'Blue cards'),
  count('green', 'Green cards'),
  count('yellow', 'Yellow cards'),
  count('guilds', 'Guilds'),
  count('wonders', 'Wonders'),
  count('progress', 'Progress tokens'),
];

/** Each count of a farm, with the amounts that reach 1 to 4 points. */
const FARM = [
  ['fieldTiles', 'Fields', '2, 3, 4, 5'],
  ['pastures', 'Pastures', '1, 2, 3, 4'],
  ['grain', 'Grain', '1, 4, 6, 8'],
  ['vegetables', 'Vegetables', '1, 2, 3, 4'],
  ['sheep', 'Sheep', '1, 4, 6, 8'],
  ['boar', 'Wild boar', '1, 3, 5, 7'],
  ['cattle', 'Cattle', '1, 2, 4, 6'],
] as const;
const FARM_POINTS = [count('cards', 'Card points', { min: null }), count('bonus', 'Bonus points', { min: null })];

const EVERDELL = [
  count('cards', 'Card points'),
  count('tokens', 'Point tokens'),
  count('prosperity', 'Prosperity points'),
  count('journey', 'Journey points'),
  count('eventPoints', 'Event points'),
];

const ROUTE_POINTS = [1, 2, 4, 7, 10, 15];
const overRoutes = (worth: (length: number, points: number) => number): string =>
  ROUTE_POINTS.map((points, place) => `${worth(place + 1, points)} * routes${place + 1}`).join(' + ');

const WILDLIFE = [
  count('bears', 'Bear points'),
  count('elk', 'Elk points'),
  count('salmon', 'Salmon points'),
  count('hawks', 'Hawk points'),
  count('foxes', 'Fox points'),
  count('nature', 'Nature tokens', { max: 25 }),
];
const HABITATS = ['Mountains', 'Forests', 'Prairies', 'Wetlands', 'Rivers'].map((name) =>
  count(name.toLowerCase(), name, { max: 23, hint: 'Count the tiles in your largest corridor.' }),
);

function corridorBonus(id: string): string {
  const largest = `players == 2 ? (level(${id}) == 1 ? 2 : 1) : pick(level(${id}) - 1, 3, 2, 1)`;
  const second = `players > 2 && ahead(${id}) == 1 && level(${id}) == 1`;
  return `players == 1 ? 2 * (${id} >= 7) : ahead(${id}) == 0 ? (${largest}) : ${second}`;
}

const MARS = [
  count('rating', 'Terraform rating'),
  count('greeneries', 'Greeneries'),
  count('cityPoints', 'City points', { hint: 'Count the greeneries beside each of your cities.' }),
  count('cards', 'Card points', { min: null }),
];
const AWARDS = ['First', 'Second', 'Third'].map((place, index) =>
  count(`award${index + 1}`, `${place} award`, {
    min: null,
    hint: 'Write how much each player has of what it rewards. Leave it blank if it wasn’t funded.',
  }),
);

const ROWS = ['Red', 'Yellow', 'Green', 'Blue'].map((name) =>
  count(name.toLowerCase(), name, { max: 12, hint: 'Count the crosses, a lock included.' }),
);

export const COUNTED: Shelf = {
  '7-wonders': {
    name: '7 Wonders',
    players: [3, 7],
    fields: [
      ...WONDERS,
      count('coins', 'Coins'),
      count('compasses', 'Compasses'),
      count('gears', 'Gears'),
      count('tablets', 'Tablets'),
      count('wilds', 'Wild symbols', { max: 2, hint: 'They count as whichever symbols score best.' }),
    ],
    values: WILDS,
    scores: [
      ...asWritten(...WONDERS),
      line('Coins', 'floor(coins / 3)'),
      line('Science', `max(${WILDS.map(({ id }) => id).join(', ')})`),
    ],
    tiebreaks: ['coins'],
    role: 'Wonder',
  },
  '7-wonders-duel': {
    name: '7 Wonders Duel',
    players: [2, 2],
    fields: [
      held('supremacy', 'Supremacy', {
        hint: 'Reaching the enemy capital, or six different science symbols, wins at once.',
      }),
      ...DUEL,
      count('coins', 'Coins'),
      count('military', 'Military', { kind: 'choice', options: ['0 points', '2 points', '5 points', '10 points'] }),
    ],
    scores: [...asWritten(...DUEL), line('Coins', 'floor(coins / 3)'), line('Military', 'pick(military, 0, 2, 5, 10)')],
    tiebreaks: ['blue'],
    checks: [{ holds: 'lowest(military) == 0', warning: 'Only one player can score for the military track.' }],
    victories: [{ name: 'Supremacy', holds: 'supremacy' }],
  },
  agricola: {
    name: 'Agricola',
    about: 'This is the revised edition.',
    players: [1, 4],
    fields: [
      ...FARM.map(([id, name]) => count(id, name)),
      count('unused', 'Unused spaces', { max: 13 }),
      count('stables', 'Fenced stables', { max: 4 }),
      count('house', 'House', { kind: 'choice', options: ['Wood', 'Clay', 'Stone'] }),
      count('rooms', 'Rooms', { min: 2, max: 15 }),
      count('people', 'People', { min: 2, max: 5 }),
      count('begging', 'Begging markers'),
      ...FARM_POINTS,
      count('resources', 'Building resources', { hint: 'Those left over only break a tie.' }),
    ],
    scores: [
      ...FARM.map(([id, name, steps]) => line(name, `pick(steps(${id}, ${steps}), -1, 1, 2, 3, 4)`)),
      line('Unused spaces', '-unused'),
      line('Fenced stables', 'stables'),
      line('Rooms', 'rooms * house'),
      line('People', '3 * people'),
      line('Begging markers', '-3 * begging'),
      ...asWritten(...FARM_POINTS),
    ],
    tiebreaks: ['resources'],
    checks: [
      {
        holds: 'rooms + fieldTiles + pastures + unused <= 15',
        warning: 'Rooms, fields, pastures and unused spaces come to more than a farm’s 15.',
      },
    ],
  },
  scythe: {
    name: 'Scythe',
    about: 'Six or seven players need an expansion.',
    players: [2, 7],
    role: 'Faction',
    fields: [
      count('popularity', 'Popularity', { max: 18 }),
      count('stars', 'Stars', { max: 6 }),
      count('territories', 'Territories', { hint: 'Count the Factory as one.' }),
      held('factory', 'The Factory'),
      count('resources', 'Resources'),
      count('coins', 'Coins'),
      count('structureBonus', 'Structure bonus', { max: 9 }),
      count('pieces', 'Pieces', { max: 16, hint: 'Workers, mechs and structures only break a tie.' }),
      count('power', 'Power', { max: 16, hint: 'It only breaks a tie.' }),
    ],
    values: [
      { id: 'tier', name: 'Popularity tier', formula: 'steps(popularity, 7, 13)' },
      { id: 'land', name: 'Territories, with the Factory as three', formula: 'territories + 2 * factory' },
    ],
    scores: [
      line('Stars', 'stars * (3 + tier)'),
      line('Territories', 'land * (2 + tier)'),
      line('Resources', 'floor(resources / 2) * (1 + tier)'),
      line('Coins', 'coins'),
      line('Structure bonus', 'structureBonus'),
    ],
    tiebreaks: ['pieces', 'power', 'popularity', 'resources', 'land', 'stars'],
    checks: [{ holds: 'sum(stars == 6) == 1', warning: 'Exactly one player should have six stars.' }],
  },
  everdell: {
    name: 'Everdell',
    players: [2, 4],
    fields: [
      ...EVERDELL,
      count('events', 'Events', { max: 8, hint: 'Their number only breaks a tie.' }),
      count('resources', 'Resources', { hint: 'Those left over only break a tie.' }),
    ],
    scores: asWritten(...EVERDELL),
    tiebreaks: ['events', 'resources'],
    checks: [{ holds: 'sum(events) <= 8', warning: 'There are only 8 events between all players.' }],
  },
  azul: {
    name: 'Azul',
    players: [2, 4],
    fields: [
      count('track', 'Score on the board'),
      count('rows', 'Complete rows', { max: 5 }),
      count('columns', 'Complete columns', { max: 5 }),
      count('colours', 'Complete colours', { max: 5 }),
    ],
    scores: [
      line('Board', 'track'),
      line('Rows', '2 * rows'),
      line('Columns', '7 * columns'),
      line('Colours', '10 * colours'),
    ],
    tiebreaks: ['rows'],
    checks: [{ holds: 'highest(rows) > 0', warning: 'The game ends with a complete row, but nobody has one.' }],
  },
  'ticket-to-ride': {
    name: 'Ticket to Ride',
    about: 'This is the North American map.',
    players: [2, 5],
    fields: [
      ...ROUTE_POINTS.map((_, place) => count(`routes${place + 1}`, `Routes of ${place + 1}`)),
      count('ticketsDone', 'Points of completed tickets'),
      count('ticketsFailed', 'Points of failed tickets'),
      count('longestPath', 'Longest path', { max: 45, hint: 'Count its trains.' }),
      count('tickets', 'Completed tickets', { max: 30, hint: 'Their number only breaks a tie.' }),
    ],
    values: [
      { id: 'trains', name: 'Trains used', formula: overRoutes((length) => length) },
      { id: 'longest', name: 'Longest path bonus', formula: 'longestPath > 0 && ahead(longestPath) == 0 ? 10 : 0' },
    ],
    scores: [
      line(
        'Routes',
        overRoutes((_, points) => points),
      ),
      line('Completed tickets', 'ticketsDone'),
      line('Failed tickets', '-ticketsFailed'),
      line('Longest path', 'longest'),
    ],
    tiebreaks: ['tickets', 'longest'],
    checks: [
      { holds: 'trains <= 45', warning: 'These routes use more than a player’s 45 trains.' },
      { holds: 'highest(trains) >= 43', warning: 'The game ends when someone has used 43 trains, but nobody has.' },
    ],
  },
  cascadia: {
    name: 'Cascadia',
    players: [1, 4],
    fields: [...WILDLIFE, ...HABITATS],
    scores: [
      ...asWritten(...WILDLIFE),
      ...HABITATS.map(({ id, name }) => line(`${name}, with bonus`, `${id} + (${corridorBonus(id)})`)),
    ],
    tiebreaks: ['nature'],
  },
  'terraforming-mars': {
    name: 'Terraforming Mars',
    players: [2, 5],
    role: 'Corporation',
    fields: [
      ...MARS,
      count('milestones', 'Milestones', { max: 3 }),
      ...AWARDS,
      count('megacredits', 'Megacredits', { hint: 'Those left over only break a tie.' }),
    ],
    scores: [
      ...asWritten(...MARS),
      line('Milestones', '5 * milestones'),
      ...AWARDS.map(({ id, name }) =>
        line(name, `highest(abs(${id})) == 0 ? 0 : ahead(${id}) == 0 ? 5 : ahead(${id}) == 1 && players > 2 ? 2 : 0`),
      ),
    ],
    tiebreaks: ['megacredits'],
    checks: [{ holds: 'sum(milestones) <= 3', warning: 'There are only 3 milestones between all players.' }],
  },
  patchwork: {
    name: 'Patchwork',
    players: [2, 2],
    fields: [
      count('buttons', 'Buttons'),
      held('specialTile', 'Special tile'),
      count('empty', 'Empty spaces', { max: 81 }),
      held('finishedFirst', 'Finished first', { hint: 'It only breaks a tie.' }),
    ],
    scores: [line('Buttons', 'buttons'), line('Special tile', '7 * specialTile'), line('Empty spaces', '-2 * empty')],
    tiebreaks: ['finishedFirst'],
    checks: [{ holds: 'sum(finishedFirst) == 1', warning: 'Say who finished first.' }],
  },
  qwixx: {
    name: 'Qwixx',
    players: [2, 5],
    fields: [...ROWS, count('misthrows', 'Misthrows', { max: 4 })],
    scores: [...ROWS.map(({ id, name }) => line(name, `${id} * (${id} + 1) / 2`)), line('Misthrows', '-5 * misthrows')],
    checks: [
      {
        holds: 'sum(misthrows == 4) <= 1',
        warning: 'The game ends at a fourth misthrow, so only one player can have four.',
      },
    ],
  },
};
