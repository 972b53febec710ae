import { type Fighter, FIGHTER_LIMIT, type Gang } from '../../../../machines/the-raid/gang';

export interface DraftFighter extends Fighter {
  /** What the roster or the player really said. The other fields are blanks and guesses. */
  readonly stated: Partial<Fighter>;
}

/** A roster that has been read but not saved. What it doesn't give is left out. */
export interface Draft extends Partial<Pick<Gang, 'name' | 'type' | 'credits' | 'reputation' | 'stash' | 'turf'>> {
  readonly fighters: readonly DraftFighter[];
  /** What was guessed or left out, in whole sentences. */
  readonly warnings: readonly string[];
}

/** The draft's fighters as they would be saved. One whose name is in the gang already keeps all that isn't stated. */
export function arrivals(present: readonly Fighter[], draft: Draft): Fighter[] {
  const unmatched = [...present];
  return draft.fighters.map(({ stated, ...fighter }) => {
    const namesakes = unmatched.filter(({ name }) => name.toLowerCase() === fighter.name.toLowerCase());
    // A recruit often takes a dead fighter's name.
    const match = namesakes.find(({ dead }) => dead === fighter.dead) ?? namesakes.find(() => 'dead' in stated);
    if (!match) return fighter;
    unmatched.splice(unmatched.indexOf(match), 1);
    return { ...match, ...stated };
  });
}

/** The gang with the draft taken in. Nobody is removed, and a gang that would pass the limit is left as it is. */
export function withDraft(gang: Gang, draft: Draft): Gang {
  const { fighters: _fighters, warnings: _warnings, name: _name, ...holdings } = draft;
  const byId = new Map([...gang.fighters, ...arrivals(gang.fighters, draft)].map((fighter) => [fighter.id, fighter]));
  return byId.size > FIGHTER_LIMIT ? gang : { ...gang, ...holdings, fighters: [...byId.values()] };
}
