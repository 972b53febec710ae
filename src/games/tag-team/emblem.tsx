import type { JSX } from 'preact';
import type { Board } from '../../../machines/tag-team';
import sprite from './emblems.svg';

interface Props {
  board: Pick<Board, 'id' | 'name' | 'box'>;
  class?: string;
}

/** A Fighter's emblem, in the text's colour. A player's own Fighter has a shield with their initial. */
export function Emblem({ board: { id, name, box }, class: extra = 'size-5' }: Props): JSX.Element {
  const own = box === 'home-made';
  return (
    <svg viewBox="0 0 48 48" class={`emblem ${extra}`} aria-hidden="true">
      <use href={`${sprite}#${own ? 'shield' : id}`} />
      {own && (
        <text x="24" y="31">
          {name.match(/./u)}
        </text>
      )}
    </svg>
  );
}
