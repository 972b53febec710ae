// One play can have different ids on two phones, or before and after a fuller copy comes. What players have added to it
// under any of them is brought under the one that this phone uses.
import { sameJson } from '../../machines/kit/json';
import type { Change } from '../../machines/kit/records';
import { matchDetails } from '../match/details';
import { keyOf, reassigned, recordIdsOf, type Players } from '../players/people';
import { hashOf } from '../plays/written';
import { Library } from '../records/library';
import { APP, type Summary } from '../storage/rows';
import type { PlacedMatch } from './place';

const MOVED = /^(.+)~(\w+)~\w+$/;

/** The id of the change that this one is a copy of, if it is one. */
export const originalOf = ({ id }: Change): string | undefined => MOVED.exec(id)?.[1];

/** A change's id under another record. It depends only on the first id and record, so every phone gives it the same one. */
function movedId(id: string, from: string, to: string): string {
  const [, first = id, home = hashOf(from)] = MOVED.exec(id) ?? [];
  return home === hashOf(to) ? first : [first, home, hashOf(to)].join('~');
}

function moved(change: Change, from: string, to: string): Change {
  const { id, seen, withdraws } = change;
  return {
    ...change,
    id: movedId(id, from, to),
    records: [to],
    seen: seen.map((each) => movedId(each, from, to)).toSorted(),
    ...(withdraws && { withdraws: movedId(withdraws, from, to) }),
  };
}

/** A summary of a play, and the summary that this phone will have for that play. */
type Pair = readonly [other: Summary, kept: Summary];

/** By each other id of a play, the one in use here. */
function targetsOf(pairs: readonly Pair[], players: Players): Map<string, string> {
  return new Map(
    pairs.flatMap(([other, kept]) => {
      const target = keyOf(kept, players);
      return recordIdsOf(other).flatMap((id) => (id === target ? [] : [[id, target] as const]));
    }),
  );
}

const namesIn = ({ seats }: Summary): string[] => seats.map(({ name }) => name);

/** The file's records under this phone's ids, with this phone's own where a match that comes has another id. */
export function rekeyed(
  theirs: Library,
  ours: Library,
  placed: readonly PlacedMatch[],
  stored: readonly Summary[],
  players: Players,
): Library {
  const kinds = [matchDetails.name, reassigned.name];
  if (kinds.every((kind) => [theirs, ours].every((each) => each.historyOf(APP, kind).changes.size === 0)))
    return theirs;
  const pairs = [
    ...stored.map((summary): Pair => [summary, summary]),
    ...placed.map(({ match, summary, successor }): Pair => [match.summary, successor ?? summary]),
  ];
  // Changes of player go by seat number, and a spreadsheet may have sorted the seats.
  const seatedAlike = pairs.filter(([other, kept]) => sameJson(namesIn(other), namesIn(kept)));
  const targets = new Map([
    [matchDetails.name, targetsOf(pairs, players)],
    [reassigned.name, targetsOf(seatedAlike, players)],
  ]);
  const library = new Library();
  for (const source of [theirs, ours]) {
    for (const { game, kind, history } of source.all()) {
      for (const change of history.changes.values()) {
        const [from = ''] = change.records;
        const to = game === APP && targets.get(kind)?.get(from);
        if (to || source === theirs) library.historyOf(game, kind).add(to ? moved(change, from, to) : change);
      }
    }
  }
  return library;
}
