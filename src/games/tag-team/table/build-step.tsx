import type { JSX } from 'preact';

const STEPS = ['Draw 3 Build cards', 'Slip 1 into your Fight Deck. Don’t reorder', 'Put 2 under your Build Deck'];

/** Takes the pad's place between Fight steps. `order` is the Fight Deck, when the players have agreed to see it. */
export function BuildStep({ order }: { order: readonly string[] | undefined }): JSX.Element {
  return (
    <ol
      aria-label={order && 'Deck order'}
      tabIndex={order && 0}
      class={`rounded-2xl bg-surface px-2 py-1.5 leading-[1.1] ${order ? 'flex max-h-[7.6em] flex-wrap gap-x-2 gap-y-0.5 overflow-y-auto text-[0.8em]' : 'grid gap-[0.2em]'}`}
    >
      {(order ?? STEPS).map((step, index) => (
        <li key={index} class="flex items-center gap-[0.4em]">
          <span class="grid size-[1.4em] flex-none place-items-center rounded-full bg-wash font-bold text-tint">
            {index + 1}
          </span>
          {step}
        </li>
      ))}
    </ol>
  );
}
