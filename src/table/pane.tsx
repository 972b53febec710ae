import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: string;
  /** Lets a key on the table move the keyboard's focus here. */
  id?: string;
  /** Stands after the title. */
  action?: ComponentChildren;
  /** Stands in the title's place, which is left to screen readers, and lets the content fill the pane. */
  toolbar?: ComponentChildren;
  class?: string;
  style?: Record<string, string>;
  children: ComponentChildren;
}

/** What a phone opens as a sheet, kept open beside a tablet's table. Its content scrolls, and never resizes the table. */
export function Pane({ title, action, toolbar, class: extra = '', children, ...rest }: Props): JSX.Element {
  return (
    <section aria-label={title} tabIndex={-1} data-pane class={`snug pane ${extra}`} {...rest}>
      <div class={`flex min-h-11 flex-none items-center gap-x-1 ${toolbar ? 'p-2' : 'flex-wrap pl-3'}`}>
        <h2 class={toolbar ? 'sr-only' : 'min-w-0 flex-auto truncate text-xl font-bold'}>{title}</h2>
        {toolbar ?? action}
      </div>
      <div
        tabIndex={0}
        role="group"
        aria-label={title}
        data-scrolls
        class="relative flex min-h-0 flex-1 flex-col overflow-y-auto -outline-offset-4"
      >
        {toolbar ? children : <div class="grid grid-cols-1 gap-3 px-3 pb-3">{children}</div>}
      </div>
    </section>
  );
}
