import * as v from 'valibot';
import { at } from '../../kit/lists';
import { fail, ok } from '../../kit/result';
import type { Context } from '../context';
import { withPendingCards } from '../corrections';
import { EnteredRoll } from '../dice/events';
import type { PanelEntry } from '../entries';
import type { Decision, Event } from '../events';
import { correctCard } from '../open-order';
import { withToolFigure } from '../tools';
import { Table, type Correction, type Question, type Revision } from './events';
import { replay } from './replay';
import { isRevisable, revised, scriptOf, type Script } from './script';

function playWith(context: Context, past: readonly Event[], script: Script, change: Revision): Decision {
  const { done, value } = replay(past, revised(script, change), change.kind === 'end').next();
  if (!done) return ok({ type: 'revise', change, question: value });
  const { corrected } = withPendingCards(context, change);
  const table = v.parse(Table, { ...value.state.context, corrected });
  return ok({ type: 'revise', change, table, was: context.position, rewritten: value.rewritten });
}

/** Plays the match again with a correction. That comes to a new table, or to the first thing that must be asked. */
export function revise(context: Context, change: Correction, past: readonly Event[]): Decision {
  if (change.kind === 'card') {
    const checked = correctCard(withPendingCards(context), { ...change, type: 'correct-card' });
    if (!checked.ok) return checked;
  }
  if (change.kind === 'trophy' && !context.beastCard) return fail({ code: 'no-beast' });
  const event = past[change.kind === 'step' ? change.step : 0];
  if (!event || (change.kind === 'step' && !isRevisable(event))) return fail({ code: 'no-such-step' });
  return playWith(context, past, scriptOf(past), change);
}

function withFigure(
  roll: EnteredRoll,
  { party, weapon, figure }: Extract<Question, { kind: 'figure' }>,
  value: number,
): EnteredRoll {
  const tool = weapon && roll.tools[weapon.id];
  if (!tool) return { ...roll, figures: { ...roll.figures, [party]: { ...roll.figures[party], [figure]: value } } };
  return { ...roll, tools: { ...roll.tools, [weapon.id]: withToolFigure(tool, figure, value) } };
}

/** Undefined if the value is no answer to the question. */
function answered(entry: PanelEntry, question: Question, value: number): PanelEntry | undefined {
  if (entry.type === 'order') return value === 0 || value === 1 ? { ...entry, newOrder: value === 1 } : undefined;
  if (entry.type !== 'roll') return undefined;
  const faces = question.kind === 'save' ? 'saves' : 'dice';
  const roll =
    question.kind === 'figure'
      ? withFigure(entry.roll, question, value)
      : 'slot' in question && { ...entry.roll, [faces]: { ...entry.roll[faces], [question.slot]: value } };
  return roll && v.is(EnteredRoll, roll) ? { ...entry, roll } : undefined;
}

function revisionFor(question: Question, value: number, { steps }: Script): Revision | undefined {
  if (question.kind === 'ending')
    return value === 0 || value === 1 ? { kind: value === 0 ? 'end' : 'play-on' } : undefined;
  if (question.kind === 'split') {
    const units = question.splits[value];
    return units && { kind: 'split', death: question.death, units };
  }
  const { step, place } = question;
  const { entries } = at(steps, step);
  const entry = answered(at(entries, place), question, value);
  return entry && { kind: 'step', step, entries: entries.with(place, entry) };
}

export function answer(context: Context, value: number | null, past: readonly Event[]): Decision {
  if (!context.pending) return fail({ code: 'not-now' });
  if (value === null) return ok({ type: 'revise', change: { kind: 'cancel' } });
  const script = scriptOf(past);
  const change = revisionFor(context.pending.question, value, script);
  return change ? playWith(context, past, script, change) : fail({ code: 'not-now' });
}
