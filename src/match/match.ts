import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Ending } from '../../machines/kit/events';
import { at } from '../../machines/kit/lists';
import { fail, ok, type Result } from '../../machines/kit/result';
import type { Rules, GameTypes } from '../../machines/kit/rules';
import { History, type Draft } from '../records/history';
import { newId, type Entry } from '../storage/rows';
import { RecordLookup } from './record-lookup';
import { extend, replay, stateBefore, stepsOf, type Step, type Timeline } from './timeline';

type Decided<G extends GameTypes> = Result<{ kind: 'do' | 'amend'; event: G['event'] }, G['refusal']>;
type EntryBody = { kind: 'do' | 'amend'; event: unknown } | { kind: 'undo' | 'redo' };

/** In a match on several phones, the seat that made an entry and the id that its tap was given. */
export interface Author extends Partial<Pick<Entry, 'id' | 'by'>> {
  /** The entry is a step of its own, even if it could join a run of taps. */
  readonly isSeparate?: boolean | undefined;
}

/** In milliseconds, the pause after which another tap on the same key is an entry of its own. */
export const RUN_PAUSE = 3000;

const NO_RECORDS = new History();

function stamped(body: EntryBody, seq: number, { id = newId(), by }: Author = {}): Entry {
  return { id, seq, at: Date.now(), ...(by !== undefined && { by }), ...body };
}

/** What a table needs of the match that it shows. */
export interface Playable extends Pick<
  Match,
  'rules' | 'key' | 'entries' | 'state' | 'record' | 'preview' | 'submit' | 'undo' | 'redo'
> {
  readonly timeline: ReadonlySignal<Timeline>;
  /** The step that Undo would take back, where that may not be the last. */
  readonly undoable?: ReadonlySignal<Step>;
}

/** A match in memory: its log, and what the log comes to. It knows nothing of storage. */
export class Match<G extends GameTypes = GameTypes> {
  readonly timeline: Signal<Timeline<G>>;
  /** Called after each entry made here. */
  onEntry: (() => void) | undefined;
  /** This phone's changes to one of the game's kinds of record. A match that isn't being saved has none. */
  historyOf: (kind: string) => History = () => NO_RECORDS;
  private readonly lookup = new RecordLookup(this);
  /** The last command that was previewed, which spares deciding it again if it is submitted at once. */
  private previewed: { command: unknown; head: number; decided: Decided<G> } | undefined;

  private constructor(
    readonly rules: Rules<G>,
    readonly entries: Entry[],
    timeline: Timeline<G>,
  ) {
    this.timeline = signal(timeline);
  }

  /** A new match from its `start` command and any that follow it. */
  static begin<G extends GameTypes>(
    rules: Rules<G>,
    [start, ...rest]: readonly G['command'][],
  ): Result<Match<G>, { refusal: G['refusal']; view: G['view'] }> {
    if (!start) throw new Error('A match needs a start command');
    const event = rules.decide(rules.initial, start);
    if (!event.ok) return fail({ refusal: event.error, view: rules.view(rules.initial) });
    const opened = Match.open(rules, [stamped({ kind: 'do', event: event.value }, 0)]);
    if (!opened.ok) throw new Error(opened.error);
    const match = opened.value;
    for (const command of rest) {
      const result = match.submit(command);
      if (!result.ok) return fail({ refusal: result.error, view: rules.view(match.state) });
    }
    return opened;
  }

  /** A match from its log, or the reason that the log won't replay. */
  static open<G extends GameTypes>(rules: Rules<G>, entries: readonly Entry[]): Result<Match<G>, string> {
    const timeline = replay(rules, entries);
    return timeline.ok ? ok(new Match(rules, [...entries], timeline.value)) : timeline;
  }

  /** The first entry's id. It is the same in a copy of the match, so two copies can't both pay out. */
  get key(): string {
    return at(this.entries, 0).id;
  }

  get state(): G['state'] {
    return this.timeline.peek().last.state;
  }

  /** The changes that its entries make to the game's records, by their kind. */
  changes(): Map<string, Draft[]> {
    const drafts = new Map<string, Draft[]>();
    for (const { kind, ...draft } of this.timeline.peek().changes) {
      drafts.set(kind, [...(drafts.get(kind) ?? []), { ...draft, match: this.key }]);
    }
    return drafts;
  }

  /** One of the records that its rules read, with all that the match has done to it. */
  record(kind: string, id: string): unknown {
    return this.lookup.find(kind, id);
  }

  /** A copy to try entries on. Nothing saves it. */
  fork(): Match<G> {
    return Object.assign(new Match(this.rules, [...this.entries], this.timeline.peek()), { historyOf: this.historyOf });
  }

  preview(command: G['command'] | Ending, author?: Author): Result<G['event'], G['refusal']> {
    const decided = this.decide(command, author);
    this.previewed = author ? undefined : { command, head: this.entries.length, decided };
    return decided.ok ? ok(decided.value.event) : decided;
  }

  submit(command: G['command'] | Ending, author?: Author): Result<G['event'], G['refusal']> {
    const { previewed } = this;
    const isPreviewed = !author && previewed?.command === command && previewed.head === this.entries.length;
    const decided = isPreviewed ? previewed.decided : this.decide(command, author);
    if (!decided.ok) return decided;
    this.append(decided.value, author);
    return ok(decided.value.event);
  }

  /** False if there is no step to take back. */
  undo(author?: Author): boolean {
    return !!this.timeline.peek().last.previous && this.append({ kind: 'undo' }, author);
  }

  redo(author?: Author): boolean {
    return !!this.timeline.peek().undone && this.append({ kind: 'redo' }, author);
  }

  /** Appends entries that were made elsewhere. If they don't replay after the last one here, it adds none and is false. */
  follow(entries: readonly Entry[]): boolean {
    const timeline = replay(this.rules, entries, { timeline: this.timeline.peek(), head: this.entries.length });
    if (!timeline.ok) return false;
    for (const entry of entries) this.entries.push(entry);
    this.timeline.value = timeline.value;
    return true;
  }

  private decide(command: G['command'] | Ending, author?: Author): Decided<G> {
    const { last } = this.timeline.peek();
    const before = stateBefore(this.rules, last);
    const latest = at(this.entries, this.entries.length - 1);
    // A pause, Undo, Redo and another player's tap end a run of taps.
    const isSoon = Math.abs(Date.now() - latest.at) < RUN_PAUSE;
    const running = isSoon && last.previous && last.by === author?.by && 'event' in latest && !author?.isSeparate;
    const merged = running ? this.rules.merge?.(last.event, command, before) : undefined;
    const from = (merged && last.previous) || last;
    const event = this.rules.decide(from.state, merged ?? command, {
      key: this.key,
      past: () => stepsOf({ last: from }).map((step) => step.event),
      record: (kind, id) => this.record(kind, id),
    });
    return event.ok ? ok({ kind: merged ? 'amend' : 'do', event: event.value }) : event;
  }

  private append(body: EntryBody, author?: Author): true {
    const entry = stamped(body, this.entries.length, author);
    // The next state comes first, so that an event which wouldn't replay is never stored.
    const next = extend(this.rules, this.timeline.peek(), entry);
    if (!next.ok) throw new Error(`The rules decided a step that they can't replay: ${next.error}`);
    this.entries.push(entry);
    this.timeline.value = next.value;
    this.onEntry?.();
    return true;
  }
}
