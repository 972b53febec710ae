import type { JSX } from 'preact';
import type { Game } from '../game';
import { endingWords } from './wording/ending';

/** Two crossed swords. */
function Emblem(props: { class?: string }): JSX.Element {
  const sword = 'M32 1l5 7v31h8v5H35v10l3 4-6 5-6-5 3-4V44H19v-5h8V8z';
  return (
    <svg viewBox="0 0 64 64" fill="currentColor" aria-hidden="true" {...props}>
      <path d={sword} transform="rotate(-42 32 29)" opacity=".55" />
      <path d={sword} transform="rotate(42 32 29)" />
    </svg>
  );
}

export const tagTeam: Game = {
  id: 'tag-team',
  title: 'Tag Team',
  blurb: 'Name the cards, and all four Fighters follow',
  players: [2, 2],
  scoreName: 'HP left',
  wonOnScore: false,
  endingWords,
  tagNames: { each: 'Fighters', together: 'Pairs', versus: 'Which Fighters beat which' },
  hasDraft: true,
  hue: 32,
  Emblem,
  tools: [
    { id: 'fighters', title: 'Fighters', page: async () => (await import('./library/fighters-page')).FightersPage },
  ],
  rules: async () => (await import('../../../machines/tag-team')).rules,
  table: async () => (await import('./table')).screens,
  sample: async () => (await import('./sample')).sample(),
  setup: async () => (await import('./setup/setup')).screens,
  conflicts: async () => (await import('../../../machines/tag-team')).conflicts,
};
