import { at } from '../../../machines/kit/lists';
import { fail, ok, type Result } from '../../../machines/kit/result';
import type { Rules, GameTypes } from '../../../machines/kit/rules';
import { conflictsWith, needsItsPhase, type Scope, type ConflictRules } from '../../../machines/kit/conflicts';
import type { Author, Match } from '../../match/match';
import type { Entry } from '../../storage/rows';
import { LIMITS, type Action, type Reason, type Request } from './messages';

/** All that sharing needs of a game. */
export interface SharedGame {
  readonly rules: Rules;
  readonly conflicts: ConflictRules;
  phase(view: GameTypes['view']): string;
  refusal(refusal: GameTypes['refusal'], view: GameTypes['view']): string;
}

export function phaseOf(game: SharedGame, match: Match): string {
  return game.phase(game.rules.view(match.state)).slice(0, LIMITS.words);
}

export function lastId({ entries }: Match): string {
  return at(entries, entries.length - 1).id;
}

/** The cast is safe because every event in a log has been validated. */
function eventOf(entry: Entry): GameTypes['event'] | undefined {
  return 'event' in entry ? (entry.event as GameTypes['event']) : undefined;
}

function scopeOf({ conflicts }: SharedGame, event: GameTypes['event'] | undefined): Scope {
  return event ? conflicts.scope(event) : 'table';
}

/** Adjusts a tap for the entries that its player hadn't seen, or says why it conflicts with them. */
export function resolveConflicts(game: SharedGame, match: Match, request: Request): Result<Action, Reason> {
  const { action, seat, phase, after } = request;
  const seen = match.entries.findLastIndex(({ id }) => id === request.seen);
  if (seen < 0) return fail({ code: 'other-copy' });
  const since = match.entries.slice(seen + 1);
  const missed = since.filter(({ by }) => by !== seat);
  if (missed.length === 0 && lastId(match) === after) return ok(action);

  const scope = scopeOf(game, action.kind === 'do' ? action.command : undefined);
  const rival = missed.findLast((entry) => conflictsWith(scope, scopeOf(game, eventOf(entry))));
  const { by } = rival ?? missed.at(-1) ?? {};
  if (needsItsPhase(scope) && phase !== phaseOf(game, match)) return fail({ code: 'moved-on', by });
  if (rival || scope === 'table' || action.kind !== 'do') return fail({ code: 'overtaken', by });
  // Rebase only over the events since the player's own last entry, or since the last Undo or Redo.
  const crossed = since.slice(since.findLastIndex((entry) => entry.by === seat || !eventOf(entry)) + 1);
  const command = game.conflicts.rebase?.(
    action.command,
    crossed.flatMap((entry) => eventOf(entry) ?? []),
  );
  return ok(command ? { ...action, command } : action);
}

export function authorOf({ id, seat }: Request): Author {
  return seat === undefined ? { id } : { id, by: seat };
}

function act(game: SharedGame, match: Match, action: Action, author: Author): Reason | undefined {
  if (action.kind !== 'do') return match[action.kind](author) ? undefined : { code: 'no-step' };
  const result = match.submit(action.command, author);
  if (result.ok) return undefined;
  return { code: 'rules', words: game.refusal(result.error, game.rules.view(match.state)).slice(0, LIMITS.words) };
}

/**
 * A copy of the match with a tap in it. The host uses this to decide, and a guest to predict the answer. A tap from
 * another phone may hold anything, so one that would make the table throw is refused before it reaches a log.
 */
export function applyRequest(game: SharedGame, match: Match, request: Request): Result<Match, Reason> {
  try {
    const action = resolveConflicts(game, match, request);
    if (!action.ok) return action;
    const next = match.fork();
    const reason = act(game, next, action.value, authorOf(request));
    if (reason) return fail(reason);
    return isShowable(game, next) ? ok(next) : fail({ code: 'unreadable' });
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
