// Plays a corrected script from the start, beside the log as it was played.
import { initialTransition, transition } from 'xstate';
import { sameJson } from '../../kit/json';
import { at } from '../../kit/lists';
import { seatsOf } from '../adjustments';
import { diedIn, isBeastInPlay, type Context } from '../context';
import { splits } from '../death';
import { endReasons } from '../ending';
import type { PanelEntry } from '../entries';
import type { Decision, Event, PlayEvent } from '../events';
import { machine, type State } from '../machine';
import { correctCard, enter, joinOrder, reorder } from '../open-order';
import { plus } from '../units';
import { decideAgain, questionOn } from './entry';
import type { Question } from './events';
import type { Script } from './script';

/** Work that yields at its first question. It is never resumed: the answer goes into the script, which is played afresh. */
type Asking<T = void> = Generator<Question, T, void>;

function closesOrder(event: PlayEvent): boolean {
  if (event.type === 'order') return event.newOrder === true;
  return event.type === 'enter' ? !event.within : ['next', 'next-order', 'extra-event'].includes(event.type);
}

function eventOf(decision: Decision<PlayEvent>): PlayEvent | undefined {
  return decision.ok ? decision.value : undefined;
}

/** One step of the log, played again. */
class Retake {
  /** The events that it comes to now. */
  readonly events: PlayEvent[] = [];

  constructor(
    public state: State,
    private readonly script: Script,
    private readonly step: number,
    private readonly logged: Event,
    /** The match as it stood when the step was taken. */
    private readonly then: Context,
  ) {}

  *play(ends: boolean): Asking {
    const { entries, event } = at(this.script.steps, this.step);
    for (const [place, entry] of entries.entries()) yield* this.playEntry(entry, place);
    if (!event) return;
    if (closesOrder(event)) yield* this.settleSplits();
    this.take(event.type === 'next' ? yield* this.next(ends) : this.again(event));
  }

  private take(event: PlayEvent | undefined): void {
    if (!event || !this.state.can(event)) return;
    this.events.push(event);
    [this.state] = transition(machine, this.state, event);
  }

  private *playEntry(entry: PanelEntry, place: number): Asking {
    if (this.state.context.order && this.beganOrder(entry)) {
      yield* this.settleSplits();
      this.take({ type: 'next-order' });
    }
    this.setTrophy();
    const question = questionOn(this.state, entry, this.then, this.step, place);
    if (question) yield question;
    const [{ state }, event] = [this, decideAgain(this.state, entry, this.then)];
    // Whether a dead TAG can deposit or lose Units depends on the half that it keeps.
    const needsHalf = entry.type === 'enter' && seatsOf(entry.entry).some((seat) => diedIn(state.context.order, seat));
    if (event ? closesOrder(event) : needsHalf) yield* this.settleSplits();
    this.take(this.state === state ? event : decideAgain(this.state, entry, this.then));
  }

  /** A Move that closed an Order began the next one, whatever has become of the death that showed it. */
  private beganOrder(entry: PanelEntry): boolean {
    const { logged, then, state } = this;
    if (logged.type !== 'enter' || entry.type !== 'enter' || !then.order || logged.within) return false;
    const { kind } = logged.entry;
    const isMove =
      kind === entry.entry.kind && (kind === 'pick-up' || kind === 'draw') && logged.entry.seat === then.active;
    const now = decideAgain(state, entry, then);
    return isMove && !(now && closesOrder(now));
  }

  private setTrophy(): void {
    const [{ trophy }, { context }] = [this.script, this.state];
    const { beast } = context.position;
    if (!trophy || this.step >= trophy.until || !beast?.wounds || beast.trophy === trophy.amount) return;
    this.take(
      eventOf(enter(context, { type: 'enter', entry: { kind: 'correct-beast', figures: { trophy: trophy.amount } } })),
    );
  }

  /** Gives each TAG that died in the open Order its half. A death that its owner never saw like this needs their choice. */
  private *settleSplits(): Asking {
    const { order, round, active } = this.state.context;
    for (const { seat, kept, lost } of order?.report.deaths ?? []) {
      const held = plus(kept, lost);
      const death = `${this.step} ${seat} ${held.teseum} ${held.bezoar}`;
      const seen = this.then.order?.report.deaths.find((old) => {
        const { teseum, bezoar } = plus(old.kept, old.lost);
        return old.seat === seat && teseum === held.teseum && bezoar === held.bezoar;
      });
      const units = this.script.splits[death] ?? seen?.kept;
      if (!units && splits(held).length > 1) yield { kind: 'split', round, active, death, seat, splits: splits(held) };
      if (!units || units.teseum === kept.teseum) continue;
      this.take(eventOf(joinOrder(this.state.context, { type: 'order', hits: [], keeps: [{ seat, units }] })));
    }
  }

  /** The Round goes through the steps that it went through then, unless the players end the match here. */
  private *next(ends: boolean): Asking<PlayEvent> {
    const { context } = this.state;
    const isOver = this.state.matches({ playing: { round: 'endOfRound' } }) && endReasons(context).length > 0;
    const playsOn = isOver && this.step < this.script.playsOnUntil;
    if (isOver && !playsOn && !ends) yield { kind: 'ending', round: context.round, active: null };
    const beastActs = isBeastInPlay(this.then);
    return { type: 'next', ...(playsOn && { playsOn }), ...(beastActs !== isBeastInPlay(context) && { beastActs }) };
  }

  /** Any other event as it is now, or undefined if it can no longer happen. */
  private again(event: PlayEvent): PlayEvent | undefined {
    const { context } = this.state;
    if (event.type === 'timeline') return eventOf(reorder(context, { type: 'timeline', timeline: event.timeline }));
    if (event.type === 'correct-card') return eventOf(correctCard(context, event));
    if (event.type !== 'arrive' && event.type !== 'placed') return event;
    const isDead = ({ order, respawning }: Context): boolean =>
      respawning.includes(event.seat) || diedIn(order, event.seat);
    return isDead(this.then) && !isDead(context) ? undefined : event;
  }
}

/** The log has a roll's cards already, so an event that stands in its place needn't copy them. */
function withoutRoll(event: PlayEvent): PlayEvent {
  if (event.type !== 'order') return event;
  const { roll: _, ...order } = event;
  return order;
}

interface Replayed {
  readonly state: State;
  /** By step, where they differ from the log's. */
  readonly rewritten: Record<string, PlayEvent[]>;
}

/** With `ends`, it stops at the first End of the Round that would have ended the match. */
export function* replay(past: readonly Event[], script: Script, ends: boolean): Asking<Replayed> {
  const rewritten: Replayed['rewritten'] = {};
  let [state] = initialTransition(machine);
  let asPlayed = state;
  for (const [step, logged] of past.entries()) {
    const retake = new Retake(state, script, step, logged, asPlayed.context);
    if (!state.matches('result')) yield* retake.play(ends);
    ({ state } = retake);
    [asPlayed] = transition(machine, asPlayed, logged);
    const events = retake.events.map(withoutRoll);
    if (logged.type !== 'revise' && !sameJson(events, [withoutRoll(logged)])) rewritten[step] = events;
  }
  return { state, rewritten };
}
