import { rules } from '../../../machines/tag-team';
import { summaryOf } from '../../../src/match/summary';
import { driver } from '../../games/tag-team/driver';
import { begin } from '../../support/play';

let made = 0;

/** A stored Tag Team match between two players, whose ids are their names. Its own id is the first one's name. */
export function matchOf(first: string, second: string, ...commands: object[]) {
  const players = [first, second].map((name) => ({ id: name, name }));
  const match = begin(rules, [{ ...driver.start()[0], players }, ...commands]);
  // Matches that start in the same millisecond would pass for copies.
  made++;
  for (const entry of match.entries) entry.at -= made * 1000;
  return { summary: summaryOf(match, first, false), entries: match.entries };
}

export const won = (winner: string, loser: string) => matchOf(winner, loser, { type: 'declare', winners: [0] });
