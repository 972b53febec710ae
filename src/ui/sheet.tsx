import { X } from 'lucide-preact';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useCallback, useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button';
import { sheets, trackSheet } from './navigation';
import { Notices } from './notices';

/** True around a sheet that the player across the table has opened, which turns it to face them. */
export const FacesFar = createContext(false);

/** On a phone, a sheet rests on the edge nearest its reader, which keeps its footer clear of any notice. */
const EDGES = {
  0: 'mt-auto sm:mb-auto low:mb-0',
  90: 'sheet-sideways rotate-90',
  180: 'mb-auto rotate-180 sm:mt-auto',
  270: 'sheet-sideways rotate-270',
};

interface Props {
  title: string;
  /** Stands before the title. */
  icon?: ComponentChildren;
  onClose: () => void;
  /** Stays in view under the scrolling content, where there is room. */
  footer?: ComponentChildren;
  /** Makes the sheet fill a phone's screen. This stands in the title's place, which is left to screen readers. */
  toolbar?: ComponentChildren;
  /** How far it is turned, clockwise, to face a player who sits at another side of the phone. */
  turned?: keyof typeof EDGES;
  /** Names what it shows, in a sheet that shows one thing after another. Each is read from its top. */
  page?: string;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. Escape, Back, the cross and a tap outside all close it. */
export function Sheet({ title, icon, onClose, footer, toolbar, turned, page, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const facesFar = useContext(FacesFar);
  const edge = EDGES[turned ?? (facesFar ? 180 : 0)];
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

  useLayoutEffect(() => {
    for (const { current } of [dialog, content]) current?.scrollTo(0, 0);
  }, [page]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      class={`mx-auto max-h-[92dvh] w-full max-w-lg rounded-t-3xl bg-surface text-ink backdrop:bg-black/60 open:animate-rise sm:rounded-3xl low:max-h-dvh ${edge} ${toolbar ? 'sheet-full' : ''}`}
      onClose={(event) => event.currentTarget.isConnected && close()}
      onClick={(event) => event.target === event.currentTarget && close()}
    >
      <div class="sheet-frame">
        <div class={`snug flex items-center ${toolbar ? 'gap-1 py-1 pl-2' : 'gap-2 py-2 pr-2 pl-[1rem] low:py-0'}`}>
          {icon}
          <h2
            id={titleId}
            class={toolbar ? 'sr-only' : 'min-w-0 flex-1 text-[min(1.5rem,9vw)] leading-tight font-bold'}
          >
            {title}
          </h2>
          {toolbar}
          <Button look="quiet" aria-label="Close" onClick={close}>
            <X />
          </Button>
        </div>
        <div
          ref={content}
          tabIndex={0}
          role="group"
          aria-labelledby={titleId}
          class="relative flex min-h-0 flex-auto flex-col overflow-y-auto -outline-offset-4"
        >
          {toolbar ? children : <div class="grid grid-cols-1 gap-3 px-4 pt-1 pb-4">{children}</div>}
        </div>
        {footer && <div class="grid grid-cols-1 gap-2 border-t border-line p-3 low:py-1">{footer}</div>}
      </div>
      {sheets.value.at(-1) === close && <Notices />}
    </dialog>
  );
}
