import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';

interface Props {
  icon: JSX.Element;
  /** Gives the icon the club's colour. */
  isLit?: boolean;
  title: string;
  detail: string;
  /** The detail asks for something to be done. */
  isWarning?: boolean;
  onClick: () => void;
}

/** A line of a card that opens a sheet or a page. */
export function RowButton({ icon, isLit, title, detail, isWarning, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="press snug flex min-h-14 w-full items-center gap-3 rounded-xl py-1.5 text-left"
      onClick={onClick}
    >
      <span
        class={`grid size-[40px] flex-none place-items-center rounded-full *:size-[20px] ${isLit ? 'tile' : 'bg-raised'}`}
      >
        {icon}
      </span>
      <span class="min-w-0 flex-1 leading-tight wrap-anywhere">
        <span class="block text-lg leading-tight font-bold">{title}</span>{' '}
        <span class={isWarning ? 'text-warn' : 'text-muted'}>{detail}</span>
      </span>
      <ChevronRight size={20} class="text-muted" />
    </button>
  );
}
