import { conflictsWith, needsItsPhase, type Scope, type ConflictRules } from '../../../machines/kit/conflicts';
import { at } from '../../../machines/kit/lists';
import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules, GameTypes } from '../../../machines/kit/rules';
import type { Match } from '../../match/match';
import { stateBefore, type Step } from '../../match/timeline';
import type { Entry } from '../../storage/rows';
import { keepsCommitments } from './commitments';
import type { Reason, Request } from './messages';
import type { Permission } from './party';
import { isMove, latestSteps, tapOf, withoutSteps } from './undo';

type Event = GameTypes['event'];
type Command = GameTypes['command'];

/** All that sharing needs of a game. */
export interface SharedGame {
  readonly rules: Rules;
  readonly conflicts: ConflictRules;
}

export function phaseOf({ rules, conflicts }: SharedGame, match: Match): string {
  return conflicts.phase(rules.view(match.state));
}

export function lastId({ entries }: Match): string {
  return at(entries, entries.length - 1).id;
}

/** The cast is safe because every event in a log has been validated. */
function eventOf(entry: Entry): Event | undefined {
  return 'event' in entry ? (entry.event as Event) : undefined;
}

/** By entry, the event that it made, took back or brought back. */
function eventsMoved(entries: readonly Entry[]): (Event | undefined)[] {
  const standing: (Event | undefined)[] = [];
  const undone: (Event | undefined)[] = [];
  return entries.map((entry) => {
    if (entry.kind === 'undo') return undone[undone.push(standing.pop()) - 1];
    if (entry.kind === 'amend') standing.pop();
    return standing[standing.push(entry.kind === 'redo' ? undone.pop() : eventOf(entry)) - 1];
  });
}

/** Compares a tap with the entries that its player hadn't seen. It gives the events to rebase it over, or the conflict. */
function crossedEvents(game: SharedGame, match: Match, request: Request, scope: Scope): Result<Event[], Reason> {
  const { seat, phase, after } = request;
  const seen = match.entries.findLastIndex(({ id }) => id === request.seen);
  if (seen < 0) return fail({ code: 'other-copy' });
  const since = match.entries.slice(seen + 1);
  const missed = since.filter(({ id, by }) => by !== seat && !isMove(id));
  if (missed.length === 0 && lastId(match) === after) return ok([]);

  const moved = eventsMoved(match.entries);
  const rival = missed.findLast(({ seq }) => {
    const event = moved[seq];
    return conflictsWith(scope, event ? game.conflicts.scope(event) : 'table');
  });
  const { by } = rival ?? missed.at(-1) ?? {};
  if (needsItsPhase(scope) && phase !== phaseOf(game, match)) return fail({ code: 'moved-on', by });
  if (rival || scope === 'table') return fail({ code: 'overtaken', by });
  // Rebase only over the events since the player's own last entry, or since the last Undo or Redo.
  const crossed = since.slice(since.findLastIndex((entry) => entry.by === seat || !eventOf(entry)) + 1);
  return ok(crossed.flatMap((entry) => eventOf(entry) ?? []));
}

/** Refuses to change what another seat owns, unless that player allows it. */
function trespass(game: SharedGame, match: Match, owner: number | undefined, may: Permission): Reason | undefined {
  const isAllowed = owner === undefined || may(owner, game.rules.standing(match.state).seats.length);
  return isAllowed ? undefined : { code: 'not-yours', by: owner };
}

/** The seat that has to allow `seat` to undo or redo a step. A player's own steps need nobody's leave. */
function ownerOf({ rules, conflicts }: SharedGame, step: Step, seat: number | undefined): number | undefined {
  return step.by === seat ? undefined : conflicts.owner?.(stateBefore(rules, step), step.event);
}

function applyCommand(
  game: SharedGame,
  match: Match,
  request: Request,
  { command: asked, isSeparate }: { command: Command; isSeparate?: boolean | undefined },
  may: Permission,
): Result<Match, Reason> {
  const reason = trespass(game, match, game.conflicts.owner?.(match.state, asked), may);
  if (reason) return fail(reason);
  const crossed = crossedEvents(game, match, request, game.conflicts.scope(asked));
  if (!crossed.ok) return crossed;
  const command = (crossed.value.length > 0 && game.conflicts.rebase?.(asked, crossed.value)) || asked;
  const next = match.fork();
  const result = next.submit(command, { id: request.id, by: request.seat, isSeparate });
  if (!result.ok) return fail({ code: 'rules', refusal: result.error });
  return keepsCommitments(game, next, match) ? ok(next) : fail({ code: 'wrong-secret' });
}

/** The tap names its step, so it takes back the same one whatever has been entered since. */
function applyUndo(game: SharedGame, match: Match, request: Request, may: Permission): Result<Match, Reason> {
  const { id, seat, action, after } = request;
  const taps = (action.kind === 'undo' && action.entries) || [after];
  const targets = latestSteps(match).filter((step) => taps.includes(tapOf(step.id)));
  if (targets.length === 0) return fail({ code: 'no-step' });
  const reason = targets.flatMap((step) => trespass(game, match, ownerOf(game, step, seat), may) ?? []).at(0);
  return reason ? fail(reason) : withoutSteps(game, match, targets, { id, by: seat });
}

function applyRedo(game: SharedGame, match: Match, request: Request, may: Permission): Result<Match, Reason> {
  const step = match.timeline.peek().undone?.step;
  const crossed = crossedEvents(game, match, request, 'table');
  if (!crossed.ok) return crossed;
  const reason = step && trespass(game, match, ownerOf(game, step, request.seat), may);
  const next = match.fork();
  return !reason && next.redo({ id: request.id, by: request.seat }) ? ok(next) : fail(reason ?? { code: 'no-step' });
}

/** A copy of the match with a tap in it. The host uses this to decide, and a guest to predict the answer. */
export function applyTap(game: SharedGame, match: Match, request: Request, may: Permission): Result<Match, Reason> {
  const { action } = request;
  if (action.kind === 'do') return applyCommand(game, match, request, action, may);
  return (action.kind === 'undo' ? applyUndo : applyRedo)(game, match, request, may);
}

/** The same for a tap that was sent or stored, which may hold anything. One that would make the table throw is refused. */
export function applyRequest(game: SharedGame, match: Match, request: Request, may: Permission): Result<Match, Reason> {
  try {
    const next = applyTap(game, match, request, may);
    return !next.ok || isShowable(game, next.value) ? next : fail({ code: 'unreadable' });
  } catch {
    return fail({ code: 'unreadable' });
  }
}

export function isShowable(game: SharedGame, match: Match): boolean {
  try {
    game.rules.standing(match.state);
    phaseOf(game, match);
    return true;
  } catch {
    return false;
  }
}
