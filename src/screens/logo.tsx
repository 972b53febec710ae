import type { JSX } from 'preact';

export function Logo(): JSX.Element {
  return <img src="./icon.svg" alt="" class="size-[44px] rounded-xl" />;
}
