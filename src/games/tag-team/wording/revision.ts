import { sameJson } from '../../../../machines/kit/json';
import { at } from '../../../../machines/kit/lists';
import type { Action, Change, Revise, TagTeam, View } from '../../../../machines/tag-team';
import { listed } from '../../../ui/words';
import type { LogStep } from '../../game';
import { actionWords } from './actions';
import { cardActionWords } from './card-actions';
import { amendmentWords, differences } from './corrections';

/** The Actions of `these` that `those` lacks, with each of `those` answering for one. */
function lacking(these: readonly Action[], those: readonly Action[]): Action[] {
  const left = [...those];
  return these.filter((action) => {
    const index = left.findIndex((each) => sameJson(each, action));
    return index < 0 || left.splice(index, 1).length === 0;
  });
}

/** What a change takes out of the step that it changes, and what it puts in. */
export function changedEntries({ before }: LogStep<TagTeam>, { step, actions, entries }: Change): string[] {
  const when = `Round ${before.clock.round}, Turn ${before.clock.turn}`;
  const words = (list: readonly Action[]): string => list.map((action) => actionWords(action, before)).join('; ');
  const [out, added] = actions ? [lacking(before.pending, actions), lacking(actions, before.pending)] : [[], []];
  return [
    out.length > 0 && `Taken out of ${when}: ${words(out)}.`,
    added.length > 0 && `Put into ${when}: ${words(added)}.`,
    ...(entries?.[step] ?? []).map((entry) => `Entered then: ${amendmentWords(entry, before)}.`),
  ].filter((line) => line !== false);
}

/** What applying a change would do to the table. */
export function outcomeWords(view: View, { table, play }: Revise): string[] {
  const { lastTurn, clock, fighters, trees = view.trees } = table;
  const out = view.fighters.filter(({ place }) => lastTurn?.reports[place]?.out).map(({ name }) => name);
  const wasOver = view.step !== 'fight' && view.step !== 'build';
  const regrown = view.fighters.filter(({ place }) => !sameJson(trees[place], view.trees[place]));
  const lines = [
    ...differences(view, fighters),
    ...regrown.map(({ place, name }) => {
      const given = at(trees, place).flatMap(({ actions }) => actions.map((action) => cardActionWords(action)));
      return `${name}’s Trees give: ${given.join('; ') || 'nothing'}.`;
    }),
    out.length > 0 && `The Fight ends in Round ${clock.round}, Turn ${clock.turn - 1}, with ${listed(out)} out.`,
    out.length === 0 && wasOver && view.step !== 'depleted' && 'Nobody is Knocked Out, so the Fight goes on.',
    clock.round === view.clock.round &&
      clock.nextTurns !== view.clock.nextTurns &&
      `The next Round has ${clock.nextTurns} Turns.`,
  ].filter((line) => line !== false);
  return lines.length > 0
    ? lines
    : [play ? 'No figure changes. The deck’s order is put right.' : 'No other figure changes.'];
}
