import { sameJson } from '../../../../../machines/kit/json';
import { Characteristic, CHARACTERISTICS, LISTS, RANKS, type Roster } from '../../../../../machines/the-raid';
import { asText, csvOf } from '../../../../ui/csv';
import { LIST_NAMES, listOn, RANK_NAMES } from '../../wording/cards';
import { MARKS } from '../../wording/gangs';
import { listIn } from './cells';

/** Names that would be misread between semicolons get a line each. */
function listCell(names: readonly string[]): string {
  const joined = names.join('; ');
  return asText(sameJson([...listIn(joined)], names) ? joined : `${names.join('\n')}\n`);
}

/** A price for each name, or for each copy where they differ: the Stash's first, and then each fighter's. */
function priceList({ items = [], fighters, prices = {} }: Roster): string[] {
  const held = [null, ...fighters.map(({ id }) => id)].flatMap((id) => items.filter(({ holder }) => holder === id));
  return [...new Set([...Object.keys(prices), ...held.map(({ name }) => name)])].flatMap((name) => {
    const each = held.flatMap((item) => (item.name === name ? (item.price ?? 0) : []));
    const shown = new Set(each).size > 1 ? each : [each[0] ?? prices[name]].filter(Boolean);
    return shown.map((price) => `${name}: ${price}`);
  });
}

const tick = (on: boolean): string => (on ? 'yes' : 'no');

/** A row for each fighter, in the columns that import reads. The first row also holds what belongs to the gang. */
export function rosterCsv(gang: Roster): string {
  const holdings = {
    'Gang type': asText(gang.type),
    'Stash credits': gang.credits,
    Reputation: gang.reputation,
    'Stash items': listCell(gang.stash),
    Turf: listCell(gang.turf),
    'Item prices': listCell(priceList(gang)),
  };
  const header = [
    'Name',
    'Type',
    'Cost',
    'XP',
    ...Characteristic.options.map((each) => CHARACTERISTICS[each].short),
    ...LISTS.map((list) => LIST_NAMES[list]),
    ...RANKS.map((rank) => RANK_NAMES[rank]),
    ...MARKS.map(([, label]) => label),
    'Note',
    'Gang',
    ...Object.keys(holdings),
  ];
  const rows = gang.fighters.map((fighter, place) => [
    asText(fighter.name),
    asText(fighter.type),
    fighter.cost,
    fighter.xp,
    ...Characteristic.options.map((each) => fighter[each]),
    ...LISTS.map((list) => listCell(listOn(fighter, list))),
    ...RANKS.map((rank) => tick(fighter[rank])),
    ...MARKS.map(([mark]) => tick(fighter[mark])),
    asText(fighter.note),
    asText(gang.name),
    ...Object.values(holdings).map((cell) => (place === 0 ? cell : '')),
  ]);
  return csvOf([header, ...rows]);
}
