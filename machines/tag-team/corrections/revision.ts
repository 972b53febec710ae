// Changes an earlier step by playing the Fight again from there.
import { sameJson } from '../../kit/json';
import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Refusal } from '../decide';
import type { Event, Revise, Revision } from '../events';
import { seatOf } from '../teams';
import { isPossible } from '../turn/actions';
import { Amended, isAmendment } from './amended';
import { Replay, type Log } from './replay';

function takesEntries(event: Event | undefined): boolean {
  return event !== undefined && (event.type === 'turn' || event.type === 'next-round' || isAmendment(event));
}

function flawIn({ past, states }: Log, { step, play, actions, entries = {} }: Revision): Refusal | undefined {
  const event = past[step];
  const isTurn = event?.type === 'turn';
  const steps = [step, ...Object.keys(entries).map(Number)];
  if (!steps.every((each) => takesEntries(past[each])) || (actions && !isTurn) || (play && !(isTurn && event.cards)))
    return { code: 'not-now' };
  const { boards } = at(states, step).context;
  if (actions?.some((action) => !isPossible(boards, action))) return { code: 'not-on-board' };
  if (!play) return undefined;
  const { id, name } = at(boards, play.place);
  return play.card.fighter === id ? undefined : { code: 'not-their-card', name };
}

/** The event that makes a change. */
export function revise(log: Log, revision: Revision): Result<Revise, Refusal> {
  const { step, play } = revision;
  const replay = flawIn(log, revision) ?? new Replay(log, revision);
  if (!(replay instanceof Replay)) return fail(replay);
  const unreplayed = replay.run();
  if (unreplayed) return fail(unreplayed);
  // An earlier change may have ended the Fight before this step.
  const changed = replay.before.get(step);
  if (!changed) return fail({ code: 'not-now' });

  const { fighters, clock, decks, lastTurn, treesDue, trees, instants, pending } = replay.state.context;
  const table = {
    fighters: [...fighters],
    clock,
    decks: [...decks],
    lastTurn,
    treesDue: [...treesDue],
    trees: trees.map((spaces) => [...spaces]),
    instants: [...instants],
    pending: [...pending],
  };
  const altered = [...replay.taken].filter(([each, events]) => {
    const event = at(log.past, each);
    return event.type !== 'revise' && !sameJson(events, [event]);
  });
  const was = play && at(new Amended(log.past).plays(step), seatOf(play.place)).card.name;
  const rewritten = Object.fromEntries(altered);
  return ok({ ...revision, type: 'revise', at: changed.clock, ...(was && { was }), table, rewritten });
}
