// One play can arrive again, changed or not, and by several routes. This tells which stored match it is.
import { sameJson } from '../../machines/kit/json';
import { originOf, seated, type Players } from '../players/people';
import { localStamp, titleOf } from '../screens/summary-words';
import type { Summary } from '../storage/rows';

/** Starts the id of a play whose file gave it none. */
export const UNNAMED = 'csv:';

/** The ids by which an export names a match. It takes the summary as it is stored. */
export function idsOf(summary: Summary): readonly string[] {
  return summary.past?.ids ?? [`match:${originOf(summary).replaceAll(' ', ':')}`];
}

const isUnnamed = ({ past }: Summary): boolean => past?.ids.every((id) => id.startsWith(UNNAMED)) ?? false;

/** BG Stats makes several plays of one that has a quantity on BoardGameGeek, and each has that one's number. */
function areDistinct(a: Summary, b: Summary): boolean {
  const uuidsOf = ({ past }: Summary): string[] => past?.ids.filter((id) => id.startsWith('uuid:')) ?? [];
  const [ours, theirs] = [uuidsOf(a), uuidsOf(b)];
  return !!a.past && ours.length > 0 && theirs.length > 0 && !ours.some((id) => theirs.includes(id));
}

/** What a row of an earlier release's CSV tells of its match. */
interface Likeness {
  readonly summary: Summary;
  /** The game, the number of players, and the start without its seconds, which a spreadsheet drops. */
  readonly key: string;
  readonly date: string;
  readonly names: readonly string[];
  readonly scores: readonly number[];
}

function likenessOf(summary: Summary, players: Players): Likeness {
  const { seats, date = localStamp(summary.startedAt) } = seated(summary, players);
  return {
    summary,
    key: [date.slice(0, 16), seats.length, titleOf(summary)].join(' '),
    date,
    names: seats.map(({ name }) => name.toLowerCase()).toSorted(),
    // An earlier release wrote 0 where nothing was scored.
    scores: seats.map(({ score }) => score ?? 0).toSorted((a, b) => a - b),
  };
}

/** How many of the names and the scores agree, or 0 if they are different matches. Either may have been corrected since. */
function agreement(a: Likeness, b: Likeness): number {
  if (a.date !== b.date && ![a, b].some(({ date }) => date.endsWith(':00'))) return 0;
  const isScored = a.scores.some((score) => score !== 0);
  const [names, scores] = [sameJson(a.names, b.names), sameJson(a.scores, b.scores)];
  if (names && scores) return 2;
  // The same players often play one game twice in a day.
  return Number(a.date.includes(' ') && (names || (scores && isScored)));
}

/** The matches on a phone, and those on their way in, by the play that each is. */
export class KnownPlays {
  private readonly byId = new Map<string, Map<string, Summary>>();
  /** By the id of a match in the file, the id of the stored one that it is, where one of them has no id to go by. */
  private readonly alike = new Map<string, Summary>();

  constructor(stored: readonly Summary[], filed: readonly Summary[], players: Players) {
    for (const summary of stored) this.add(summary);
    if (stored.some(isUnnamed) || filed.some(isUnnamed)) this.pairByLikeness(stored, filed, players);
  }

  add(summary: Summary): void {
    if (summary.sample) return;
    for (const id of idsOf(summary)) this.byId.set(id, (this.byId.get(id) ?? new Map()).set(summary.id, summary));
  }

  /** Every match that is the same play as this one. A match that was played in the app comes before a past play. */
  same(summary: Summary): Summary[] {
    const alike = this.alike.get(summary.id);
    const ids = [...idsOf(summary), ...(alike ? idsOf(alike) : [])];
    const found = ids.flatMap((id) => [...(this.byId.get(id)?.values() ?? [])]);
    return [...new Set(found)]
      .filter((other) => !areDistinct(summary, other))
      .toSorted((a, b) => Number(!!a.past) - Number(!!b.past));
  }

  /** Each match is paired at most once, so two equal plays in a file stay two. */
  private pairByLikeness(stored: readonly Summary[], filed: readonly Summary[], players: Players): void {
    // A file can have a match beside the deleted play that stood for it.
    const taken = new Set(filed.flatMap((summary) => (summary.deleted ? [] : this.same(summary))));
    const waiting = new Map<string, Likeness[]>();
    for (const summary of stored.filter((each) => !each.sample && !taken.has(each))) {
      const likeness = likenessOf(summary, players);
      const others = waiting.get(likeness.key) ?? [];
      waiting.set(likeness.key, others);
      others.push(likeness);
    }
    const strange = filed.filter((summary) => !summary.sample && this.same(summary).length === 0);
    const arriving = strange.map((summary) => likenessOf(summary, players));
    for (const least of [2, 1]) {
      for (const likeness of arriving.filter(({ summary }) => !this.alike.has(summary.id))) {
        const others = waiting.get(likeness.key) ?? [];
        const index = others.findIndex(
          (other) => (isUnnamed(other.summary) || isUnnamed(likeness.summary)) && agreement(likeness, other) >= least,
        );
        for (const { summary } of index < 0 ? [] : others.splice(index, 1))
          this.alike.set(likeness.summary.id, summary);
      }
    }
  }
}
