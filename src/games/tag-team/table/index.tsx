import type { TagTeam } from '../../../../machines/tag-team';
import { lazy } from '../../../ui/loading';
import type { TableScreens } from '../../game';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { Table } from './table';

const Outcome = lazy(async () => (await import('../result/outcome')).Outcome);

export const screens: TableScreens<TagTeam> = {
  Table,
  Outcome: ({ play }) => <Outcome view={play.view} />,
  phase,
  describe,
  refusal,
};
