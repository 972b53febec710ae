// Works out who holds each Turf, once every change to the gangs has been folded. Changes to different gangs have no order
// between them, so each handover and battle carries a turn: one more than the last that its phone knew for that Turf.
import * as v from 'valibot';
import type { Field } from '../../kit/field';
import { at } from '../../kit/lists';
import { tally } from '../gangs/deltas';
import { namesIn } from '../gangs/fields';
import type { Gang } from '../gangs/gang';
import { TurfNames } from './names';
import { byTurn, distinctNames, Handover, newTurf, Rename, type Turf } from './turf';

/** A battle for a Turf, whose reward sheet stands. */
export interface Contest {
  readonly match: string;
  /** The Turf as it was when the battle began. */
  readonly turf: Turf;
  readonly gangIds: readonly string[];
  /** Undefined unless exactly one gang won. */
  readonly winner: string | undefined;
  readonly turn: number;
}

/** One entry of a gang's own list of Turf. In a campaign it is a claim to the Turf of that name. */
interface Entry {
  readonly id: string;
  readonly name: string;
}

type Move = Handover | Contest;
type TurfFields = Pick<Gang, 'turf' | 'ownTurf' | 'handovers' | 'renames' | 'campaignTurf'>;

function itemsIn<T>(list: Field, schema: v.GenericSchema<T>): T[] {
  return [...list.parts.values()].map((field) => field.read()).filter((read) => v.is(schema, read));
}

const handoversIn = (gang: Field): Handover[] => itemsIn(gang.at('handovers'), Handover);
const renamesIn = (gang: Field): Rename[] => itemsIn(gang.at('renames'), Rename);

/** The turns of a gang's handovers of one Turf. Every battle for it asks, so no handover is read in full. */
export function handoverTurns(gang: Field, turfId: string): number[] {
  return [...gang.at('handovers').parts.values()]
    .filter((field) => field.exists && field.at('turf', 'id').value === turfId)
    .map((field) => field.at('turn').value)
    .filter((turn) => typeof turn === 'number');
}

/** A handover goes before a battle of the same turn, and battles of one turn keep the order of the fold. */
function inOrder(a: Move, b: Move): number {
  if ('id' in a && 'id' in b) return byTurn(a, b);
  return a.turn - b.turn || Number('match' in a) - Number('match' in b);
}

/** A gang's own list, less the entries that are `settled`, as those have become a campaign's Turf. */
function entriesOf(gangId: string, gang: Field, settled: ReadonlySet<string>): Entry[] {
  return [...tally(namesIn(gang.at('turf')))].flatMap(([name, copies]) => {
    const stem = JSON.stringify([gangId, name]);
    const open = copies - [...settled].filter((id) => id.startsWith(stem)).length;
    const entries: Entry[] = [];
    for (let copy = 0; entries.length < open; copy++) {
      if (!settled.has(stem + copy)) entries.push({ id: stem + copy, name });
    }
    return entries;
  });
}

export class Holders {
  /** The battles whose winner gets no Turf, as a third gang had it by then. */
  readonly lapsed: Contest[] = [];
  readonly names: TurfNames;
  private readonly turfs: Turf[];
  /** The ids of the claims that a handover or a battle has replaced. */
  private readonly settled = new Set<string>();

  /** `gangs` has the deleted ones too, as their handovers still count. */
  constructor(
    private readonly gangs: ReadonlyMap<string, Field>,
    contests: readonly Contest[],
  ) {
    const renames = [...gangs.values()].flatMap(renamesIn);
    this.names = new TurfNames(renames);
    const handovers = new Map([...gangs.values()].flatMap(handoversIn).map((each) => [each.id, each]));
    const moves = new Map<string, Move[]>();
    for (const move of [...handovers.values(), ...contests].toSorted(inOrder)) {
      const id = this.names.idOf(move.turf.id);
      moves.set(id, [...(moves.get(id) ?? []), move]);
      if ('replaces' in move) for (const id of move.replaces) this.settled.add(id);
    }
    const listed = this.listedTurf();
    const moved = [...moves].map(([id, own]) => ({ ...this.afterMoves(own, listed.get(id)?.claims ?? []), id }));

    // The battles have settled more entries, so the lists are read again.
    const turfs = this.listedTurf();
    for (const turf of moved) {
      turfs.set(turf.id, { ...turf, claims: [...turf.claims, ...(turfs.get(turf.id)?.claims ?? [])] });
    }
    for (const { turf } of renames) {
      const id = this.names.idOf(turf.id);
      if (!turfs.has(id)) turfs.set(id, { ...newTurf(turf.campaignId, turf.name), id });
    }
    this.turfs = [...turfs.values()].map((turf) => {
      const claimants = new Set([turf.lastTaker, ...turf.claims.map(({ gangId }) => gangId)]);
      const [holder = null, ...rivals] = [...claimants].flatMap((id) =>
        id && this.campaignOf(id) === turf.campaignId ? id : [],
      );
      return { ...this.names.renamed(turf), holder, rivals };
    });
  }

  /** What a gang's value says of Turf. A gang that has never been in a campaign has only its own list. */
  of(gangId: string, gang: Field): TurfFields {
    const [campaignId, all] = [this.campaignOf(gangId), namesIn(gang.at('turf'))];
    const [handovers, renames] = [handoversIn(gang), renamesIn(gang)];
    const open = entriesOf(gangId, gang, this.settled).map(({ name }) => name);
    const campaignTurf = this.turfs.filter((turf) => turf.campaignId === campaignId);
    return {
      turf: campaignId ? campaignTurf.flatMap(({ holder, name }) => (holder === gangId ? name : [])) : open,
      ...((campaignId || open.length < all.length) && { ownTurf: { all, open } }),
      ...(handovers.length > 0 && { handovers }),
      ...(renames.length > 0 && { renames }),
      ...(campaignId && { campaignTurf }),
    };
  }

  private campaignOf(gangId: string): string | undefined {
    const gang = this.gangs.get(gangId);
    const campaignId = gang?.exists && gang.at('campaignId').value;
    return typeof campaignId === 'string' ? campaignId : undefined;
  }

  /** By id, each Turf that a member of its campaign has on its own list. */
  private listedTurf(): Map<string, Turf> {
    const turfs = new Map<string, Turf>();
    for (const [gangId, gang] of this.gangs) {
      const campaignId = this.campaignOf(gangId);
      if (!campaignId) continue;
      const entries = entriesOf(gangId, gang, this.settled);
      const names = distinctNames(entries.map(({ name }) => name));
      for (const [place, { id }] of entries.entries()) {
        const fresh = newTurf(campaignId, at(names, place));
        const turfId = this.names.idOf(fresh.id);
        const turf = turfs.get(turfId) ?? { ...fresh, id: turfId };
        turfs.set(turf.id, { ...turf, claims: [...turf.claims, { id, gangId }] });
      }
    }
    return turfs;
  }

  /** Plays one Turf's moves in turn. `listed` are the claims to it in gangs' own lists. */
  private afterMoves(moves: readonly Move[], listed: Turf['claims']): Turf {
    /** By id, the handovers that no other has replaced, and the gang that each now speaks for. */
    const claims = new Map<string, string | null>();
    let taker: string | null = null;
    let [named, turn] = [{ campaignId: '', name: '' }, 0];
    for (const move of moves) {
      [named, turn] = [move.turf, Math.ceil(move.turn)];
      if ('replaces' in move) {
        for (const id of move.replaces) claims.delete(id);
        claims.set(move.id, move.to);
        // Giving a Turf to nobody never hides another phone's handover of it.
        taker = move.to ?? [...claims.values()].find(Boolean) ?? null;
        continue;
      }
      const { gangIds, winner, turf } = move;
      if (!winner) continue;
      const fought = (id: string | null): boolean => id !== null && gangIds.includes(id);
      const claimants = [...(taker ? [taker] : listed.map(({ gangId }) => gangId)), ...claims.values()].filter(Boolean);
      if (taker !== turf.lastTaker && claimants.length > 0 && !claimants.some(fought)) {
        this.lapsed.push(move);
        continue;
      }
      for (const [id, gangId] of claims) if (fought(gangId) || gangId === taker) claims.set(id, winner);
      for (const { id, gangId } of turf.claims) if (fought(gangId)) this.settled.add(id);
      taker = winner;
    }
    const open = [...claims].map(([claim, gangId]) => ({ id: claim, gangId }));
    return { ...newTurf(named.campaignId, named.name), lastTaker: taker, turn, claims: open };
  }
}
