import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import {
  Figure,
  Range,
  type CardCorrection,
  type EventOf,
  type Position,
  type Question,
  type Target,
  type View,
} from '../../../../machines/tag-raid';
import { count, listed } from '../../../ui/words';
import type { Line } from '../../game';
import { RANGES } from './dice';
import { FIGURES, nameOf, unitWords } from './names';
import { hitWords } from './order';

const WEAPON = { damage: 'Damage', burst: 'Burst' };

export function panelOf({ miners, beast }: View): Position {
  return { miners: [...miners], beast };
}

const PLACE = / in the (Scoring Zone|Warehouse)$/;

function panelFigures({ miners, beast }: Position, target: Target): string[] {
  if (target === 'beast')
    return [count(beast?.wounds ?? 0, 'Wound'), `${beast?.fury.length} Fury active`, `Trophy ${beast?.trophy}`];
  const { wounds, scoring, warehouse, loot, slowed, tools = [] } = at(miners, target);
  return [
    count(wounds, 'Wound'),
    `${unitWords(scoring)} in the Scoring Zone`,
    `${unitWords(warehouse)} in the Warehouse`,
    loot ? `Loot of ${unitWords(loot)}` : 'no Loot',
    slowed ? 'the Slowed State' : 'no State',
    listed(tools.map(({ name }) => name)) || 'no Tools',
  ];
}

/** Each figure that a correction has changed, as it was and as it is. */
export function changedFigures(before: Position, after: Position, target: Target): { was: string; now: string }[] {
  const old = panelFigures(before, target);
  return panelFigures(after, target)
    .map((now, index) => ({ was: at(old, index), now }))
    .filter(({ was, now }) => was !== now);
}

export function figureWords({ figures, fury }: CardCorrection): string[] {
  return [
    ...Figure.options.flatMap((name) =>
      figures[name] === undefined ? [] : `${FIGURES[name]}: ${figures[name] ?? 'blank'}.`,
    ),
    ...(fury ? [`Fury tokens: ${listed(fury.map(String)) || 'none'}.`] : []),
  ];
}

/** What a finished correction did to the panel. */
export function resultWords(view: View, { was, table, rewritten = {}, change }: EventOf<'revise'>): string[] {
  if (!was || !table) return [];
  const moved = [...was.miners.keys(), 'beast' as const].flatMap((target) => {
    const changes = changedFigures(was, table.position, target);
    // The place of a figure, such as "in the Warehouse", is named once.
    const figures = changes.map(({ now, was: old }) => `${now} (was ${old.replace(PLACE, '')})`);
    const hasDied = target !== 'beast' && table.respawning.includes(target);
    const subject = `${nameOf(view, target)}${hasDied ? ', who has died and must Respawn,' : ''}`;
    return changes.length > 0 ? `${subject} now has ${listed(figures)}.` : [];
  });
  const dropped = Object.values(rewritten).filter((events) => events.length === 0).length;
  return [
    ...(change.kind === 'end' ? [`The match ends with Round ${table.round}.`] : []),
    ...(moved.length > 0 ? moved : ['The match is worked out again, and comes to the same figures.']),
    ...(dropped > 0 ? [`The log marks ${count(dropped, 'step')} as no longer standing.`] : []),
  ];
}

export function questionWords(view: View, question: Question): string {
  const { round, active } = question;
  const when = active === null ? `In Round ${round}` : `In ${nameOf(view, active)}’s Turn of Round ${round}`;
  switch (question.kind) {
    case 'die':
      return `${when}, ${nameOf(view, question.who)} now has one more die against ${nameOf(view, question.other)}. What does it show?`;
    case 'save':
      return `${when}, ${nameOf(view, question.who)} now makes one more Saving Roll against ${nameOf(view, question.other)}. What does it show?`;
    case 'figure': {
      const { who, weapon, figure } = question;
      const name = v.is(Figure, figure)
        ? FIGURES[figure]
        : v.is(Range, figure)
          ? `MOD at ${RANGES[figure]} Range`
          : WEAPON[figure];
      return `${when}, a roll now needs ${weapon?.name ?? nameOf(view, who)}’s ${name}. What is it?`;
    }
    case 'order':
      if (question.dead === null)
        return `${when}, an Order is now open at the entry “${hitWords(view, question.hits)}”. Which Order was that in?`;
      return `${when}, ${nameOf(view, question.dead)} now dies before the entry “${hitWords(view, question.hits)}”. Which Order was that in?`;
    case 'split':
      return `${when}, ${nameOf(view, question.seat)} dies with Units that were never split. Which half is kept?`;
    case 'ending':
      return `With this correction, the match would have ended with Round ${round}. Does it end there?`;
  }
}

/** The answers to a question that isn't for a die, in the order in which the rules number them. */
export function answerWords(question: Question): string[] {
  if (question.kind === 'split') return question.splits.map((units) => unitWords(units));
  if (question.kind === 'order') return ['The same Order', 'The next Order'];
  return question.kind === 'ending' ? [`End the match with Round ${question.round}`, 'Play on'] : [];
}

const TITLES = {
  trophy: 'Hunting Trophy corrected',
  step: 'An earlier step corrected',
  split: 'A split chosen for a correction',
  end: 'A correction ends the match',
  'play-on': 'Play goes on after a correction',
  cancel: 'Correction cancelled',
};

export function revisionLine(view: View, event: EventOf<'revise'>, isOpen: boolean): Line {
  const { change, question } = event;
  const asks = question && (isOpen ? questionWords(view, question) : 'It raised a question.');
  const outcome = asks ? [asks] : resultWords(view, event);
  if (change.kind === 'card')
    return { title: `${nameOf(view, change.target)}’s card corrected`, details: [...figureWords(change), ...outcome] };
  return { title: change.kind === 'tool' ? `${change.card.name} corrected` : TITLES[change.kind], details: outcome };
}
