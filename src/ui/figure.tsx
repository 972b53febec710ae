import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  value: number;
  /** Underlines a number that could be misread upside down. */
  upsideDown?: boolean;
  class?: string;
}

/** A score in large digits, which pops when it changes. */
export function Figure({ value, upsideDown, class: extra = '' }: Props): JSX.Element {
  const shown = useRef({ value, changed: false });
  if (shown.current.value !== value) shown.current = { value, changed: true };
  const motion = shown.current.changed ? 'animate-pop' : '';
  const line =
    upsideDown && /[69]/.test(String(value)) ? 'underline decoration-[0.06em] underline-offset-[0.08em]' : '';
  return (
    <span key={value} class={`inline-block leading-none font-bold ${motion} ${line} ${extra}`}>
      {String(value).replace('-', '−')}
    </span>
  );
}
