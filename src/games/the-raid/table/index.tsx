import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { lazy } from '../../../ui/loading';
import type { Play, TableScreens } from '../../game';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { Battle } from './battle';

const Before = lazy(async () => (await import('./before/before')).Before);
const Reveal = lazy(async () => (await import('./reveal')).Reveal);
const Outcome = lazy(async () => (await import('../result/outcome')).Outcome);
const ResultBar = lazy(async () => (await import('../result/result-bar')).ResultBar);

function Table({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { stage } = play.view;
  if (stage === 'before') return <Before play={play} />;
  return stage === 'battle' ? <Battle play={play} /> : <Reveal play={play} />;
}

export const screens: TableScreens<TheRaid> = {
  Table,
  Outcome: ({ play }) => <Outcome play={play} />,
  ResultBar: ({ play }) => <ResultBar play={play} />,
  phase,
  describe,
  refusal,
};
