// A long match's last few steps, kept so that its table can be drawn before its log has been replayed. A checkpoint is
// only ever a shortcut: it belongs to one build, and the replay takes its place a moment later.
import { freeze, thaw, type Frozen } from '../../machines/kit/frozen';
import { at } from '../../machines/kit/lists';
import type { Rules } from '../../machines/kit/rules';
import { transact } from '../storage/database';
import { read } from '../storage/queue';
import { APP, CHECKPOINT, type Entry } from '../storage/rows';
import { Match } from './match';
import { replay, stepsOf, type Step } from './timeline';

/** How many steps are kept, and so how far Undo reaches until the replay is done. */
const DEPTH = 5;
/** This file's name has a hash that covers every game's rules, as it imports the file that loads them. */
const BUILD = import.meta.url;

type FrozenStep = Omit<Step, 'state' | 'previous'> & { readonly state: Frozen };

export interface Checkpoint {
  readonly build: string;
  readonly first: Entry;
  /** The entry that it was taken after. */
  readonly last: Entry;
  readonly steps: readonly FrozenStep[];
  /** The step that Redo would bring back. */
  readonly undone: FrozenStep | undefined;
}

export function checkpointOf({ entries, timeline }: Match): Checkpoint {
  const steps = stepsOf(timeline.peek());
  const frozen = ({ previous: _, state, ...step }: Step): FrozenStep => ({
    ...step,
    state: freeze(at(steps, 0).state, state),
  });
  const undone = timeline.peek().undone?.step;
  return {
    build: BUILD,
    first: at(entries, 0),
    last: at(entries, entries.length - 1),
    steps: steps.slice(-DEPTH).map(frozen),
    undone: undone && frozen(undone),
  };
}

/**
 * The match from a checkpoint and the log from its last entry on, if the two fit. Its `entries` lacks those between the
 * first and that one, so it can be played but not exported.
 */
export function resume(rules: Rules, checkpoint: Checkpoint, [last, ...later]: readonly Entry[]): Match | undefined {
  const start = replay(rules, [checkpoint.first]);
  if (!start.ok || last?.id !== checkpoint.last.id) return undefined;
  const thawed = (previous: Step | undefined, step: FrozenStep): Step => ({
    ...step,
    state: thaw(start.value.last.state, step.state),
    previous,
  });
  const top = checkpoint.steps.reduce(thawed, undefined);
  if (!top) return undefined;
  const undone = checkpoint.undone && { step: thawed(top, checkpoint.undone), rest: undefined };
  const match = new Match(rules, Object.assign([checkpoint.first], { [last.seq]: last }), { last: top, undone });
  return match.follow(later) && match.timeline.peek().last.previous ? match : undefined;
}

export async function readCheckpoint(id: string): Promise<Checkpoint | undefined> {
  const checkpoint = (await read((db) => db.get('records', [APP, CHECKPOINT, id])))?.value as Checkpoint | undefined;
  return checkpoint?.build === BUILD ? checkpoint : undefined;
}

/** Stores a match's checkpoint, or without one erases it. It stays off the write queue, as failing costs only time. */
export async function saveCheckpoint(id: string, value: Checkpoint | undefined): Promise<void> {
  await transact(async (tx) => {
    const store = tx.objectStore('records');
    if (value) await store.put({ game: APP, kind: CHECKPOINT, id, updatedAt: Date.now(), value });
    else await store.delete([APP, CHECKPOINT, id]);
  }).catch(() => undefined);
}
