// Which of a phone's matches and records are in its club.
import { loadKinds } from '../backup/kinds';
import { recordIdsOf } from '../players/people';
import type { FileRecord, KindOf, Library } from '../records/library';
import type { RowKey, StoredMatch } from '../storage/rows';
import type { Catalogue } from './catalogue';
import type { LocalMatch, LocalMatches } from './local-matches';
import type { Choice, Device } from './ports';

/** The kinds of record that are one player's preferences. Only a club of one's own devices holds them. */
const PREFERENCES = new Set(['settings', 'seating', 'rulings', 'setup', 'boxes']);

export function isPreference({ kind }: Pick<RowKey, 'kind'>): boolean {
  return PREFERENCES.has(kind);
}

/** Every text in a value. One record or log names another by its id, so these include all that it needs. */
function textsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') found.add(value);
  else if (typeof value === 'object' && value) for (const part of Object.values(value)) textsIn(part, found);
  return found;
}

/**
 * Only this phone's own edits count, and only what still stands of them. What matches have added to a record names
 * opponents, who may be outside the club. And another member's edit must not draw anything out of this phone.
 */
function namedBy({ game, kind, value, changes }: FileRecord, catalogue: Catalogue): string[] {
  const typed = textsIn(
    changes.map((change) => change.set && !catalogue.hasChange({ game, kind, change }) && change.set),
  );
  return typed.size > 0 ? [...textsIn(value)].filter((text) => typed.has(text)) : [];
}

export function matchesInClub(
  local: readonly LocalMatch[],
  choices: readonly Choice[],
  catalogue: Catalogue,
): LocalMatch[] {
  const chosen = new Set(choices.flatMap(({ ids }) => ids));
  const isChosen = ({ key, summary }: LocalMatch): boolean =>
    !summary.deleted && (chosen.has(key) || chosen.has(summary.id));
  return local.filter((match) => catalogue.matches.has(match.key) || isChosen(match));
}

/** The phone as it is at one moment. */
export class Scope {
  readonly matches: readonly LocalMatch[];
  /** The ids of what is in the club, among other texts. */
  private readonly ids: Set<string>;
  private found: FileRecord[] | undefined;

  private constructor(
    readonly isPersonal: boolean,
    readonly local: readonly LocalMatch[],
    readonly library: Library,
    readonly kindOf: KindOf,
    readonly choices: readonly Choice[],
    private readonly catalogue: Catalogue,
  ) {
    this.matches = isPersonal ? local : matchesInClub(local, choices, catalogue);
    this.ids = new Set([...choices.flatMap(({ ids }) => ids), ...catalogue.records]);
    for (const { summary } of this.matches) {
      for (const id of [...recordIdsOf(summary), ...summary.seats.map(({ playerId }) => playerId)]) this.ids.add(id);
    }
  }

  static async of(device: Device, local: LocalMatches, catalogue: Catalogue, isPersonal: boolean): Promise<Scope> {
    const [choices, matches, library] = [await device.choices(), await local.all(), await device.library()];
    return new Scope(isPersonal, matches, library, await loadKinds(device.rulesOf, library), choices, catalogue);
  }

  /** The records that are in the club: those that were put in or are needed, and all that those name or are part of. */
  get records(): FileRecord[] {
    while (!this.found) {
      const size = this.ids.size;
      const records = this.library.records(this.kindOf, (record) => this.holds(record));
      for (const record of this.isPersonal ? [] : records)
        for (const id of [record.id, ...namedBy(record, this.catalogue)]) this.ids.add(id);
      if (this.ids.size === size) this.found = records;
    }
    return this.found;
  }

  /** Takes in the records that these logs name. True if any is new. */
  include(matches: readonly StoredMatch[]): boolean {
    const sections = this.library.all();
    const texts = this.isPersonal ? [] : [...textsIn(matches.map(({ entries }) => entries))];
    const named = texts.filter((text) => !this.ids.has(text) && sections.some(({ history }) => history.concerns(text)));
    for (const id of named) this.ids.add(id);
    if (named.length > 0) this.found = undefined;
    return named.length > 0;
  }

  private holds({ game, kind, id, value }: RowKey & { value: unknown }): boolean {
    if (this.isPersonal || isPreference({ kind })) return this.isPersonal;
    const wholes = value === null ? [] : (this.kindOf(game, kind).partOf?.(value) ?? []);
    return this.ids.has(id) || wholes.some((whole) => this.ids.has(whole));
  }
}
