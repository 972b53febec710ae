// Changes a card of an earlier Turn by playing the Fight again from there, with all else as the players entered it.
import { chart } from '../../kit/chart';
import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Play } from '../cards/card';
import type { Answers } from '../cards/card-turn';
import { hasTurnsLeft, type Clock } from '../clock';
import type { Refusal } from '../decide';
import { Event, type Command, type Revise, type Revision } from '../events';
import { facesOnOffer } from '../fighters/fighter';
import { machine, type State } from '../machine';
import { seatOf } from '../teams';
import type { Rulings } from '../turn/hp-loss';

/** A Turn that, played again, needs something that nobody has said. `tracks` is those on offer, if one is owed. */
export interface Unreplayed {
  readonly code: 'unreplayed';
  readonly step: number;
  readonly at: Clock;
  readonly cause: Refusal;
  readonly tracks: readonly number[];
  /** What has been said for that Turn so far. */
  readonly answers: Answers;
}

/** The game's `decide`. It is passed in because it imports this file. */
type Decide = (state: State, command: Command) => Result<Event, Refusal>;

type TurnEvent = Extract<Event, { type: 'turn' }>;

/** The cards of the Turn at `step`, with the latest change to each. There are none if it was entered by hand. */
export function playsAt(past: readonly Event[], step: number, added?: Revision): Play[] {
  const turn = past[step];
  const revisions = [...past.filter((event) => event.type === 'revise'), ...(added ? [added] : [])];
  const changed = revisions.filter((each) => each.step === step).map(({ play }) => play);
  const played = turn?.type === 'turn' ? (turn.cards?.plays ?? []) : [];
  return played.map((play, seat) => changed.findLast(({ place }) => seatOf(place) === seat) ?? play);
}

class Replay {
  private readonly fight = chart(machine, Event);
  state = this.fight.initial;

  constructor(
    private readonly decide: Decide,
    private readonly past: readonly Event[],
    private readonly revisions: readonly Revision[],
  ) {}

  apply(event: Event): void {
    this.state = this.fight.apply(this.state, event) ?? this.state;
  }

  /** Decides a command afresh. One that no longer makes sense, such as a track that isn't due, is left out. */
  attempt(command: Command): Refusal | undefined {
    const decided = this.decide(this.state, command);
    if (!decided.ok) return decided.error;
    this.apply(decided.value);
    return undefined;
  }

  step(event: Event, step: number): Unreplayed | undefined {
    const { clock } = this.state.context;
    // A Round had the Turns that were really played in it, whichever cards left the game.
    const length = event.type === 'turn' ? clock.turn : clock.turn - 1;
    const endsRound = event.type === 'next-round' || event.type === 'instant';
    if (event.type === 'turn' ? !hasTurnsLeft(clock) : endsRound && hasTurnsLeft(clock)) {
      this.attempt({ type: 'clock', hand: 'turns', value: length });
    }
    if (event.type === 'turn') return this.turn(event, step);
    if (event.type === 'next-round') this.apply(event);
    else if (event.type !== 'revise') this.attempt(event);
    return undefined;
  }

  private turn(event: TurnEvent, step: number): Unreplayed | undefined {
    const said = this.revisions.map(({ answers }) => answers[step]);
    const { track, ...answers }: Revision['answers'][string] = Object.assign({}, event.cards?.answers, ...said);
    const { boards, fighters } = this.state.context;
    const offers = fighters.map((fighter, place) => facesOnOffer(at(boards, place), fighter));
    const place = offers.findIndex(({ length }) => length > 0);
    if (place >= 0 && track !== undefined) this.attempt({ type: 'track', place, face: track });
    // Failing that, a track that is due sooner than it was is the one that the player chose next.
    for (const chosen of this.past) if (chosen.type === 'track') this.attempt(chosen);

    for (const play of playsAt(this.past, step, this.revisions.at(-1)))
      this.attempt({ type: 'pick', seat: seatOf(play.place), play });
    const cause = this.attempt({ type: 'advance', ...answers });
    return (
      cause && { code: 'unreplayed', step, at: this.state.context.clock, cause, answers, tracks: offers[place] ?? [] }
    );
  }
}

/** The event that makes a change. `rulings` is the Fight's as they are now, which hold for the Turns played again. */
export function revise(
  decide: Decide,
  past: readonly Event[],
  command: Revision,
  rulings: Rulings,
): Result<Revise, Refusal> {
  const turn = past[command.step];
  if (turn?.type !== 'turn' || !turn.cards) return fail({ code: 'not-now' });
  const earlier = past.filter((event) => event.type === 'revise');
  const from = Math.min(command.step, ...earlier.map(({ step }) => step));
  const replay = new Replay(decide, past, [...earlier, command]);
  for (const event of past.slice(0, from)) replay.apply(event);
  const { id, name } = at(replay.state.context.boards, command.play.place);
  if (command.play.card.fighter !== id) return fail({ code: 'not-their-card', name });
  replay.attempt({ type: 'ruling', rulings: { ...rulings, ...replay.state.context.rulings } });

  let changedAt: Clock | undefined;
  for (const [step, event] of past.entries()) {
    if (step < from || !replay.state.matches('round')) continue;
    if (step === command.step) changedAt = replay.state.context.clock;
    const unreplayed = replay.step(event, step);
    if (unreplayed) return fail(unreplayed);
  }
  // An earlier change may have ended the Fight before this Turn.
  if (!changedAt) return fail({ code: 'not-now' });
  const { fighters, clock, decks, lastTurn, treesDue } = replay.state.context;
  const was = at(playsAt(past, command.step), seatOf(command.play.place)).card.name;
  const table = { fighters: [...fighters], clock, decks: [...decks], lastTurn, treesDue: [...treesDue] };
  return ok({ ...command, type: 'revise', at: changedAt, was, table });
}
