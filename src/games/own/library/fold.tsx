// A part of the editor that folds away, and the small print under a control.
import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface FoldProps {
  title: string;
  /** Shown only while it is folded, since a change in its length would move the controls under a finger. */
  hint?: string;
  /** Only says how it starts. */
  isOpen?: boolean;
  /** Its controls are made only once it has been opened, which keeps typing quick in a long list. */
  isLazy?: boolean;
  class?: string;
  titleClass?: string;
  children: ComponentChildren;
}

export function Fold({
  title,
  hint,
  isOpen,
  isLazy,
  class: outer = '',
  titleClass = 'text-lg',
  children,
}: FoldProps): JSX.Element {
  const [open] = useState(isOpen);
  const [isMade, setIsMade] = useState(isOpen || !isLazy);
  return (
    <details
      open={open}
      onToggle={() => setIsMade(true)}
      class={`[&[open]>summary_.line-clamp-2]:hidden [&[open]>summary>svg]:rotate-180 ${outer}`}
    >
      <summary class="flex min-h-11 cursor-pointer items-center gap-2 leading-tight">
        <ChevronDown size={20} class="flex-none text-tint" />
        <span class="min-w-0 wrap-anywhere">
          <b class={titleClass}>{title}</b> {hint && <span class="line-clamp-2 text-sm text-muted">{hint}</span>}
        </span>
      </summary>
      <div class="stack pt-2">{isMade && children}</div>
    </details>
  );
}

export function Hint({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="text-sm leading-tight wrap-anywhere text-muted">{children}</p>;
}
