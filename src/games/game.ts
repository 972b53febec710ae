import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { Ending, Start } from '../../machines/kit/events';
import type { Result } from '../../machines/kit/result';
import type { Rules, GameTypes } from '../../machines/kit/rules';
import type { HowItEnded, Line as ScoreLine } from '../../machines/kit/standing';
import type { ConflictRules } from '../../machines/kit/conflicts';
import type { Reader } from '../backup/readers';
import type { Reword } from '../ui/open-questions';
import type { Entrants } from './entrants';
import type { Phones } from './phones';

/** A page of a game's own, outside any match, at `#/tools/<game>/<id>`. Home links to it. */
export interface Tool {
  readonly id: string;
  /** One short word. */
  readonly title: string;
  page(): Promise<ComponentType>;
}

/** A variant, by the id that its matches' standings have. */
export interface Named {
  readonly id: string;
  readonly title: string;
}

export interface Listed extends Named {
  readonly group: 'saved' | 'shelf' | 'quick';
  /** A few words under the title. */
  readonly note: string;
  /** Whether two players can play it against each other. */
  readonly isForTwo: boolean;
  readonly wins: 'highest' | 'lowest' | 'last-standing' | 'together';
  readonly hasTeams: boolean;
}

export interface PastedLink {
  readonly route: string;
  /** Whether its end is certain, so that it can be opened while the player may still be typing. */
  readonly isWhole: boolean;
}

/** What the search needs of a game that has variants. */
export interface Catalogue {
  list(): Promise<readonly Listed[]>;
  /** Puts a name into the setup of a quick match, and returns that setup's route. */
  nameQuickMatch(name: string): string;
  /** The link to a variant that a text holds, if any. */
  pastedLink(text: string): PastedLink | undefined;
  /** The pages on which a variant is written, and a link is pasted. */
  readonly newRoute: string;
  readonly pasteRoute: string;
}

/** The many games that one entry stands for. */
export interface Variants {
  setupRoute(id: string): string;
  /** Those that home offers at once: the ones that were played and still exist, then some well-known ones. */
  shortcuts(played: Promise<readonly Named[]>): Promise<readonly Named[]>;
  catalogue(): Promise<Catalogue>;
}

/** What home needs to show a game, and lazy loaders for the rest. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** What a seat's score counts, such as "HP left". */
  readonly scoreName: string;
  /** Whether the highest score wins. Where it doesn't, the score only describes the end. */
  readonly wonOnScore: boolean;
  /** Words a standing's `ending`: in a word or two for a list, and as a sentence without its full stop. */
  endingWords?(ending: HowItEnded): { readonly brief: string; readonly sentence: string } | undefined;
  /** Headings for statistics: what a seat's tags are, what they are together, and a grid of each against each. */
  readonly tagNames: { readonly each: string; readonly together?: string; readonly versus?: string };
  /** Words a seat's tag, in a game whose tags are codes. */
  tagName?(tag: string): string | undefined;
  /** Words the label of a standing's line, where that is a code. */
  lineName?(label: string): string | undefined;
  /** What lists call a finished match for which `Rules.isPending` holds, before and after it has changed any record. */
  pendingName?(settled: boolean): string;
  /** The fewest and the most players. A game with variants leaves that to each of them. */
  readonly players?: readonly [number, number];
  /** Whether the players draft before each match, so that an evening offers a new draft beside the same teams. */
  readonly hasDraft?: boolean;
  /** The hue of the game's accent colour, in OKLCH degrees. */
  readonly hue: number;
  readonly Emblem: ComponentType<{ class?: string }>;
  readonly tools: readonly Tool[];
  readonly variants?: Variants;
  /** The seat that leads the play in this view, if any. The first in a match is its starting player. */
  leadingSeat?(view: GameTypes['view']): number | null;
  /** Words open questions about its records, wherever they are asked. */
  reword?(): Promise<Reword>;
  /** The kinds of file that Import takes for this game, beside Roundkeeper's own. */
  readers?(): Promise<readonly Reader[]>;
  rules(): Promise<Rules>;
  table(): Promise<TableScreens>;
  /** The commands of the bundled mid-game match. */
  sample(): Promise<readonly GameTypes['command'][]>;
  setup(): Promise<SetupScreens>;
  /** Loaded only for a match on several phones. */
  conflicts(): Promise<ConflictRules>;
}

/** A match, as a game's screens see it. */
export interface Play<G extends GameTypes = GameTypes> {
  readonly view: G['view'];
  readonly sample: boolean;
  /**
   * The seat that this phone faces, and whose secrets it shows without a curtain. It is null on a watcher's phone, and
   * undefined on one that lies between the players.
   */
  readonly seat: number | null | undefined;
  /** The seats that other phones have taken. */
  readonly remoteSeats: readonly number[];
  /** Undefined in a match on one phone. */
  readonly phones?: Phones | undefined;
  /** The players' names, by seat. */
  readonly names: readonly string[];
  /** The name by which the game's records and saved forms know this match. */
  readonly key: string;
  /** The last step that hasn't been undone. It is the same after a reload. */
  readonly last: LogStep<G>;
  /** The steps that haven't been undone, first to last. */
  past(): readonly PastStep<G>[];
  /** The event that Redo would bring back. */
  readonly undone?: G['event'] | undefined;
  /** How many entries the log has. Every tap raises it, Undo included, so a form can tell that it is out of date. */
  readonly head: number;
  /**
   * Decides, shows and stores a command. A refusal is worded and shown to the players. In a match on several phones it
   * may come from outside the rules, and then has `words` of its own. `anyway` is a correction to offer
   * should the rules refuse the command.
   */
  submit(command: G['command'] | Ending, anyway?: G['command']): Result<G['event'], G['refusal']>;
  /** The match log, for a tablet's table to place among its panes. */
  logPane(): ComponentChildren;
  /** What the view leaves out. Only a curtain screen calls this. */
  secret(): G['secret'];
  /** One of the records that the rules read, with all that the match has done to it. */
  record(kind: string, id: string): unknown;
  /** What `submit` would come to, without doing it. */
  preview(command: G['command'] | Ending): Result<G['event'], G['refusal']>;
}

/** One step of the log. Its event is redacted, so a line can't leak a secret. */
export interface LogStep<G extends GameTypes = GameTypes> {
  readonly event: G['event'];
  readonly before: G['view'];
  readonly after: G['view'];
  /** The view at the end of the log. */
  readonly now: G['view'];
}

/** A saved form names a step by its id, as Undo can put another at its index. */
export interface PastStep<G extends GameTypes = GameTypes> {
  readonly id: string;
  /** The event as it was entered. */
  readonly event: G['event'];
  /** The step as later corrections have left it, or undefined if it no longer happened. */
  corrected(): LogStep<G> | undefined;
}

export interface Line {
  /** A few words that name the step; Undo and Redo show them. */
  readonly title: string;
  /** What came of it, in whole sentences. */
  readonly details?: readonly string[];
}

export interface RevisingProps<G extends GameTypes = GameTypes> {
  play: Play<G>;
  past: readonly PastStep<G>[];
  /** The index in `past` of the step to change. */
  step: number;
  /** What the log calls that step. */
  title: string;
  onClose: () => void;
}

export interface Revising<G extends GameTypes = GameTypes> {
  /** The words on the log's button for a step that can be changed. */
  label(event: G['event'], now: G['view']): string | undefined;
  /** Asks what to change, and submits that as a command. `decide` works out what comes of it from the past events. */
  Sheet(this: void, props: RevisingProps<G>): JSX.Element | null;
}

/** A named figure that is drawn as a bar: a Fighter's HP. */
export interface Gauge {
  readonly label: string;
  /** "12 HP" or "KO". */
  readonly words: string;
  /** How full the bar is, from 0 to 1. */
  readonly share: number;
  readonly hue: number;
}

/** Everything needed from the first step of a match to its result. */
export interface TableScreens<G extends GameTypes = GameTypes> {
  /** The table of an unfinished match. It places the shared `PhaseBar`. */
  Table(this: void, props: { play: Play<G> }): JSX.Element;
  /** Whether `Table` takes the screen although the result is known, for steps that need all of it. */
  isAtTable?(view: G['view']): boolean;
  /** Sentences under the result's headline, for what decided it where the scores didn't. */
  decidedBy?(view: G['view']): readonly string[];
  /** Shown under the winner on the result screen: how the match ended, and the final figures. */
  Outcome(this: void, props: { play: Play<G> }): JSX.Element;
  /** The result screen's `PhaseBar`, in a game that has steps after the result. Its large button takes them. */
  ResultBar?(this: void, props: { play: Play<G> }): JSX.Element;
  /** The commands for what a guest has typed and not entered, which it sends when the host leaves the match. */
  unentered?(key: string, view: G['view']): readonly G['command'][];
  /** What a rematch would go without, if it began now. The players are asked first. */
  rematchWarning?(view: G['view']): string | undefined;
  /** In a game that lets an earlier step be changed from the log. */
  readonly revision?: Revising<G>;
  /** The style that colours a seat, in a game whose table gives each one a colour. History's chart uses it too. */
  seatHue?(view: G['view'], seat: number): Record<string, string>;
  /** Bars that a shared picture shows in place of a seat's score and tags. */
  gauges?(view: G['view'], seat: number): readonly Gauge[];
  /** What a shared picture breaks the scores down by, where the result has no lines of its own. */
  breakdown?(view: G['view']): readonly ScoreLine[];
  /** Where we are: "Round 3 · Turn 2 of 4". */
  phase(view: G['view']): string;
  /** Words any step but `start`, `declare` and `abandon`, which shared code words. `remoteSeats` are on other phones. */
  describe(step: LogStep<G>, remoteSeats?: readonly number[]): Line;
  /** Words a refusal as a sentence. */
  refusal(this: void, refusal: G['refusal'], view: G['view']): string;
}

export interface Ruling {
  readonly id: string;
  readonly question: string;
  /** Whether the table asks the first time that it matters, instead of assuming the default. */
  readonly asked?: boolean;
  /** The first is the default. */
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

export interface SetupProps<G extends GameTypes = GameTypes> {
  /** Takes the `start` command and any that follow it, and opens the table or returns the refusal's words. */
  begin: (commands: readonly G['command'][]) => Promise<string | undefined>;
  /** What follows the game's id in the address, in a game that has variants. For an evening, the variant's id. */
  variant?: string | undefined;
}

/** Everything needed before a match. */
export interface SetupScreens<G extends GameTypes = GameTypes> {
  Setup(this: void, props: SetupProps<G>): JSX.Element;
  /** What a guest does on their own phone while the host is in `Setup`, such as choosing the gang that they bring. */
  Guest?(this: void): JSX.Element;
  /** The commands that start the same match again, or undefined to go through setup. `view` is of its end. */
  rematch(start: G['event'] & Start, view: G['view']): Promise<readonly G['command'][] | undefined>;
  /** The commands that start a match between an evening's entrants, or undefined to go through setup. */
  startFor(entrants: Entrants, variant: string | undefined): Promise<readonly G['command'][] | undefined>;
  /** Stored as the game's record of kind `rulings` and id `table`: `{ [ruling id]: value }`. */
  readonly rulings: readonly Ruling[];
}
