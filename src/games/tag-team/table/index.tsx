import type { TagTeam } from '../../../../machines/tag-team';
import { lazy } from '../../../ui/loading';
import type { TableScreens } from '../../game';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { Table } from './table';

const Outcome = lazy(async () => (await import('../result/outcome')).Outcome);

const ReviseSheet = lazy(async () => (await import('./revise-sheet')).ReviseSheet);

export const screens: TableScreens<TagTeam> = {
  Table,
  Outcome: ({ play }) => <Outcome view={play.view} />,
  revision: {
    label: (event, { step }) =>
      event.type === 'turn' && event.cards && step !== 'declared' && step !== 'abandoned' ? 'Change a card' : undefined,
    Sheet: ReviseSheet,
  },
  phase,
  describe,
  refusal,
};
