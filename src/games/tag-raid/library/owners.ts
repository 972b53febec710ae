// A MegaBeast's Attacks are kept among the Tools, so each list leaves out the cards that only the other kind has.
import type { Party, SavedCards, Tool } from '../../../../machines/tag-raid';

function isHeld(cards: SavedCards['tags' | 'beasts'], id: string): boolean {
  return [...cards.values()].some(({ equipment = [] }) => equipment.some((held) => held.id === id));
}

/** Whether a card is only a MegaBeast's Attack, and so not in the deck of Tools. */
export function isAttack({ tags, beasts }: SavedCards, id: string): boolean {
  return isHeld(beasts, id) && !isHeld(tags, id) && ![...tags.values()].some(({ weapon }) => weapon === id);
}

export function toolsFor(kind: Party['card']['kind'], saved: SavedCards, tools = saved.tools): Map<string, Tool> {
  return new Map(
    [...tools].filter(([id, { unarmed }]) =>
      kind === 'tag' ? !isAttack(saved, id) : !unarmed && (isHeld(saved.beasts, id) || !isHeld(saved.tags, id)),
    ),
  );
}
