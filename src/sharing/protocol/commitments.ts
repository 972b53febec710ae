import { canonical, sameJson } from '../../../machines/kit/json';
import type { Commit, Opening } from '../../../machines/kit/secrets';
import { Match } from '../../match/match';
import { extend, stateBefore, type Step, type Timeline } from '../../match/timeline';
import { hash } from './keys';
import type { SharedGame } from './requests';

export function commitmentTo({ salt, value }: Opening): string {
  return hash('commitment', salt, canonical(value));
}

/** Whether all that a match reveals agrees with its commitments. The steps up to `checked` are known to. */
export function keepsCommitments({ rules, conflicts }: SharedGame, match: Match, checked?: Match): boolean {
  const known = checked?.timeline.peek().last;
  let step: Step | undefined = conflicts.openings && match.timeline.peek().last;
  for (; step && step !== known; step = step.previous) {
    const openings = conflicts.openings?.(stateBefore(rules, step), step.event) ?? [];
    if (openings.some(({ commitment, opening }) => commitmentTo(opening) !== commitment)) return false;
  }
  return true;
}

/** A match that began on one phone, with commitments in place of the secrets in its log. Undefined if it keeps none. */
export function concealed({ rules, conflicts }: SharedGame, match: Match, commit: Commit): Match | undefined {
  if (!conflicts.conceal) return undefined;
  let timeline: Timeline | undefined;
  const entries = match.entries.map((entry) => {
    const next = extend(rules, timeline, entry);
    if (!next.ok) throw new Error(next.error);
    timeline = next.value;
    const { last } = timeline;
    const event = 'event' in entry ? conflicts.conceal?.(stateBefore(rules, last), last.event, commit) : undefined;
    return event && !sameJson(event, last.event) ? { ...entry, event } : entry;
  });
  if (entries.every((entry, seq) => entry === match.entries[seq])) return undefined;
  const opened = Match.open(rules, entries);
  // A log that goes on to use a secret has revealed it already.
  return opened.ok ? opened.value : undefined;
}
