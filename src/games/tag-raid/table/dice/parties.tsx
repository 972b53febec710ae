import type { ComponentChildren, JSX } from 'preact';
import {
  BEAST_HUE,
  CORPORATIONS,
  type Combatant,
  type Figures,
  type Party,
  type Tool,
} from '../../../../../machines/tag-raid';
import { hue } from '../../../../ui/hue';
import { SeatMark } from '../../../../ui/seat-mark';

export const SAVED = 'A change is saved on the card.';

/** Saves changes to cards that are made during a roll. Where they are saved depends on whether there is a match. */
export interface CardEditor {
  /** Whether a Tool's record may be made or changed, as a sample's made-up cards may not. */
  canEdit(this: void, id: string): boolean;
  /** Says where a changed figure goes. */
  readonly where: string;
  /** What the last change has done to the match. */
  readonly result?: ComponentChildren;
  onToolEdited?(this: void, id: string, card: Tool): void;
  setFigures(this: void, party: Party, figures: Figures): void;
  setWeapon(this: void, party: Party, id: string): void;
  /** A MegaBeast keeps a card that was made as its Attack. */
  addAttack(this: void, beast: string, id: string): void;
  setTool(this: void, id: string, change: Partial<Tool>): void;
  setTrait(this: void, party: Party, hardToHit: boolean): void;
}

/** Which Weapons a party is offered, and what choosing one does. */
export interface WeaponChoice {
  weaponsOf: (combatant: Combatant) => ReadonlyMap<string, Tool>;
  onWeapon: (combatant: Combatant, id: string) => void;
  onNewWeapon: (combatant: Combatant) => void;
}

export function partyHue({ card }: Party): Record<string, string> {
  return hue(card.kind === 'tag' ? CORPORATIONS[card.id].hue : BEAST_HUE);
}

export function PartyName({ party: { name, inMatch } }: { party: Party }): JSX.Element {
  return (
    <span class="flex min-w-0 items-center gap-1 font-bold">
      {typeof inMatch?.target === 'number' && <SeatMark seat={inMatch.target} class="size-[0.75em] flex-none" />}
      <span class="one-line">{name}</span>
    </span>
  );
}
