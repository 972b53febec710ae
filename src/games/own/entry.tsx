import type { JSX } from 'preact';
import type { View } from '../../../machines/own';
import type { Game, Variants } from '../game';
import { setupRoute } from './ids';
import { shortcuts } from './shortcuts';

/** Three columns of a score. */
function Emblem(props: { class?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 64 64" fill="currentColor" aria-hidden="true" {...props}>
      <path d="M7 28h14v27H7zM25 9h14v46H25zM43 38h14v17H43z" />
    </svg>
  );
}

export const own: Game & { readonly variants: Variants } = {
  id: 'own',
  title: 'Any game',
  blurb: 'Points, lives or rules of your own',
  scoreName: 'points',
  wonOnScore: true,
  tagNames: { each: 'Roles' },
  lineName: (label) => (label === 'started-on' ? 'Joined with' : undefined),
  hue: 305,
  Emblem,
  tools: [{ id: 'games', title: 'Games', page: async () => (await import('./library/games-page')).GamesPage }],
  variants: { setupRoute, shortcuts, catalogue: async () => (await import('./library/catalogue')).catalogue },
  leadingSeat: ({ active }: View) => active,
  readers: async () => [(await import('./library/reader')).gameFiles],
  async reword() {
    const { savedDefinitions } = await import('./library/definitions');
    return (await import('./wording/differences')).gameQuestionWords((id) => savedDefinitions.peek()?.values.get(id));
  },
  rules: async () => (await import('../../../machines/own')).rules,
  table: async () => (await import('./table')).screens,
  sample: async () => (await import('./sample')).sample(),
  setup: async () => (await import('./setup/setup')).screens,
  conflicts: async () => (await import('../../../machines/own')).conflicts,
};
