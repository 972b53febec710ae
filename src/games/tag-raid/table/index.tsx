import type { TagRaid } from '../../../../machines/tag-raid';
import { lazy } from '../../../ui/loading';
import type { TableScreens } from '../../game';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { Rounds } from './rounds';
import { hueOf } from './tiles';

const Deployment = lazy(async () => (await import('./deployment')).Deployment);
const Outcome = lazy(async () => (await import('../result/outcome')).Outcome);

export const screens: TableScreens<TagRaid> = {
  Table: ({ play }) => (play.view.step === 'deployment' ? <Deployment play={play} /> : <Rounds play={play} />),
  Outcome: ({ play }) => <Outcome play={play} />,
  seatHue: hueOf,
  phase,
  describe,
  refusals: () => import('../wording/refusals'),
};
