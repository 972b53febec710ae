import { rules } from '../../machines/own';
import { profiles } from '../../src/players/profiles';
import { APP } from '../../src/storage/rows';
import { Match } from '../../src/match/match';
import { driver } from '../games/own/driver';
import { begin } from '../support/play';
import { PLAYERS } from '../support/rules';
import type { ClubPhone } from './world';

/** A short match of an own game that has a result. */
export function quickMatch(players = PLAYERS) {
  return begin(rules, [{ ...driver.start()[0], players }, { type: 'next' }, { type: 'declare', winners: [0] }]);
}

/** A match that has only begun. `next` can always be entered in it. */
export const openMatch = () => begin(rules, driver.start());

export function reopen(phone: ClubPhone, id: string) {
  const opened = Match.open(rules, phone.matches.get(id)!.entries);
  if (!opened.ok) throw new Error(opened.error);
  return opened.value as Match<any>;
}

export function savePlayer(phone: ClubPhone, id: string, name: string, into: string | null = null) {
  phone.library.historyOf(APP, profiles.name).edit(profiles.kind, id, { name, into }, { id: phone.newId(), at: 0 });
}
