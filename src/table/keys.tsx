import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { REPEATS } from '../ui/taps';

const LOOKS = {
  plain: 'bg-raised text-ink',
  tinted: 'bg-wash text-tint',
  primary: 'bg-accent text-on-accent',
  inverse: 'bg-ink text-page',
  good: 'bg-raised text-good',
  bad: 'bg-raised text-bad',
};

export interface KeyProps extends Omit<ComponentProps<'button'>, 'class'> {
  /** A word or two under the sign. */
  caption?: ComponentChildren;
  look?: keyof typeof LOOKS;
  /** A counter, which takes every tap. Any other key drops a bouncing finger's second. */
  repeats?: boolean;
  class?: string;
  /** The sign: an icon, a figure, or both. */
  children?: ComponentChildren;
}

/** One key of a table. It fills its share of a row, and scales with the text around it. */
export function Key({ caption, look = 'plain', repeats, class: extra = '', children, ...rest }: KeyProps): JSX.Element {
  return (
    <button type="button" class={`press key ${LOOKS[look]} ${extra}`} {...(repeats && REPEATS)} {...rest}>
      {children !== undefined && <span class="key-sign">{children}</span>}
      {caption && <span class="key-caption">{caption}</span>}
    </button>
  );
}

interface Props {
  class?: string;
  children: ComponentChildren;
}

/** Keys side by side. They wrap when enlarged text leaves them too little room. */
export function KeyRow({ class: extra = '', children }: Props): JSX.Element {
  return <div class={`flex flex-auto flex-wrap gap-[0.2em] ${extra}`}>{children}</div>;
}

/** The rows of keys that act on whatever is selected. */
export function Pad({
  label = 'Pad',
  class: extra = '',
  ...rest
}: Props & { label?: string; style?: Record<string, string> | undefined }): JSX.Element {
  return <section aria-label={label} class={`flex min-w-0 flex-col gap-[0.2em] ${extra}`} {...rest} />;
}

/** The line over a pad's keys, which says what they act on. */
export function PadCaption({ lead, children }: { lead: ComponentChildren; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="min-w-0 flex-1 px-1 text-[0.9375em] leading-tight text-muted">
      <b class="mr-1 text-[1.2em] leading-tight text-tint">{lead}</b> {children}
    </p>
  );
}
