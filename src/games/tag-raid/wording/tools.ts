import {
  ATTRIBUTES,
  type Behavior,
  type Boosts,
  type EventCard,
  type HeldTool,
  type MinerView,
  type Pins,
  type Tool,
  type View,
} from '../../../../machines/tag-raid';
import { count, listed, signed } from '../../../ui/words';
import { FIGURES, unitParts } from './names';

export function boostWords(boosts: Boosts = {}): string[] {
  return ATTRIBUTES.flatMap((name) => (boosts[name] ? `${FIGURES[name]} ${signed(boosts[name])}` : []));
}

/** "Damage 13 · Burst 3 · AP". A figure that has yet to be entered is left out. */
export function toolWords(tool: Tool): string {
  const { unarmed, melee, damage, burst, ammunition, ignoresArmor, slows, hardToHit, boosts, note } = tool;
  const weapon = [
    melee ? 'Close Combat' : 'Ranged',
    damage && `Damage ${damage}`,
    burst && `Burst ${burst}`,
    ammunition,
    ignoresArmor && 'Armor = 0',
    slows && 'Slows',
  ];
  return (
    [...(unarmed ? [] : weapon), hardToHit && 'Ranged Attack −3 against it', ...boostWords(boosts), note]
      .filter(Boolean)
      .join(' · ') || 'Tool'
  );
}

/** "2 Teseum and Rifle": all that is known to be in a pile. */
export function lootWords({ loot, lootTools }: MinerView, brief = false): string {
  const units = loot ? unitParts(loot) : [];
  const tools = brief && lootTools.length > 1 ? [count(lootTools.length, 'Tool')] : lootTools.map(({ name }) => name);
  return listed([...units, ...tools]) || 'any Tool cards';
}

export function eventWords({ name, boosts }: EventCard): string {
  const mods = boostWords(boosts);
  return mods.length > 0 ? `${name} (${mods.join(', ')})` : name;
}

function behaviorWords({ moves, attack }: Behavior): string {
  const aro = listed([...(moves ? ['moves'] : []), attack ? `attacks with ${attack.card.name}` : 'doesn’t attack']);
  return `The MegaBeast ${aro}`;
}

export function pinWords({ events, behavior }: Pins): string[] {
  return [...events.map(eventWords), ...(behavior ? [behaviorWords(behavior)] : [])];
}

export function surplusWords({ miners }: View, seat: number): string | null {
  const { name, surplus = 0 } = miners[seat] ?? {};
  return surplus > 0 ? `${name} has no slot for ${count(surplus, 'Tool')}, and must discard.` : null;
}

/** "Rifle discarded": the one thing that a change to a list of Tools did. */
export function toolChange(was: readonly HeldTool[], now: readonly HeldTool[]): string {
  const changed = was.find((card, index) => card.id !== now[index]?.id || card.secured !== now[index].secured);
  if (!changed || now.length > was.length) return listed(now.map(({ name }) => name)) || 'none';
  return `${changed.name} ${now.length < was.length ? 'discarded' : changed.secured ? 'no longer Secured' : 'Secured'}`;
}
