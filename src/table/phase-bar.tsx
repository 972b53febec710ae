import { CircleHelp, Menu, Redo2, Undo2 } from 'lucide-preact';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Button, SubmitButton } from '../ui/button';
import { REPEATS } from '../ui/taps';

export interface MenuItem {
  readonly label: string;
  readonly icon?: ComponentChildren;
  /** Runs after the menu has closed. */
  readonly onSelect: () => void;
}

/** Short help for the current phase, and the rulebook's section that covers it, in a game that has one. */
export interface Help {
  readonly text: string;
  readonly section?: string;
  /** What there is to say about the game as a whole. */
  readonly about?: string;
}

/** What the match screen tells the bar. A step's name is undefined when there is none to undo or redo. */
export interface BarControls {
  readonly phase: string;
  readonly undoName: string | undefined;
  /** Whose entry Undo takes back, in a match on several phones. */
  readonly undoBy: string | undefined;
  readonly redoName: string | undefined;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly openHelp: (help: Help | undefined) => void;
  readonly openMenu: (items: readonly MenuItem[], help: Help | undefined) => void;
}

export const BarContext = createContext<BarControls | undefined>(undefined);

export interface NextStep {
  readonly label: string;
  readonly run: () => void;
  readonly disabled?: boolean;
}

interface Props {
  /** What to do now, in a few words. */
  reminder?: ComponentChildren;
  /** The next step, for as long as one remains. */
  next?: NextStep;
  /** The game's own entries for the menu. */
  menu?: readonly MenuItem[];
  help?: Help;
}

// Made once, as Preact skips an element that it has drawn before.
const UNDO = <Undo2 size={26} />;
const REDO = <Redo2 size={20} />;
const HELP = <CircleHelp size={22} />;
const MENU = <Menu size={24} />;

/** Undo or Redo, named after the step that it would move. */
function HistoryKey(props: {
  verb: string;
  step: string | undefined;
  class: string;
  'data-testid'?: string;
  onClick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const { verb, step, class: width, ...rest } = props;
  const label = step ? `${verb}: ${step}` : verb;
  return (
    <Button
      class={`min-h-14 flex-none rounded-2xl! px-0! tablet:*:size-6 ${width}`}
      aria-label={label}
      title={label}
      disabled={!step}
      {...REPEATS}
      {...rest}
    />
  );
}

/** Where we are, Undo, Redo, the next step, help and the menu: the same in every game. It stays put as a table scrolls. */
export function PhaseBar({ reminder, next, menu = [], help }: Props): JSX.Element {
  const bar = useContext(BarContext);
  if (!bar) throw new Error('The phase bar belongs inside a match screen');
  return (
    <div class="snug sticky top-0 bottom-0 z-10 flex-none bg-page px-2 pb-1.5">
      <div class="phase-bar">
        <div class="phase-words">
          <p data-testid="phase" class="max-w-full flex-none text-lg leading-none font-bold tablet:text-2xl">
            {bar.phase}
          </p>
          <p class="phase-reminder line-clamp-2">{bar.redoName ? `Undid: ${bar.redoName}` : reminder}</p>
        </div>
        <div class="flex min-w-0 gap-1.5 [grid-area:keys]">
          <HistoryKey
            data-testid="undo"
            verb="Undo"
            step={bar.undoName}
            class="w-14 flex-col gap-0!"
            onClick={bar.undo}
          >
            {UNDO}
            {bar.undoBy && <span class="max-w-full truncate px-0.5 text-xs">{bar.undoBy}</span>}
          </HistoryKey>
          <HistoryKey verb="Redo" step={bar.redoName} class="w-11" onClick={bar.redo}>
            {REDO}
          </HistoryKey>
          {next && (
            <SubmitButton
              data-testid="advance"
              large
              class="flex-1 px-1! leading-none! tablet:text-3xl"
              disabled={next.disabled}
              onClick={next.run}
            >
              {next.label}
            </SubmitButton>
          )}
        </div>
        <div class="flex flex-col justify-end [grid-area:more] *:w-11 *:px-0! tablet:**:[svg]:size-6 wide:flex-row">
          <Button look="quiet" class="text-muted!" aria-label="Help" onClick={() => bar.openHelp(help)}>
            {HELP}
          </Button>
          <Button class="rounded-2xl!" aria-label="Menu" onClick={() => bar.openMenu(menu, help)}>
            {MENU}
          </Button>
        </div>
      </div>
    </div>
  );
}
