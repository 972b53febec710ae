import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Button } from '../../../ui/button';

/** A row of `PadKey`s. */
export const KEYS = 'flex flex-wrap gap-1';

/** A sign over a caption. */
export function PadKey({
  caption,
  children,
  ...rest
}: { caption: string; children: ComponentChildren } & ComponentProps<typeof Button>): JSX.Element {
  return (
    <Button class="min-h-14 flex-1 basis-11 flex-col gap-0.5! px-0.5! md:min-h-18 low:min-h-14" {...rest}>
      <span class="flex h-5 items-center gap-0.5 text-xl leading-none md:text-2xl">{children}</span>
      <span class="text-xs leading-none md:text-sm md:leading-none">{caption}</span>
    </Button>
  );
}

/** The line over a pad, which says what its keys act on. */
export function Caption({ lead, children }: { lead: string; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="min-w-0 px-1 text-[0.9375rem] leading-tight text-muted md:text-lg">
      <b class="mr-1 text-lg leading-tight text-tint">{lead}</b> {children}
    </p>
  );
}
