import type { JSX } from 'preact';
import type { CardAction, CardActionKind } from '../../../../machines/tag-team/cards/card';
import { ActionIcon, type IconName } from '../action-icon';

const SIGNS: Record<CardActionKind, IconName> = {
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
};

/** One sign for each kind of Action: enough to recognise a card, and no preview of what it will do. */
export function CardSigns({ actions }: { actions: readonly CardAction[] }): JSX.Element {
  const signs = new Set(actions.filter(({ broken }) => !broken).map(({ kind }) => SIGNS[kind]));
  return (
    <span class="inline-flex gap-[0.2em] align-[-0.1em]">
      {[...signs].map((name) => (
        <ActionIcon key={name} name={name} class="size-[0.85em]" />
      ))}
    </span>
  );
}
