import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import { sheets, trackSheet } from './navigation';
import { Notices } from './notices';

interface Props {
  title: string;
  onClose: () => void;
  /** Stays in view under the scrolling content. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. Escape, Back, the cross and a tap outside all close it. */
export function Sheet({ title, onClose, footer, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const latest = useRef(onClose);
  latest.current = onClose;
  const close = useCallback(() => latest.current(), []);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const untrack = trackSheet(close);
    return () => {
      untrack();
      // Closing before removal hands focus back to the button that opened the sheet.
      element?.close();
    };
  }, [close]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      class="mx-auto mt-auto max-h-[92dvh] w-full max-w-lg flex-col rounded-t-3xl bg-surface pb-[env(safe-area-inset-bottom)] text-ink shadow-2xl backdrop:bg-black/60 open:flex open:animate-rise sm:mb-auto sm:rounded-3xl"
      onClose={(event) => event.currentTarget.isConnected && close()}
      onClick={(event) => event.target === event.currentTarget && close()}
    >
      <div class="flex items-center gap-2 py-2 pr-2 pl-4">
        <h2 id={titleId} class="min-w-0 flex-1 text-2xl leading-tight font-bold">
          {title}
        </h2>
        <Button look="quiet" aria-label="Close" onClick={close}>
          <X />
        </Button>
      </div>
      <div
        tabIndex={0}
        role="group"
        aria-labelledby={titleId}
        class="relative min-h-0 overflow-y-auto -outline-offset-4"
      >
        <div class="grid grid-cols-1 gap-3 px-4 pt-1 pb-4">{children}</div>
      </div>
      {footer && <div class="grid grid-cols-1 gap-2 border-t border-line p-3">{footer}</div>}
      {sheets.value.at(-1) === close && <Notices />}
    </dialog>
  );
}
