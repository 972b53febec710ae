import { decodeHTMLStrict } from 'entities/decode';
import { Characteristic, CHARACTERISTICS, FIGHTER_LIMIT } from '../../../../../machines/the-raid';
import { figureIn, ITEM_LIMIT, limited, listIn, nameIn, orLeftOut, refuse, tidy } from './cells';
import { importOf, type Entry } from './fighters';
import { type ImportedRoster, MOST, TOO_MANY } from './imported';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function textOf(value: unknown, what: string): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? tidy(decodeHTMLStrict(value)) : refuse(`${what} is neither text nor a number.`);
}

/** One name for each copy, from strings or `{name, qty}`. */
function namesIn(list: unknown, what: string): string[] {
  if (!list) return [];
  if (typeof list === 'string') return limited([listIn(decodeHTMLStrict(list))], what);
  const names: string[] = [];
  for (const [index, item] of (Array.isArray(list) ? list : refuse(`${what} isn’t a list.`)).entries()) {
    const place = `${what}, entry ${index + 1}`;
    const name = textOf(isRecord(item) ? (item.name ?? refuse(`${place} has no name.`)) : item, place);
    const copies = isRecord(item) ? figureIn(textOf(item.qty, place), `${place}: the quantity`, ITEM_LIMIT) : 1;
    if (name) names.push(...Array<string>(copies ?? 1).fill(name));
    if (names.length > ITEM_LIMIT) break;
  }
  return limited([names], what);
}

function entryOf(ganger: unknown, index: number): Entry {
  const place = `Fighter ${index + 1}`;
  if (!isRecord(ganger)) refuse(`${place} has no name, type or cost.`);
  const text = (key: string): string => textOf(ganger[key], `${place}: “${key}”`);
  const entry: Entry = { place, name: text('name'), type: text('type'), status: text('status') };
  [entry.cost, entry.xp] = [text('cost'), text('xp')];
  entry.note =
    typeof ganger.notes === 'string' ? decodeHTMLStrict(ganger.notes).replace(/\r\n?/g, '\n') : text('notes');
  // Other apps save the last characteristic under its whole name.
  for (const key of Characteristic.options) entry[key] = text(CHARACTERISTICS[key].short.toLowerCase()) || text(key);
  for (const key of ['skills', 'equipment', 'injuries'] as const) {
    if (key in ganger) entry[key] = namesIn(ganger[key], `${place}: “${key}”`);
  }
  if (text('advance_count')) entry.advancements = [text('advance_count')];
  return entry;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('This JSON is damaged or cut short. Export it again, or copy the whole of it.');
  }
}

export function readYakTribe(json: string): ImportedRoster {
  const top = parsed(json);
  const gang = isRecord(top) && isRecord(top.gang) ? top.gang : top;
  if (!isRecord(gang) || !Array.isArray(gang.gangers))
    refuse('This JSON isn’t a YakTribe gang: it has no “gangers” list.');
  if (gang.gangers.length > FIGHTER_LIMIT) refuse(TOO_MANY);
  const imported = importOf(gang.gangers.map(entryOf), []);

  for (const key of ['name', 'type'] as const) {
    const what = `The gang’s ${key}`;
    const text = nameIn(textOf(gang[`gang_${key}`], what), what);
    if (text) imported[key] = text;
  }
  for (const key of ['credits', 'reputation'] as const) {
    const what = `The gang’s ${key}`;
    const text = textOf(gang[key], what);
    const read = (): number | undefined => figureIn(text, what, MOST[key]);
    // A gang that has overspent is still a gang.
    const figure = /^-\d+$/.test(text) ? orLeftOut(imported.warnings, read) : read();
    if (figure !== undefined) imported[key] = figure;
  }
  if (gang.gang_stash ?? gang.stash)
    imported.stash = [gang.gang_stash, gang.stash].flatMap((list) => namesIn(list, 'The Stash'));
  if (gang.territories ?? gang.campaign_territories) {
    const own = namesIn(gang.territories, 'The Turf');
    imported.turf = [...own, ...namesIn(gang.campaign_territories, 'The Turf').filter((name) => !own.includes(name))];
  }
  return imported;
}
