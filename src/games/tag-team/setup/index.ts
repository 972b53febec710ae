import type { TagTeam } from '../../../../machines/tag-team';
import { RULES_VERSION } from '../../../../machines/tag-team/events';
import type { SetupScreens } from '../../game';
import { RULINGS } from '../wording/rulings';
import { Setup } from './setup';
import { currentRulings } from '../library/records';

export const screens: SetupScreens<TagTeam> = {
  Setup,
  rematch: async (start) => [{ ...start, rulesVersion: RULES_VERSION, rulings: await currentRulings() }],
  rulings: RULINGS.map((ruling) => ({ ...ruling, asked: true })),
};
