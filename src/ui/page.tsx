import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LinkButton } from './button';

interface PageProps {
  title: string;
  /** Where the back arrow leads. */
  back?: string | undefined;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  /** Stays in view under the scrolling content. */
  footer?: ComponentChildren;
  /** Takes a tablet's whole width, for content that stands in columns. */
  wide?: boolean;
  style?: Record<string, string>;
  children: ComponentChildren;
}

/** A strip under a screen's scrolling content, which it never moves. */
export function Footer({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="border-t border-line">
      <div class="snug mx-auto grid max-w-2xl grid-cols-1 gap-2 p-3">{children}</div>
    </div>
  );
}

/** The frame of every screen but home and a match. */
export function Page({ title, back = '#/', actions, footer, wide, style, children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="flex min-h-0 flex-1 flex-col" style={style}>
      <div class="relative min-h-0 flex-1 overflow-y-auto">
        <div class={wide ? 'page max-w-6xl' : 'page'}>
          <div class="flex flex-wrap items-center gap-1">
            <LinkButton href={back} label="Back" look="quiet" class="px-0!">
              <ChevronLeft size={28} />
            </LinkButton>
            <h1 ref={heading} tabIndex={-1} class="min-w-24 flex-1 text-[min(1.875rem,11vw)] leading-tight font-bold">
              {title}
            </h1>
            {actions}
          </div>
          {children}
        </div>
      </div>
      {footer && <Footer>{footer}</Footer>}
    </main>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack rounded-3xl bg-surface p-4">
      {title && <h2 class="eyebrow text-tint">{title}</h2>}
      {children}
    </section>
  );
}
