import type { JSX } from 'preact';
import { numeral } from './words';

interface Props {
  value: number;
  /** Underlines a number that could be misread upside down. */
  upsideDown?: boolean;
  class?: string;
}

/** A score in large digits. */
export function Figure({ value, upsideDown, class: extra = '' }: Props): JSX.Element {
  const line =
    upsideDown && /[69]/.test(String(value)) ? 'underline decoration-[0.06em] underline-offset-[0.08em]' : '';
  return <span class={`inline-block leading-none font-bold ${line} ${extra}`}>{numeral(value)}</span>;
}
