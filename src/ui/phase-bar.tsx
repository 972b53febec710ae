import { CircleHelp, Menu, Redo2, Undo2 } from 'lucide-preact';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Button } from './button';

export interface MenuItem {
  readonly label: string;
  readonly icon?: ComponentChildren;
  /** Runs after the menu has closed. */
  readonly onSelect: () => void;
}

/** Short help for the current phase, and the rulebook's section that covers it. */
export interface Help {
  readonly text: string;
  readonly section: string;
}

/** What the match screen tells the bar. A step's name is undefined when there is none to undo or redo. */
export interface BarControls {
  readonly phase: string;
  readonly undoName: string | undefined;
  readonly redoName: string | undefined;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly openHelp: (help: Help) => void;
  readonly openMenu: (items: readonly MenuItem[], help: Help | undefined) => void;
}

export const BarContext = createContext<BarControls | undefined>(undefined);

interface Props {
  /** What to do now, in a few words. */
  reminder?: ComponentChildren;
  /** The next step. The result screen has none. */
  next?: { readonly label: string; readonly run: () => void; readonly disabled?: boolean };
  /** The game's own entries for the menu. */
  menu?: readonly MenuItem[];
  help?: Help;
  class?: string;
}

/** Where we are, Undo, Redo or Help, the next step and the menu: the same in every game. It stays put as a table scrolls. */
export function PhaseBar({ reminder, next, menu = [], help, class: extra = '' }: Props): JSX.Element {
  const bar = useContext(BarContext);
  if (!bar) throw new Error('The phase bar belongs inside a match screen');
  const side = 'min-h-14 flex-none rounded-2xl! px-0! tablet:*:size-6';
  return (
    <div class={`snug sticky top-0 bottom-0 z-10 flex-none bg-page px-2 pb-1.5 ${extra}`}>
      <div class="mx-auto max-w-5xl tablet:[--spacing:5.5px] wide:flex wide:max-w-none wide:gap-2 wide:pt-1">
        <div class="flex min-h-8 flex-wrap items-center justify-between gap-x-3 px-1 wide:min-w-0 wide:flex-1 wide:flex-col wide:items-start wide:justify-center">
          <p data-testid="phase" class="max-w-full flex-none text-lg leading-none font-bold tablet:text-2xl">
            {bar.phase}
          </p>
          {/* The basis is nothing at the usual text size. Enlarged, the reminder takes a line of its own. */}
          <p class="line-clamp-2 max-w-full min-w-0 flex-[1_calc(8rem-128px)] wide:flex-initial text-right text-[0.8125rem] leading-[1.1] text-muted tablet:text-lg wide:text-left">
            {bar.redoName ? `Undid: ${bar.redoName}` : reminder}
          </p>
        </div>
        <div class="flex gap-1.5 wide:w-[58%]">
          <Button
            data-testid="undo"
            class={`${side} w-14`}
            aria-label={bar.undoName ? `Undo: ${bar.undoName}` : 'Undo'}
            title={bar.undoName && `Undo: ${bar.undoName}`}
            disabled={!bar.undoName}
            onClick={bar.undo}
          >
            <Undo2 size={26} />
          </Button>
          {/* There is seldom anything to redo, so help has the key meanwhile. */}
          <Button
            class={`${side} w-11`}
            aria-label={bar.redoName ? `Redo: ${bar.redoName}` : help ? 'Help' : 'Redo'}
            disabled={!bar.redoName && !help}
            onClick={bar.redoName || !help ? bar.redo : () => bar.openHelp(help)}
          >
            {bar.redoName || !help ? <Redo2 size={20} /> : <CircleHelp size={22} />}
          </Button>
          {next ? (
            <Button
              data-testid="advance"
              look="primary"
              large
              class="flex-1 px-1! leading-none! tablet:text-3xl"
              disabled={next.disabled}
              onClick={next.run}
            >
              {next.label}
            </Button>
          ) : (
            <span class="flex-1" />
          )}
          <Button class={`${side} w-12`} aria-label="Menu" onClick={() => bar.openMenu(menu, help)}>
            <Menu size={24} />
          </Button>
        </div>
      </div>
    </div>
  );
}
