import type { TagRaid } from '../../../../machines/tag-raid';
import type { TableScreens } from '../../game';
import { Outcome } from '../result/outcome';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { Deployment } from './arrival';
import { Rounds } from './rounds';
import { hueOf } from './tiles';

export const screens: TableScreens<TagRaid> = {
  Table: ({ play }) => (play.view.step === 'deployment' ? <Deployment play={play} /> : <Rounds play={play} />),
  Outcome,
  seatHue: hueOf,
  phase,
  describe,
  refusal,
};
