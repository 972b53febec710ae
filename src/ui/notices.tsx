import { signal } from '@preact/signals';
import type { JSX } from 'preact';

interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const spoken = signal({ text: '', count: 0 });
const toast = signal<Toast | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says a sentence to a screen reader. */
export function announce(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}

/** Shows a sentence for a few seconds, and says it. */
export function notify(text: string, action?: Toast['action']): void {
  toast.value = { text, action };
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(dismiss, action ? 9000 : 2500 + text.length * 40);
}

/** Shows a sentence unless another is showing, which matters more. */
export function hint(text: string): void {
  if (!toast.peek()) notify(text);
}

export function dismiss(): void {
  toast.value = undefined;
}

/** Dismisses a notice that has a button. An earlier screen's Undo could be mistaken for the table's own. */
export function withdrawOffer(): void {
  if (toast.peek()?.action) dismiss();
}

/** The one live region, and the toast. A modal sheet hides the rest of the page, so the topmost one hosts this. */
export function Notices(): JSX.Element {
  const shown = toast.value;
  return (
    <div role="status" aria-label="Notices">
      <p key={spoken.value.count} class="sr-only">
        {spoken.value.text}
      </p>
      {shown && (
        <div class="pointer-events-none fixed inset-x-3 bottom-[calc(env(safe-area-inset-bottom)+6.5rem)] z-50 mx-auto flex w-fit max-w-[min(28rem,calc(100vw-1.5rem))] animate-rise flex-wrap items-center justify-end gap-x-3 rounded-2xl bg-ink px-4 py-2 text-lg leading-tight text-page [box-shadow:0_8px_24px_#0003]">
          <p aria-hidden="true" class="min-w-0 flex-[1_calc(12rem-192px)] py-1">
            {shown.text}
          </p>
          {shown.action && (
            <button
              type="button"
              class="press pointer-events-auto min-h-11 px-2 font-bold underline"
              onClick={() => {
                dismiss();
                shown.action?.run();
              }}
            >
              {shown.action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
