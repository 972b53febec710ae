import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { decide } from './decide';
import { Event, RULES_VERSION, type Command } from './events';
import { machine, type State } from './machine';
import { merge } from './merge';
import { GAME_ID, Rulings, SavedBeast, SavedTag } from './cards';
import { LastSetup, Pairing } from './old-records';
import { EventCard } from './pins';
import type { Refusal } from './refusals';
import { Tool } from './tools';
import { standing, view, type View } from './view';

export interface TagRaid {
  state: State;
  command: Command;
  event: Event;
  view: View;
  refusal: Refusal;
}

export const rules: Rules<TagRaid> = {
  id: GAME_ID,
  version: RULES_VERSION,
  records: {
    tag: SavedTag,
    beast: SavedBeast,
    setup: LastSetup,
    weapon: Tool,
    event: EventCard,
    pairing: Pairing,
    rulings: Rulings,
  },
  needs: ({ context: { tags, beastId } }, { kind, id }) =>
    kind === 'weapon' ||
    kind === 'pairing' ||
    (kind === 'tag' && tags.some(({ corporation }) => corporation === id)) ||
    (kind === 'beast' && id === beastId),
  lastUsed: ['weapon'],
  ...chart(machine, Event),
  decide,
  merge,
  view,
  standing,
};
