import type { ComponentChildren, ComponentProps, JSX } from 'preact';

function measure(element: HTMLElement | null): (() => void) | undefined {
  if (!element) return undefined;
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    element.style.cssText = `--w:${width / 100}px;--h:${height / 100}px`;
  });
  observer.observe(element);
  return () => observer.disconnect();
}

/**
 * The face of a tile, which says the same in words. It fills the tile, and its contents size themselves in `--w` and
 * `--h`, a hundredth of its width and height. Container units would do, but a flex or grid ancestor restyles a container
 * at every size that it tries, which tripled the cost of a tap.
 */
export function Sized({ class: look, children }: { class: string; children: ComponentChildren }): JSX.Element {
  return (
    <span ref={measure} aria-hidden="true" class="absolute inset-0 contain-strict not-[[style]]:*:hidden">
      <span class={`absolute inset-0 ${look}`}>{children}</span>
    </span>
  );
}

interface TileProps extends Omit<ComponentProps<'button'>, 'class'> {
  /** Every figure on the tile, in words. */
  label: string;
  class?: string;
}

/** A block of figures in the current hue. With `onClick` it is a button. Its face is usually a `Sized`. */
export function Tile({ label, class: extra = '', children, style, ...button }: TileProps): JSX.Element {
  const box = { 'aria-label': label, 'data-figures': label, style, children };
  const look = `tile relative min-w-0 rounded-2xl text-left ${extra}`;
  return button.onClick ? (
    <button type="button" class={`press ${look}`} {...box} {...button} />
  ) : (
    <div role="img" class={look} {...box} />
  );
}
