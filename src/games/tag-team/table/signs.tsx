import type { JSX } from 'preact';
import type { CardAction, CardActionKind, Effect } from '../../../../machines/tag-team';

const PATHS = {
  attack:
    'M15 1v3.2l-6.6 6.6 1.8 1.8-1.3 1.3-2.3-2.3-2.9 2.9L1.5 15 1 14.5l.5-2.2 2.9-2.9-2.3-2.3 1.3-1.3 1.8 1.8L11.8 1z',
  damage: 'M8 1s5 5.5 5 9A5 5 0 0 1 3 10c0-3.5 5-9 5-9',
  heal: 'M8 14.5C3 11 1 8.3 1 5.7a3.7 3.7 0 0 1 7-1.7 3.7 3.7 0 0 1 7 1.7c0 2.6-2 5.3-7 8.8',
  power: 'M8 .5l6 3.2L8 7 2 3.7zM1.4 4.8l6 3.3v7.2l-6-3.4zm13.2 0v7.1l-6 3.4V8.1z',
  transfer: 'M1 5h5v6H1zm6.5 2H11V3.5L15.5 8 11 12.5V9H7.5z',
  counter: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1m0 2a5 5 0 1 1 0 10A5 5 0 0 1 8 3m0 2a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
  immune: 'M8 .8 14 3v4.5c0 3.7-2.4 6.3-6 7.7-3.6-1.4-6-4-6-7.7V3z',
  late: 'M3 1h10v2.5L9.3 8l3.7 4.5V15H3v-2.5L6.7 8 3 3.5z',
  more: 'M2.5 6.2a1.8 1.8 0 1 0 .01 0zm5.5 0a1.8 1.8 0 1 0 .01 0zm5.5 0a1.8 1.8 0 1 0 .01 0z',
  stop: 'M5 .5h6L15.5 5v6L11 15.5H5L.5 11V5zM4 6.7v2.6h8V6.7z',
  ko: 'M3.5 1.5 8 6l4.5-4.5 2 2L10 8l4.5 4.5-2 2L8 10l-4.5 4.5-2-2L6 8 1.5 3.5z',
  mask: 'M1 2q7 2 14 0v5c0 4-3 7-7 8-4-1-7-4-7-8zm2.5 4q.5 3 3.5 2.2zm9 0L9 8.2q3 .8 3.5-2.2',
  flip: 'M1 4h9V1l5 4.5V7H1zm14 8H6v3l-5-4.5V9h14z',
  tree: 'M8 .5 12.5 6h-2l4 6H9.2v3.5H6.8V12H1.5l4-6h-2z',
  cards: 'M6 1h8v11H6zM2 4h2.5v9.5H10V15H2z',
  keys: 'M1 1h6v6H1zm8 0h6v6H9zM1 9h6v6H1zm8 0h6v6H9z',
  token: 'M8 .8 14.3 4.4v7.2L8 15.2 1.7 11.6V4.4zM8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  scheme: 'M1 3h14L8 8.6zM1 4.8l7 5.6 7-5.6V13H1z',
  crown: 'M1 3l4 4 3-5 3 5 4-4-1.5 8.5h-11zM2.5 12.5h11V14.5h-11z',
  star: 'M8 .8l2.2 4.9 5.3.5-4 3.6 1.2 5.3L8 12.3 3.3 15.1l1.2-5.3-4-3.6 5.3-.5z',
  reminder: 'M6 1h4l-.8 9H6.8zm0 10.5h4V15H6z',
};

export type IconName = keyof typeof PATHS;

/** A small sign for an Action or a mark on a track, as tall as the text beside it. */
export function ActionIcon({ name, class: extra = 'size-[1em]' }: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 16 16" class={extra} aria-hidden="true">
      <path d={PATHS[name]} fill="currentColor" fill-rule="evenodd" />
    </svg>
  );
}

/** An icon as a key's sign. */
export function KeyIcon({ name }: { name: IconName }): JSX.Element {
  return <ActionIcon name={name} class="size-[0.75em]" />;
}

export const EFFECT_SIGNS: Record<Effect['kind'], IconName> = {
  power: 'power',
  flip: 'flip',
  return: 'heal',
  'turn-token': 'token',
  scheme: 'scheme',
  reminder: 'reminder',
};

export const SIGNS: Record<CardActionKind, IconName> = {
  attack: 'attack',
  block: 'immune',
  deflect: 'flip',
  cancel: 'ko',
  damage: 'damage',
  heal: 'heal',
  power: 'power',
  transfer: 'transfer',
  pay: 'power',
  counter: 'counter',
  reset: 'counter',
  immune: 'immune',
  refill: 'heal',
  'deny-heal': 'stop',
  trees: 'tree',
  knowledge: 'tree',
  redirect: 'flip',
  shelter: 'stop',
  give: 'token',
  take: 'token',
  'turn-token': 'token',
  unleash: 'scheme',
  'turn-card': 'flip',
  double: 'cards',
  remove: 'cards',
  'knock-out': 'crown',
  defy: 'crown',
};

/** One sign for each kind of Action: enough to recognise a card, and no preview of what it will do. */
export function CardSigns({ actions }: { actions: readonly CardAction[] }): JSX.Element {
  const signs = new Set(actions.filter(({ broken }) => !broken).map(({ kind }) => SIGNS[kind]));
  return (
    <span class="inline-flex gap-[0.2em] align-[-0.1em]">
      {[...signs].slice(0, 4).map((name) => (
        <ActionIcon key={name} name={name} class="size-[0.85em]" />
      ))}
    </span>
  );
}
