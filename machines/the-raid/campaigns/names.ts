// A Turf's id comes from its first name. Every name that it has had since means the same Turf.
import { byTurn, turfId, type Rename, type Turf } from './turf';

export class TurfNames {
  /** By the id that a later name would give, the Turf's own. */
  private readonly ids = new Map<string, string>();
  /** By a Turf's id, its latest rename. */
  private readonly latest = new Map<string, Rename>();

  constructor(renames: readonly Rename[]) {
    for (const rename of renames.toSorted(byTurn)) {
      const id = this.idOf(rename.turf.id);
      const alias = turfId(rename.turf.campaignId, rename.turf.name);
      // If two phones give two Turfs one name, the second keeps the name that it had.
      if ((this.ids.get(alias) ?? id) !== id) continue;
      this.ids.set(id, id).set(alias, id);
      this.latest.set(id, rename);
    }
  }

  idOf(id: string): string {
    return this.ids.get(id) ?? id;
  }

  /** The Turf under its present name. */
  renamed(turf: Turf): Turf {
    const rename = this.latest.get(turf.id);
    if (!rename) return turf;
    const aliases = [...this.ids].flatMap(([alias, id]) => (id === turf.id && alias !== id ? alias : []));
    return { ...turf, name: rename.turf.name, aliases, turn: Math.max(turf.turn, rename.turn) };
  }
}
