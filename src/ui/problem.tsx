import { TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { hue } from './hue';

/** Says what is wrong with what was entered, next to it. Renders nothing when all is well. */
export function Problem({ children }: { children: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <div role="alert" class="flex gap-2 rounded-xl bg-wash p-3 text-tint" style={hue(25)}>
      <TriangleAlert size={20} />
      <div class="min-w-0">{children}</div>
    </div>
  );
}
