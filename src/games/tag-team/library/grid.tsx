/** Grids that drop to fewer columns as the text is enlarged. */
export const PAIR = 'grid grid-cols-[repeat(auto-fit,minmax(min(max(7rem,40%),100%),1fr))] gap-2';
export const THIRDS = 'grid grid-cols-[repeat(auto-fill,minmax(max(5.5rem,30%),1fr))] gap-1';
export const TILES = 'grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-2';
