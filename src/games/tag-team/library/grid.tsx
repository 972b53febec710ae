import type { ComponentChildren, JSX } from 'preact';

const COLUMNS = {
  halves: 'grid-cols-[repeat(auto-fit,minmax(min(max(7rem,40%),100%),1fr))] gap-2',
  thirds: 'grid-cols-[repeat(auto-fill,minmax(max(5.5rem,30%),1fr))] gap-1',
  tiles: 'grid-cols-[repeat(auto-fill,minmax(min(max(8.5rem,15%),100%),1fr))] gap-2',
};

interface Props {
  of: keyof typeof COLUMNS;
  children: ComponentChildren;
}

/** A grid that drops to fewer columns as the text is enlarged. */
export function Grid({ of, children }: Props): JSX.Element {
  return <div class={`grid ${COLUMNS[of]}`}>{children}</div>;
}
