import { blankTag, type SavedTag } from '../../../machines/tag-raid/cards';
import type { RollEvent, Stance } from '../../../machines/tag-raid/dice/events';
import type { Scene } from '../../../machines/tag-raid/dice/lineup';
import { rollChart, type RollState } from '../../../machines/tag-raid/dice/machine';
import { matchScene, savedParties } from '../../../machines/tag-raid/dice/parties';
import { facesEvent, viewRoll } from '../../../machines/tag-raid/dice/view';
import type { State } from '../../../machines/tag-raid/machine';
import { DEFAULTS, fighter, view } from './support';

export const [AMY, BO, CY] = ['minescorp', 'rocaworks', 'sterling-forge'] as const;
export const rifle = { ...fighter().weapon, burst: 2, damage: 15 };

/** Each TAG has Ranged Attack 12, Evade 10 and Armor 5, and last used the rifle. */
export function saved(amy: Partial<SavedTag> = {}) {
  const figures = { wounds: 3, rangedAttack: 12, evade: 10, armor: 5, weapon: 'rifle' };
  const tags = [AMY, BO, CY].map((id) => ({ ...blankTag(id), ...figures }));
  return {
    tags: new Map(tags.map((tag, seat) => [tag.corporation, seat ? tag : { ...tag, ...amy }])),
    beasts: new Map(),
    tools: new Map([['rifle', rifle]]),
  };
}

export const home = (fields: Partial<Scene> = {}): Scene => ({
  parties: savedParties(saved(), 'new'),
  active: null,
  tools: saved().tools,
  rulings: DEFAULTS,
  ...fields,
});
export const homeWith = (change: Partial<typeof rifle>) =>
  home({ tools: new Map([['rifle', { ...rifle, ...change }]]) });
export const inMatch = (state: State, cards = saved(), sample = false) => matchScene(view(state), cards, sample);

export const activate = (party: string): RollEvent => ({ type: 'activate', party });
export const oppose = (party: string): RollEvent => ({ type: 'oppose', party, opposed: true });
export const declare = (party: string, change: Partial<Stance>): RollEvent => ({ type: 'declare', party, change });

/** Numbers fill the next empty slot. Every event goes through JSON, as a saved form's may. */
export function rollFrom(from: RollState, scene: Scene, ...taps: (RollEvent | number)[]) {
  let state = rollChart.apply(from, { type: 'begin', moment: '' })!;
  for (const tap of taps) {
    const now = viewRoll(state, scene);
    const event = typeof tap === 'number' ? facesEvent(now, { [now.empty[0]!]: tap }) : tap;
    const parsed = rollChart.parse(JSON.parse(JSON.stringify(event)));
    const after = parsed.ok && rollChart.apply(state, parsed.value);
    if (!after) throw new Error(`Refused ${JSON.stringify(tap)}`);
    state = after;
  }
  return { state, ...viewRoll(state, scene) };
}

export const roll = (scene: Scene, ...taps: (RollEvent | number)[]) => rollFrom(rollChart.initial, scene, ...taps);
