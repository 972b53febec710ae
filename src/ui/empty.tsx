import type { ComponentChildren, JSX } from 'preact';

/** What a page says while it has nothing to list, under a large picture of what will be there. */
export function Empty({ icon, children }: { icon: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class="col-span-full mx-auto grid max-w-md justify-items-center gap-3 p-6 text-center text-lg tablet:py-24">
      <span class="tile rounded-full p-[24px] *:size-[48px]">{icon}</span>
      {children}
    </div>
  );
}
