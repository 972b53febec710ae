import type { ComponentChildren, JSX } from 'preact';

/** Optional fields, folded away. */
export function Disclosure({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details>
      <summary class="cursor-pointer py-3 font-bold text-tint">{title}</summary>
      <div class="grid grid-cols-1 gap-3">{children}</div>
    </details>
  );
}
