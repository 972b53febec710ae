import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { lazy } from '../../../ui/loading';
import type { TableScreens } from '../../game';
import { describe } from '../wording/describe';
import { phase } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { Battle } from './battle';
import { sideHue } from './look';
import { namingRecruits } from './own-phone';
import type { PlayProps } from './props';

const Before = lazy(async () => (await import('./before/before')).Before);
const PostBattle = lazy(async () => (await import('../post-battle/post-battle')).PostBattle);
const Reveal = lazy(async () => (await import('./reveal')).Reveal);
const Outcome = lazy(async () => (await import('../result/outcome')).Outcome);
const ResultBar = lazy(async () => (await import('../result/result-bar')).ResultBar);

function Table(props: PlayProps): JSX.Element {
  const play = namingRecruits(props.play);
  const { stage } = play.view;
  if (stage === 'post-battle') return <PostBattle play={play} />;
  if (stage === 'before') return <Before play={play} />;
  return stage === 'battle' ? <Battle play={play} /> : <Reveal play={play} />;
}

export const screens: TableScreens<TheRaid> = {
  Table,
  rematchWarning: ({ campaign, due }) =>
    campaign && due.afterResult
      ? 'This battle’s rewards haven’t been applied, so the gangs would start the next one without its loot, XP and injuries.'
      : undefined,
  isAtTable: ({ stage }) => stage === 'post-battle',
  Outcome: ({ play }) => <Outcome play={namingRecruits(play)} />,
  ResultBar: ({ play }) => <ResultBar play={play} />,
  seatHue: sideHue,
  phase,
  describe,
  refusal,
};
