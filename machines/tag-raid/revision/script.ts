// What the players say happened: the log's steps, with every correction that stands.
import { at, update } from '../../kit/lists';
import { Figure } from '../cards';
import { correctedCards, type CardCorrection } from '../corrections';
import type { EnteredRoll } from '../dice/events';
import type { PanelEntry } from '../entries';
import type { Event, PlayEvent } from '../events';
import { filledFrom } from '../tools';
import type { Units } from '../units';
import type { Revision } from './events';

/** One step: its entries, and then its event if it is not itself an entry. */
export interface ScriptStep {
  readonly entries: readonly PanelEntry[];
  readonly event?: PlayEvent;
}

export interface Script {
  /** One for each past event. */
  readonly steps: readonly ScriptStep[];
  /** The halves that owners have kept in deaths which a correction brought about. */
  readonly splits: Readonly<Record<string, Units>>;
  /** No End of the Round before this step ends the match. */
  readonly playsOnUntil: number;
  /** The Hunting Trophy, once it has been corrected after it was won, and the step of that correction. */
  readonly trophy?: { readonly amount: number; readonly until: number };
}

function stepOf(event: Event): ScriptStep {
  switch (event.type) {
    case 'order': {
      const { position: _, report: _report, roll, ...order } = event;
      return { entries: [roll ? { type: 'roll', roll, newOrder: order.newOrder } : order] };
    }
    case 'enter':
      return { entries: [{ type: 'enter', entry: event.entry }] };
    case 'next-order':
      return { entries: [event] };
    default:
      return event.type === 'revise' ? { entries: [] } : { entries: [], event };
  }
}

/** Whether the log lets this step be changed. A forgotten entry can be put before the end of a step of the Round. */
export function isRevisable(event: Event): boolean {
  if (event.type === 'order') return event.hits.length > 0 || event.dice !== undefined;
  return event.type === 'enter' || event.type === 'next-order' || event.type === 'next';
}

function withRolls(step: ScriptStep, change: (roll: EnteredRoll) => EnteredRoll): ScriptStep {
  const entries = step.entries.map((entry) => (entry.type === 'roll' ? { ...entry, roll: change(entry.roll) } : entry));
  return { ...step, entries };
}

/** The wrong figure is the one in force: the last that a card's effect set, or else the one that the match began with. */
function withCard(steps: readonly ScriptStep[], correction: CardCorrection): ScriptStep[] {
  const { target, figures, fury } = correction;
  const start = at(steps, 0).event;
  if (start?.type !== 'start') throw new Error('A log begins with its start');
  const party = target === 'beast' ? target : at(start.tags, target).corporation;
  const sets = (event: Event | undefined): boolean =>
    event?.type === 'correct-card' &&
    event.target === target &&
    (fury ? event.fury !== undefined : Object.keys(figures).some((figure) => figure in event.figures));
  const since = Math.max(
    0,
    steps.findLastIndex(({ event }) => sets(event)),
  );
  // A blank says nothing of what an earlier roll should have used.
  const known = Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== null));
  return steps.map((step, index) => {
    const { event } = step;
    if (index === since && event?.type === 'correct-card') {
      return { ...step, event: { ...event, figures: { ...event.figures, ...figures }, ...(fury && { fury }) } };
    }
    if (index === since) {
      const { tags, beastCard } = correctedCards({ ...start, beastCard: start.beast }, correction);
      return { ...step, event: { ...start, tags: [...tags], beast: beastCard } };
    }
    const correct = (roll: EnteredRoll): EnteredRoll =>
      party in roll.figures
        ? { ...roll, figures: { ...roll.figures, [party]: { ...roll.figures[party], ...known } } }
        : roll;
    return index > since ? withRolls(step, correct) : step;
  });
}

export function revised(script: Script, change: Revision): Script {
  const { steps } = script;
  switch (change.kind) {
    case 'card': {
      const { target, figures, fury } = change;
      const each = Figure.options
        .filter((name) => name in figures)
        .map((name) => ({ target, figures: { [name]: figures[name] } }));
      return { ...script, steps: [...each, ...(fury ? [{ target, figures: {}, fury }] : [])].reduce(withCard, steps) };
    }
    case 'tool': {
      const { id, card } = change;
      const correct = (roll: EnteredRoll): EnteredRoll => {
        const used = roll.tools[id];
        return used ? { ...roll, tools: { ...roll.tools, [id]: filledFrom(card, used) } } : roll;
      };
      return { ...script, steps: steps.map((step) => withRolls(step, correct)) };
    }
    case 'trophy':
      return { ...script, trophy: { amount: change.trophy, until: steps.length } };
    case 'step':
      return { ...script, steps: update(steps, change.step, (step) => ({ ...step, entries: change.entries })) };
    case 'split':
      return { ...script, splits: { ...script.splits, [change.death]: change.units } };
    case 'play-on':
      return { ...script, playsOnUntil: steps.length };
    default:
      return script;
  }
}

/** Whether the correction at this index was cancelled before its questions were all answered. */
function isCancelled(past: readonly Event[], index: number): boolean {
  const last = past.slice(index).find((event) => event.type === 'revise' && !event.question);
  return last?.type === 'revise' && last.change.kind === 'cancel';
}

export function scriptOf(past: readonly Event[]): Script {
  return past.reduce<Script>(
    (earlier, event, index) => {
      const script = event.type === 'revise' && !isCancelled(past, index) ? revised(earlier, event.change) : earlier;
      return { ...script, steps: [...script.steps, stepOf(event)] };
    },
    { steps: [], splits: {}, playsOnUntil: 0 },
  );
}
