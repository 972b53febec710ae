import type { JSX } from 'preact';
import type { View } from '../../../machines/the-raid';
import type { Game } from '../game';

/** A locked casket. */
function Emblem(props: { class?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 64 64" fill="currentColor" fill-rule="evenodd" aria-hidden="true" {...props}>
      <path d="M13 11h38l8 9v8H39v-5H25v5H5v-8z" opacity=".55" />
      <path d="M5 31h20v11h14V31h20v18l-5 5H10l-5-5zm23-5h8v13h-8zm3 4v5h2v-5z" />
    </svg>
  );
}

const ROLES = new Map(Object.entries({ defender: 'Defender', attacker: 'Attacker' }));
const LINES = new Map([
  ['boxes-stolen', 'Boxes stolen'],
  ['boxes-held', 'Boxes still standing'],
  ['boxes-denied', 'Boxes put out of reach'],
  ['other-points', 'Other points'],
]);

export const theRaid: Game = {
  id: 'the-raid',
  title: 'The Raid',
  blurb: 'Necromunda battles and gangs',
  players: [2, 2],
  scoreName: 'VP',
  wonOnScore: true,
  tagNames: { each: 'Roles' },
  tagName: (tag) => ROLES.get(tag),
  lineName: (label) => LINES.get(label),
  pendingName: (settled) => (settled ? 'Post-Battle waiting' : 'Rewards to settle'),
  hue: 165,
  Emblem,
  tools: [{ id: 'gangs', title: 'Gangs', page: async () => (await import('./library/gangs-page')).GangsPage }],
  leadingSeat: ({ round, priority }: View) => (round === 1 ? priority : null),
  reword: async () => (await import('./wording/questions')).loadQuestionWords(),
  readers: async () => [(await import('./library/roster/reader')).rosterFiles],
  rules: async () => (await import('../../../machines/the-raid')).rules,
  table: async () => (await import('./table')).screens,
  sample: async () => (await import('./sample')).sample(),
  setup: async () => (await import('./setup/setup')).screens,
  conflicts: async () => (await import('../../../machines/the-raid')).conflicts,
};
