import { rules } from '../../../machines/tag-team';
import { summaryOf } from '../../../src/match/summary';
import { defaultName, guestId } from '../../../src/players/profiles';
import { driver } from '../../games/tag-team/driver';
import { begin } from '../../support/play';

let made = 0;

/** A stored Tag Team match, whose id is the first player's name. Players' ids are their names, and '' is a guest. */
export function matchOf(first: string, second: string, ...commands: object[]) {
  const players = [first, second].map((name, seat) => ({ id: name || guestId(), name: name || defaultName(seat) }));
  const match = begin(rules, [{ ...driver.start()[0], players }, ...commands]);
  // Matches that start in the same millisecond would pass for copies.
  made++;
  for (const entry of match.entries) entry.at -= made * 1000;
  return { summary: summaryOf(match, first, false), entries: match.entries };
}

export const won = (winner: string, loser: string) => matchOf(winner, loser, { type: 'declare', winners: [0] });
