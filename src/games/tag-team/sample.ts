import { CARDS, FIRST_GAME, GAME_ID, RULES_VERSION, seatOf, type Command } from '../../../machines/tag-team';

const advance: Command = { type: 'advance' };

function pick(name: string): Command {
  const card = CARDS.find((each) => each.name === name);
  if (!card) throw new Error(`No card is named ${name}`);
  const place = FIRST_GAME.flat().findIndex(({ id }) => id === card.fighter);
  return { type: 'pick', seat: seatOf(place), play: { place, card } };
}

/** Only new cards are picked; the table proposes the rest. */
function turn(...names: string[]): Command[] {
  return [...names.map(pick), advance];
}

/** The rulebook's first-game teams, two Turns into Round 3, with a pair of cards proposed. */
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
      teams: FIRST_GAME,
      rulings: { scales: 'none', brokenBlade: 'ignored' },
    },
    ...turn('Sword of Destiny', 'The Questing Knight'),
    ...turn(),
    advance,
    ...turn(),
    ...turn('The Mighty Battleaxe'),
    ...turn('The Greenwood Sap', 'Dragonfire'),
    advance,
    ...turn(),
    ...turn('Steel on Steel', 'Tail Slash'),
  ];
}
