import { signal } from '@preact/signals';
import { connect, disconnect, inTime, silent, type Database } from './database';
import type { Row, StoredMatch, Summary } from './rows';

/** A write, and what readers are to see of it until it is on disk. `unsaved.ts` lays these over what is stored. */
export interface Write {
  /** It is run again until it succeeds, so it must be safe to repeat. */
  run(): Promise<unknown>;
  snapshot?(): StoredMatch;
  readonly marks?: ReadonlyMap<string, Partial<Summary>>;
  readonly rows?: readonly Row[];
}

const RETRY_DELAYS = [250, 500, 1000, 2000];
/** How long a screen waits for a database that has already left one request unanswered. */
const GLANCE = 500;

/** Why the oldest waiting write fails, or undefined while writes succeed. */
export const saveFailure = signal<Error | undefined>(undefined);

/** True while anything queued is not on disk yet. */
export const saving = signal(false);

const jobs: Write[] = [];
/** The writes that are not on disk yet, oldest first. */
export const unsavedWrites: readonly Write[] = jobs;

let waiting: { resolve: () => void; evenIfFailing: boolean }[] = [];

function wake(): void {
  const due = waiting.filter((waiter) => jobs.length === 0 || (waiter.evenIfFailing && saveFailure.peek()));
  waiting = waiting.filter((waiter) => !due.includes(waiter));
  for (const waiter of due) waiter.resolve();
}

async function drain(): Promise<void> {
  let failures = 0;
  saving.value = true;
  for (let job = jobs[0]; job; job = jobs[0]) {
    try {
      await job.run();
      jobs.shift();
      failures = 0;
      saveFailure.value = undefined;
    } catch (error) {
      disconnect();
      // A connection that died in the background mends on reopening, so the first failure stays quiet.
      if (failures++ === 0 && !silent) continue;
      saveFailure.value = error instanceof Error ? error : new Error(String(error));
      wake();
      await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS[failures - 2] ?? RETRY_DELAYS.at(-1)));
    }
  }
  saving.value = false;
  wake();
}

/** Adds a write to the one ordered queue. A job that is already waiting is not added twice. */
export function enqueue(job: Write): void {
  if (jobs.includes(job, 1)) return;
  if (jobs.push(job) === 1) void drain();
}

function wait(evenIfFailing: boolean): Promise<void> {
  return new Promise((resolve) => {
    waiting.push({ resolve, evenIfFailing });
    wake();
  });
}

/** Resolves once everything queued is on disk. */
export function saved(): Promise<void> {
  return wait(false);
}

/** Resolves once everything queued is on disk, or is known to be failing. */
export function writesSettled(): Promise<void> {
  return wait(true);
}

/** Reads without waiting for the queued writes. Rejects when a second connection fails too. */
export function readNow<T>(query: (db: Database) => Promise<T>, timeout?: number): Promise<T> {
  const attempt = async (): Promise<T> =>
    inTime(query(await (silent ? inTime(connect(), GLANCE) : connect())), timeout);
  return attempt().catch((error: unknown) => {
    if (silent) throw error;
    disconnect();
    return attempt();
  });
}

/** Reads after the queued writes, unless those are failing. */
export async function read<T>(query: (db: Database) => Promise<T>, timeout?: number): Promise<T> {
  if (!silent) await writesSettled();
  return readNow(query, timeout);
}
