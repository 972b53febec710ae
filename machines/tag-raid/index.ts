import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { decide } from './decide';
import { Pairing, Weapon } from './dice/exchange';
import { Event, RULES_VERSION, type Command } from './events';
import { machine, type State } from './machine';
import { merge } from './merge';
import { Beast, GAME_ID, Rulings, Tag } from './profiles';
import type { Refusal } from './refusals';
import { SetupDraft } from './setup-draft';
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
  records: { tag: Tag, beast: Beast, setup: SetupDraft, weapon: Weapon, pairing: Pairing, rulings: Rulings },
  needs: (_, { kind }) => kind === 'weapon' || kind === 'pairing',
  ...chart(machine, Event),
  decide,
  merge,
  view,
  standing,
};
