import type { Source } from '../../../../machines/tag-raid';

/** Where a miner's Units came from. */
export const SOURCES: Record<Source, string> = {
  tags: 'Wounding TAGs',
  beast: 'Wounding the MegaBeast',
  trophy: 'Hunting Trophy',
  loot: 'Loot picked up',
  cards: 'Cards',
  deaths: 'Lost on dying',
  corrections: 'Corrections',
};
