// A MegaBeast's Attacks are kept among the Tools, so each list leaves out the cards that only the other kind has.
import type { Party } from '../../../../machines/tag-raid/dice/parties';
import type { SavedCards } from '../../../../machines/tag-raid/setup';
import type { Tool } from '../../../../machines/tag-raid/tools';

type Kind = Party['card']['kind'];

/** The kind of card that has this Tool, where only one kind does. */
export function ownerOf({ tags, beasts }: SavedCards, id: string): Kind | undefined {
  const holds = ({ equipment = [] }: { equipment?: { id: string }[] | undefined }): boolean =>
    equipment.some((held) => held.id === id);
  const ofTag = [...tags.values()].some((tag) => holds(tag) || tag.weapon === id);
  const ofBeast = [...beasts.values()].some(holds);
  return ofTag === ofBeast ? undefined : ofTag ? 'tag' : 'beast';
}

export function toolsFor(kind: Kind, saved: SavedCards, tools = saved.tools): Map<string, Tool> {
  return new Map(
    [...tools].filter(([id, { unarmed }]) => (ownerOf(saved, id) ?? kind) === kind && (kind === 'tag' || !unarmed)),
  );
}
