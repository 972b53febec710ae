// The first release copied figures into its `setup` and `pairing` records, and this moves them to the cards that own them.
// It also gives each phone's first MegaBeast an id of its own, and makes blanks null.
import * as v from 'valibot';
import {
  ATTRIBUTES,
  beastName,
  BLANK_BEAST,
  blankTag,
  Corporation,
  CORPORATIONS,
  FACINGS,
  SavedBeast,
  SavedTag,
  GAME_ID,
} from '../../machines/tag-raid/cards';
import { Fighter, Foe } from '../../machines/tag-raid/dice/exchange';
import { Choices } from '../../machines/tag-raid/setup';
import { Range, Tool } from '../../machines/tag-raid/tools';
import type { RecordCopy } from '../backup/file-format';
import { rowKey } from '../storage/rows';
import { editsOf, idOf } from './copy';

/** Every phone's first MegaBeast had this id, as did any that had no name. */
const FIRST_BEAST = 'MegaBeast';

const LastSetup = v.object({ ...Choices.entries, beast: v.optional(SavedBeast) });
type LastSetup = v.InferOutput<typeof LastSetup>;

/** The dice's last inputs, under `<active corporation>:<opponent's, or beast>`. One whose figures have been moved already says so. */
const Pairing = v.object({ active: Fighter, foe: Foe, moved: v.optional(v.boolean()) });
type Pairing = v.InferOutput<typeof Pairing>;

/** Each kind of record, by id. */
interface Collection {
  readonly tags: Map<string, SavedTag>;
  readonly beasts: Map<string, SavedBeast>;
  readonly tools: Map<string, Tool>;
  readonly setups: Map<string, LastSetup>;
}

/** The id of the record with these figures. If there is none, one is added under a name that is free. */
function file<T extends { name: string }>(all: Map<string, T>, card: T, printed: (card: T) => unknown[]): string {
  const figures = JSON.stringify(printed(card));
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? card.name : `${card.name} ${copy}`;
    const other = all.get(name);
    if (!other) all.set(name, { ...card, name });
    if (!other || JSON.stringify(printed(other)) === figures) return name;
  }
}

function beastFigures({ wounds, fury, threat }: SavedBeast): unknown[] {
  return [wounds, fury.filter((place) => place <= (wounds ?? 0)), FACINGS.map((facing) => threat[facing])];
}

function weaponFigures({ melee, burst, damage, ammunition, ignoresArmor, mods }: Tool): unknown[] {
  return [melee, burst, damage, ammunition, ignoresArmor, Range.options.map((range) => mods[range])];
}

function moveBeast({ beasts, setups }: Collection): void {
  for (const [id, { beast, ...choices }] of setups) {
    if (!beast) continue;
    const isBlank = !beast.name && JSON.stringify(beastFigures(beast)) === JSON.stringify(beastFigures(BLANK_BEAST));
    const named = { ...beast, name: beastName(beast) };
    setups.set(id, isBlank ? choices : { ...choices, beastId: file(beasts, named, beastFigures) });
  }
}

/** A copy that differs from the saved Weapon is filed beside it, but its owner takes up the saved one. */
function moveWeapon({ tools }: Collection, weapon: Fighter['weapon'], owner: string): string | undefined {
  if (weapon.damage === 0) return undefined;
  const name = weapon.name.trim();
  const id = file(tools, { ...weapon, name: name || owner }, weaponFigures);
  return name || id;
}

/** The card's own figures stand, as a pairing's may be stale. A pairing wrote 0 for a figure that wasn't entered. */
function moveTag(all: Collection, corporation: Corporation, fighter: Fighter): void {
  const card = all.tags.get(corporation) ?? blankTag(corporation);
  const weapon = moveWeapon(all, fighter.weapon, CORPORATIONS[corporation].tag);
  const figures = ATTRIBUTES.map((name) => [name, card[name] ?? (fighter[name] || null)]);
  all.tags.set(corporation, { ...(weapon && { weapon }), ...card, ...Object.fromEntries(figures) });
}

/** A pairing didn't say which MegaBeast it was against, or from which side. */
function moveAttack(all: Collection, { weapon: attack, threat }: Foe): void {
  if (!threat && attack.damage === 0) return;
  const id = all.setups.get('last')?.beastId ?? [...all.beasts.keys()][0] ?? FIRST_BEAST;
  const card = all.beasts.get(id) ?? BLANK_BEAST;
  const weapon = moveWeapon(all, attack, beastName(card));
  const hasLevels = FACINGS.some((facing) => card.threat[facing] !== null);
  const levels = hasLevels ? card.threat : { ...card.threat, front: threat || null };
  all.beasts.set(id, { ...(weapon && { weapon }), ...card, threat: levels });
}

/**
 * An id that every copy of one MegaBeast comes to. Only the edit that made the card set its `threat` as a whole, so that
 * edit's id serves. A card from version 1 has no such edit, so it goes by its name, or without one by its Wounds.
 */
function ownId(row: RecordCopy): string {
  const made = row.history?.edits['/threat'];
  if (made && !made.startsWith('v1-')) return idOf([row.id, made]);
  return idOf([row.id, v.is(SavedBeast, row.value) && (row.value.name || row.value.wounds)]);
}

/** The defaults on a Tool that has neither Damage nor Burst were chosen by nobody, so they become null too. */
function withBlanks(row: RecordCopy, tool: Tool): RecordCopy {
  const { melee, ammunition, ignoresArmor, burst, damage, mods } = tool;
  const unchosen = {
    melee: melee || null,
    ammunition: ammunition === 'N' ? null : ammunition,
    ignoresArmor: ignoresArmor || null,
  };
  // A range that is out of reach is stated as an edit, so that another phone's blank doesn't replace it.
  const { seen, edits } = editsOf(row);
  const made = edits['/mods'] ?? edits[''];
  const unreached = ['short', 'mid', 'long'].flatMap((range) =>
    made && !(range in mods) ? [[`/mods/${range}`, made]] : [],
  );
  const history = { seen, edits: { ...Object.fromEntries(unreached), ...edits } };
  return { ...row, history, value: burst || damage ? tool : { ...tool, ...unchosen } };
}

/** TAG Raid's rows, with every figure on the card that owns it, and no pairings. */
export function upgradeCards(rows: readonly RecordCopy[]): RecordCopy[] {
  const read = <T>(kind: string, schema: v.GenericSchema<unknown, T>): Map<string, T> =>
    new Map(
      rows.flatMap((row) =>
        row.kind === kind && v.is(schema, row.value) ? [[row.id, v.parse(schema, row.value)]] : [],
      ),
    );
  const all = {
    tags: read('tag', SavedTag),
    beasts: read('beast', SavedBeast),
    tools: read('weapon', Tool),
    setups: read('setup', LastSetup),
  };
  moveBeast(all);
  for (const [id, pairing] of read('pairing', Pairing)) {
    if (pairing.moved) continue;
    const [active, foe] = id.split(':');
    if (v.is(Corporation, active)) moveTag(all, active, pairing.active);
    if (v.is(Corporation, foe)) moveTag(all, foe, pairing.foe);
    else moveAttack(all, pairing.foe);
  }

  const upgraded = new Map(rows.flatMap((row) => (row.kind === 'pairing' ? [] : [[rowKey(row), row]])));
  for (const [kind, cards] of Object.entries({
    tag: all.tags,
    beast: all.beasts,
    weapon: all.tools,
    setup: all.setups,
  })) {
    for (const [id, value] of cards) {
      const key = { game: GAME_ID, kind, id };
      upgraded.set(rowKey(key), { ...key, updatedAt: 0, ...upgraded.get(rowKey(key)), value });
    }
  }

  const shared = [...upgraded.values()].filter(({ kind, id }) => kind === 'beast' && id.startsWith(FIRST_BEAST));
  const ids = new Map(shared.map((row) => [row.id, ownId(row)]));
  return [...upgraded.values()].map((row) => {
    const [tool, beast, setup] = [all.tools.get(row.id), all.beasts.get(row.id), all.setups.get(row.id)];
    if (row.kind === 'weapon' && tool) return withBlanks(row, tool);
    if (row.kind === 'setup' && setup?.beastId)
      return { ...row, value: { ...setup, beastId: ids.get(setup.beastId) ?? setup.beastId } };
    if (row.kind !== 'beast') return row;
    const id = ids.get(row.id);
    const value = beast && {
      ...beast,
      fury: beast.fury.length > 0 ? beast.fury : null,
      ...(id && { formerId: row.id }),
    };
    return { ...row, id: id ?? row.id, value: value ?? row.value };
  });
}
