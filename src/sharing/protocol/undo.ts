// On several phones, Undo takes back a player's own step although others have followed it. The log gets only ordinary
// entries: the later steps are undone too, and then decided again without it.
import { conflictsWith } from '../../../machines/kit/conflicts';
import { fail, ok, type Result } from '../../../machines/kit/result';
import type { GameTypes } from '../../../machines/kit/rules';
import type { Match } from '../../match/match';
import { stateBefore, type Step } from '../../match/timeline';
import { newId } from '../../storage/rows';
import { LIMITS, type Reason } from './messages';
import type { SharedGame } from './requests';

/** Joins a tap's id to a suffix, in the id of an entry that only moves that tap or makes way for it. */
const MOVED = '~';

/** How many later steps are cheap enough to decide again whenever the table changes. */
const FEW = 4;

export function isMove(id: string): boolean {
  return id.includes(MOVED);
}

export function tapOf(id: string): string {
  return id.split(MOVED, 1).join();
}

/** The steps that Undo can reach, latest first. */
export function latestSteps(match: Match): Step[] {
  const steps: Step[] = [];
  for (let step = match.timeline.peek().last; step.previous && steps.length < LIMITS.undo; step = step.previous) {
    steps.push(step);
  }
  return steps;
}

/** The ids of the taps that made a step. A run of taps is one step here, but may be several on the host. */
export function tapsOf({ entries }: Match, step: Step): string[] {
  const last = entries.findLastIndex(({ id }) => id === tapOf(step.id));
  const first = entries.findLastIndex(({ kind }, seq) => seq <= last && kind === 'do');
  return entries.slice(first, last + 1).map(({ id }) => tapOf(id));
}

function commandOf({ conflicts }: SharedGame, { event }: Step): GameTypes['command'] | undefined {
  return conflicts.commandOf ? conflicts.commandOf(event) : event;
}

function phaseIn({ rules, conflicts }: SharedGame, state: GameTypes['state']): string {
  return conflicts.phase(rules.view(state));
}

function enterAgain(game: SharedGame, match: Match, step: Step, suffix: string): boolean {
  const command = commandOf(game, step);
  const author = { id: tapOf(step.id) + MOVED + suffix, by: step.by, isSeparate: true };
  const result = command && match.submit(command, author);
  return result?.ok === true && result.value.type === step.event.type;
}

function dependsOn({ rules, conflicts }: SharedGame, { event }: Step, earlier: readonly Step[]): boolean {
  return earlier.some(
    (step) =>
      conflictsWith(conflicts.scope(event), conflicts.scope(step.event)) ||
      conflicts.dependsOn?.(event, step.event, stateBefore(rules, step)),
  );
}

/** A seat's last step, unless a later one depends on it. Under many later steps it looks only for the plain signs of that. */
export function ownLastStep(game: SharedGame, match: Match, seat: number): Step | undefined {
  const steps = latestSteps(match);
  const index = steps.findIndex(({ by }) => by === seat);
  const own = steps[index];
  if (!own?.previous || index === 0) return own;
  if (index <= FEW) return withoutSteps(game, match, [own], { id: newId(), by: seat }).ok ? own : undefined;
  const isTied = steps.slice(0, index).some((step) => dependsOn(game, step, [own]) || !commandOf(game, step));
  return isTied || phaseIn(game, own.state) !== phaseIn(game, own.previous.state) ? undefined : own;
}

/** A copy of the match without the `targets`, which are among its latest steps. One of its new entries has the author's id. */
export function withoutSteps(
  game: SharedGame,
  match: Match,
  targets: readonly Step[],
  { id, by }: { id: string; by: number | undefined },
): Result<Match, Reason> {
  const latest = latestSteps(match);
  const steps = latest.slice(0, latest.findLastIndex((step) => targets.includes(step)) + 1).toReversed();
  const later = steps.filter((step) => !targets.includes(step));
  const dependent = later.find((step) => dependsOn(game, step, targets));
  if (dependent) return fail({ code: 'depended-on', by: dependent.by });

  const next = match.fork();
  for (const index of steps.keys()) next.undo({ id: index === steps.length - 1 ? id : id + MOVED + index, by });
  for (const step of later) {
    const isAlike = enterAgain(game, next, step, id) && phaseIn(game, next.state) === phaseIn(game, step.state);
    if (!isAlike) return fail({ code: 'depended-on', by: step.by });
  }
  // The step is entered again on top and undone there, so that Redo can bring it back.
  const [only, ...more] = targets;
  const redoable = next.fork();
  const canRedo = only && more.length === 0 && later.length > 0 && enterAgain(game, redoable, only, id);
  return ok(canRedo && redoable.undo({ id: `${id}${MOVED}top`, by }) ? redoable : next);
}
