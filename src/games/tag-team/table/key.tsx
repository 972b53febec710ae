import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { ActionIcon, type IconName } from './signs';

interface Props extends Omit<ComponentProps<'button'>, 'class'> {
  icon?: IconName;
  /** A word or two under the sign. */
  caption?: string;
  /** Background and text colours. */
  colours?: string;
  children?: ComponentChildren;
}

/** One key of a pad. It fills its share of a row, and scales with the pad's text. */
export function Key({ icon, caption, colours = 'bg-raised text-ink', children, ...rest }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`press flex min-h-11 min-w-[max(44px,2.9em)] flex-1 basis-0 flex-col items-center justify-center gap-[0.1em] rounded-xl leading-none font-bold ${colours}`}
      {...rest}
    >
      <span class="flex h-[1.05em] items-center gap-[0.18em] text-[1.25em] whitespace-nowrap">
        {icon && <ActionIcon name={icon} class="size-[0.75em]" />}
        {children}
      </span>
      {caption && <span class="max-w-full truncate text-[0.75em] leading-[1.15] tracking-tight">{caption}</span>}
    </button>
  );
}
