import { ok, type Result } from '../../machines/kit/result';
import type { Rules } from '../../machines/kit/rules';
import { logChanged } from '../storage/changes';
import { formSlot } from '../storage/forms';
import { appendLog, readLog } from '../storage/logs';
import { enqueue } from '../storage/queue';
import type { Entry, Summary } from '../storage/rows';
import { checkpointOf, readCheckpoint, resume, saveCheckpoint } from './checkpoint';
import { LiveMatch } from './live-match';
import { Match } from './match';
import { openMatch, SHARING, type OpenFailure } from './matches';
import { settlementOf, summaryOf } from './summary';

/** How many entries are read and replayed at a time. A tap may have to wait for one batch. */
const BATCH = 25;
/** In milliseconds, the wait before a failed read is tried again. */
const RETRY = 500;

/** A long match that can be played from its checkpoint while its log is replayed. */
export interface HeadStart {
  readonly match: Match;
  /** Replays the log, and gives the match that it comes to, with the taps that were made meanwhile. */
  whole(): Promise<Result<LiveMatch, OpenFailure>>;
}

export function keepCheckpoint({ match, id }: LiveMatch): Promise<void> {
  const isOpen = match.rules.standing(match.state).status === 'unfinished';
  return saveCheckpoint(id.peek(), isOpen ? checkpointOf(match) : undefined);
}

/** Goes on asking while storage fails, as the table and its unsaved taps have to stay until the log can be read. */
async function readBatch(id: string, from: number, count: number): Promise<readonly Entry[]> {
  for (;;) {
    try {
      return (await readLog(id, from, count))?.entries ?? [];
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

async function replayInBatches(rules: Rules, { id, head }: Summary): Promise<Match | undefined> {
  let match: Match | undefined;
  for (let from = 0; from < head; from += BATCH) {
    const entries = await readBatch(id, from, Math.min(BATCH, head - from));
    const opened = match ? ok(match) : Match.open(rules, entries.slice(0, 1));
    if (!opened.ok || !opened.value.follow(entries.slice(match ? 0 : 1))) return undefined;
    match = opened.value;
  }
  return match?.entries.length === head ? match : undefined;
}

/** Saves each tap at once, as a whole match does. What only that can do, such as making a copy, waits for it. */
function saveTaps(match: Match, stored: Summary): void {
  const { id, sample, head, minutes = 0 } = stored;
  const earlier = minutes - (summaryOf(match, id, sample).minutes ?? 0);
  async function write(): Promise<void> {
    const summary = summaryOf(match, id, sample);
    const tail = {
      summary: { ...summary, minutes: earlier + (summary.minutes ?? 0) },
      entries: match.entries.slice(head - 1),
    };
    await appendLog(tail, settlementOf(match));
    logChanged();
  }
  match.onEntry = () => enqueue(write);
}

/** Undefined where there is no checkpoint that fits, and for a shared match, whose guests need all of its log. */
export async function headStart(id: string, rules: Rules): Promise<HeadStart | undefined> {
  const checkpoint = await readCheckpoint(id);
  const stored = checkpoint && (await readLog(id, checkpoint.last.seq));
  const match = stored && resume(rules, checkpoint, stored.entries);
  if (!match || match.entries.length !== stored.summary.head) return undefined;
  if (formSlot(match.key, SHARING).value.peek()) return undefined;
  const { summary } = stored;
  saveTaps(match, summary);
  return {
    match,
    async whole() {
      const replayed = await replayInBatches(rules, summary);
      const taps = match.entries.slice(summary.head);
      // Opening it the usual way names what is wrong.
      if (!replayed?.follow(taps)) return openMatch(id, async () => rules);
      const live = new LiveMatch(replayed, id, summary.sample);
      if (taps.length > 0) live.save();
      return ok(live);
    },
  };
}
