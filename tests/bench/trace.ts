import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** Chromium's names for each kind of work. Any other event counts as whatever it is inside. */
const KINDS = {
  'Reading HTML and CSS': /^(ParseHTML|ParseAuthorStyleSheet)$/,
  Script: /^(EvaluateScript|FunctionCall|RunMicrotasks|v8\.(evaluate|compile|deserialize|produce)\w*|M(in|aj)orGC)$/,
  Style: /^UpdateLayoutTree$/,
  Layout: /^Layout$/,
  Paint: /^(PrePaint|Paint|Layerize|Commit)$/,
};
const OTHER = 'The browser’s other work';
const WAITING = 'Waiting';
export const WORK = [...Object.keys(KINDS), OTHER, WAITING];

/** Milliseconds by kind of work on the page's main thread, in the span that the page's clock marked as timed. */
export function workIn(events: TraceEvent[]) {
  const [start, end] = ['b', 'e'].map((phase) => events.findLast(({ name, ph }) => name === 'timed' && ph === phase)!);
  const totals = Object.fromEntries(WORK.map((kind) => [kind, 0]));
  const open = [{ kind: WAITING, until: Infinity }];
  totals[WAITING] = (end!.ts - start!.ts) / 1000;

  const onThread = events.filter(({ ph, pid, tid }) => ph === 'X' && pid === start!.pid && tid === start!.tid);
  for (const { name, ts, dur = 0 } of onThread.toSorted((a, b) => a.ts - b.ts || b.dur! - a.dur!)) {
    while (open.at(-1)!.until <= ts) open.pop();
    const around = open.at(-1)!.kind;
    const kind = Object.entries(KINDS).find(([, names]) => names.test(name))?.[0] ?? (open.length > 1 ? around : OTHER);
    const time = Math.max(0, Math.min(ts + dur, end!.ts) - Math.max(ts, start!.ts)) / 1000;
    totals[kind]! += time;
    totals[around]! -= time;
    open.push({ kind, until: ts + dur });
  }
  return Object.values(totals);
}

/** Where the time goes in the last thing that `measure` times, in the order of `WORK`. */
export async function traced(page: Page, measure: () => Promise<unknown>) {
  const browser = page.context().browser()!;
  const categories = [
    'blink.user_timing',
    'devtools.timeline',
    'disabled-by-default-devtools.timeline',
    'v8.execute',
    'v8',
  ];
  await browser.startTracing(page, { categories });
  await measure();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return workIn(traceEvents);
}
