import type { LucideIcon } from 'lucide-preact';
import { h } from 'preact';

/** What the build turns each Lucide icon into; see `src/build/icons.ts`. Screens import from `lucide-preact`. */
export function icon(path: string, ...shapes: [tag: string, attributes: object][]): LucideIcon {
  return ({ size = 24, strokeWidth, class: extra = '', ...rest }) => (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      stroke-width={strokeWidth}
      class={`icon ${typeof extra === 'string' ? extra : ''}`}
      aria-hidden={!rest['aria-label']}
      {...rest}
    >
      {path && <path d={path} />}
      {shapes.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
