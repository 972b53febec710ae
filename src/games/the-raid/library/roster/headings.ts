import type { LISTS } from '../../../../../machines/the-raid';
import { quoted, refuse, words } from './cells';
import { keysOf, type Field } from './fighters';

/** Columns about the gang as a whole, which any one row may fill. */
export const GANG_HEADINGS = {
  gang: 'gangname gang',
  gangType: 'gangtype house',
  gangCredits: 'stashcredits gangcredits',
  reputation: 'gangreputation reputation',
  stash: 'gangstash stashitems stash',
  turf: 'gangturf turf territories',
  prices: 'itemprices',
};

/** Each column's headings, best first: beside "Cost", a "Credits" column is just an extra. */
const HEADINGS: Record<Field | keyof typeof GANG_HEADINGS, string> = {
  name: 'fightername gangername name names fighter fighters ganger model character',
  type: 'fightertype gangertype type class profile',
  role: 'role rank category position',
  cost: 'totalcost cost fightercost costcredits costcr credits creds cr value points pts rating price',
  movement: 'movement move mv m',
  weaponSkill: 'weaponskill ws',
  ballisticSkill: 'ballisticskill bs',
  strength: 'strength str s',
  toughness: 'toughness tough t',
  wounds: 'wounds wound w',
  initiative: 'initiative init i',
  attacks: 'attacks att a',
  leadership: 'leadership ld',
  cool: 'cool cl',
  willpower: 'willpower will wil wp',
  intelligence: 'intelligence intel int',
  xp: 'xp currentxp experience exp experiencepoints',
  leader: 'leader isleader',
  champion: 'champion ischampion',
  specialist: 'specialist isspecialist',
  juve: 'juveorprospect juve isjuve prospect',
  hangerOn: 'hangeron hangerson ishangeron',
  recovery: 'recovery inrecovery',
  captured: 'captured',
  dead: 'dead',
  status: 'status state',
  note: 'notes note',
  ...GANG_HEADINGS,
};
export type Column = keyof typeof HEADINGS;

/** A list is gathered from every column that has one of its headings. */
const LIST_HEADINGS: Record<(typeof LISTS)[number], string> = {
  skills: 'skills skill skillsabilities abilities',
  equipment: 'equipment weapons weapon wargear gear items armour armor',
  injuries: 'injuries injury lastinginjuries',
  advancements: 'advancements advancement advances',
};

const KNOWN = new Set([...Object.values(HEADINGS), ...Object.values(LIST_HEADINGS)].join(' ').split(' '));
const NAMES = HEADINGS.name.split(' ');
/** Headings that are also what a fighter's row may say. */
const ALSO_VALUES =
  /^(ganger|fighter|leader|champion|specialist|juve|prospect|hangeron|recovery|inrecovery|captured|dead|will|cool|[ami])$/;

const heading = (cell: string): string => cell && words(cell.slice(0, 60).replace(/[([].*/, '')).replaceAll(' ', '');

/** How many known headings a row has, or 0 if it can't be the header. */
export function headerScore(row: readonly string[]): number {
  const known = row
    .filter((cell) => /[a-z]/i.test(cell.slice(0, 60)))
    .map(heading)
    .filter((cell) => KNOWN.has(cell));
  if (known.every((cell) => ALSO_VALUES.test(cell)) || row.some((cell) => /^\s*\d+\s*$/.test(cell) && known.length < 3))
    return 0;
  return known.length > 1 || known.some((cell) => NAMES.includes(cell)) ? new Set(known).size : 0;
}

export function columnsOf(header: readonly string[], place: string): Map<Column, number> {
  const headings = header.map(heading);
  const columns = new Map<Column, number>();
  // A weapon's profile has an S or a Str too. The fighter's is the one before T.
  const strength = headings.findIndex((each, index) => each === 's' && headings[index + 1] === 't');
  if (strength >= 0) columns.set('strength', strength);
  for (const column of keysOf(HEADINGS).filter((each) => !columns.has(each))) {
    const found = HEADINGS[column].split(' ').find((option) => headings.includes(option));
    if (!found) continue;
    const index = headings.indexOf(found);
    if (headings.lastIndexOf(found) > index)
      refuse(`${place} has two ${quoted(header[index] ?? '')} columns. Remove or rename one.`);
    columns.set(column, index);
  }
  if (!columns.has('name')) refuse(`${place} looks like the header, but has no Name column.`);
  return columns;
}

/** Each column that holds part of a list. "Weapon 1" and "Weapon 2" both do. */
export function listColumnsOf(header: readonly string[]): [list: (typeof LISTS)[number], index: number][] {
  return header.flatMap((cell, index) =>
    keysOf(LIST_HEADINGS)
      .filter((list) => LIST_HEADINGS[list].split(' ').includes(heading(cell).replace(/\d+$/, '')))
      .map((list): [typeof list, number] => [list, index]),
  );
}
