import { isRevisable, type TagRaid } from '../../../../machines/tag-raid';
import { lazy } from '../../../ui/loading';
import type { TableScreens } from '../../game';
import { Outcome, tiebreak } from '../result/outcome';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { Deployment } from './arrival';
import { Rounds } from './rounds';
import { hueOf } from './tiles';

const ReviseSheet = lazy(async () => (await import('./revise-sheet')).ReviseSheet);

export const screens: TableScreens<TagRaid> = {
  Table: ({ play }) => (play.view.step === 'deployment' ? <Deployment play={play} /> : <Rounds play={play} />),
  Outcome,
  revision: {
    label: (event) =>
      isRevisable(event) ? (event.type === 'next' ? 'Add an entry before this' : 'Change') : undefined,
    Sheet: (props) => <ReviseSheet {...props} />,
  },
  decidedBy: tiebreak,
  seatHue: hueOf,
  phase,
  describe,
  refusal,
};
