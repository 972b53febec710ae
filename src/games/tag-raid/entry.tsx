import type { JSX } from 'preact';
import type { View } from '../../../machines/tag-raid';
import type { Game } from '../game';
import { SOURCES } from './wording/sources';

/** A cluster of ore crystals. */
function Emblem(props: { class?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 64 64" fill="currentColor" aria-hidden="true" {...props}>
      <path d="M4 24l13 3 8 31h-8L4 37zm56-6v15L46 58h-7l9-34z" opacity=".55" />
      <path d="M31 3v55h-3l-8-43zm2 0 11 12-8 43h-3z" />
    </svg>
  );
}

export const tagRaid: Game = {
  id: 'tag-raid',
  title: 'TAG Raid',
  blurb: 'Infinity Deathmatch: Units, Loot and odds',
  players: [2, 4],
  scoreName: 'Units',
  wonOnScore: true,
  tagNames: { each: 'Corporations' },
  lineName: (label) => Object.entries(SOURCES).find(([source]) => source === label)?.[1],
  hue: 295,
  Emblem,
  tools: [
    { id: 'cards', title: 'Cards', page: async () => (await import('./library/cards-page')).CardsPage },
    { id: 'dice', title: 'Dice', page: async () => (await import('./table/dice/dice-page')).DicePage },
  ],
  leadingSeat: ({ step, active }: View) => (step === 'turn' ? active : null),
  async reword() {
    const { loadCards } = await import('./library/records');
    return (await import('./wording/questions')).cardQuestionWords(await loadCards());
  },
  rules: async () => (await import('../../../machines/tag-raid')).rules,
  table: async () => (await import('./table')).screens,
  sample: async () => (await import('./sample')).sample(),
  setup: async () => (await import('./setup')).screens,
  conflicts: async () => (await import('../../../machines/tag-raid')).conflicts,
};
