// Plays a Fight again from a changed step, with all else as the players entered it. An answer is used again only if its
// question is the same as when it was given.
import { chart } from '../../kit/chart';
import { sameJson } from '../../kit/json';
import { at } from '../../kit/lists';
import type { Result } from '../../kit/result';
import type { Play } from '../cards/card';
import type { Answers } from '../cards/card-turn';
import { hasTurnsLeft, type Clock } from '../clock';
import type { Refusal } from '../decide';
import { Event, type Command, type Listing, type PlayEvent, type Revision, type Said } from '../events';
import { facesOnOffer } from '../fighters/fighter';
import { machine, type Context, type State } from '../machine';
import { answersOwed } from '../owed';
import { seatOf } from '../teams';
import type { Rulings } from '../turn/hp-loss';
import { Amended, isAmendment, type TurnEvent } from './amended';
import { carriedOver, listedAfter } from './trees';

/** A Turn that, played again, needs something that nobody has said. */
export interface Unreplayed {
  readonly code: 'unreplayed';
  readonly step: number;
  readonly at: Clock;
  readonly cause: Refusal;
  /** The tracks on offer, if one is owed. */
  readonly tracks: readonly number[];
  /** The likeliest answer, if the Trees are owed. */
  readonly listing?: Listing;
  /** What has been said for that Turn so far. */
  readonly answers: Said;
}

/** The game's `decide`. It is passed in because it imports this file. */
type Decide = (state: State, command: Command) => Result<Event, Refusal>;

/** A Fight as it was entered. `rulings` is the Fight's as they are now, which hold for the Turns played again. */
export interface Log {
  readonly decide: Decide;
  readonly past: readonly Event[];
  /** The state that each step was taken in. */
  readonly states: readonly State[];
  readonly rulings: Rulings;
}

const fight = chart(machine, Event);

export function logOf(decide: Decide, past: readonly Event[], rulings: Rulings): Log {
  const states = [fight.initial];
  for (const [step, event] of past.entries()) states.push(fight.apply(at(states, step), event) ?? at(states, step));
  return { decide, past, states, rulings };
}

export class Replay {
  readonly amended: Amended;
  state: State;
  /** By step: the table before it, and the events that were taken for it. */
  readonly before = new Map<number, Context>();
  readonly taken = new Map<number, PlayEvent[]>();
  private readonly from: number;
  private step = 0;
  /** The steps that answered a question which is no longer the same. */
  private readonly stale = new Set<number>();

  constructor(
    private readonly log: Log,
    private readonly revision: Revision,
  ) {
    this.amended = new Amended(log.past, revision);
    const changed = this.amended.revisions.flatMap(({ step, entries = {} }) => [step, ...Object.keys(entries)]);
    const first = Math.min(...changed.map(Number));
    // A Turn's cards and Actions are entered before it, so the replay starts just after the Turn before.
    this.from = Math.max(1, log.past.slice(0, first).findLastIndex(({ type }) => type === 'turn') + 1);
    this.state = at(log.states, this.from);
    this.attempt({ type: 'ruling', rulings: { ...log.rulings, ...this.state.context.rulings } }, false);
  }

  /** Plays the steps before `until`, or returns the first question that has no answer. */
  run(until = this.log.past.length): Unreplayed | undefined {
    for (this.step = this.from; this.step < until; this.step++) {
      this.taken.set(this.step, []);
      if (!this.state.matches('round')) continue;
      this.before.set(this.step, this.state.context);
      const unreplayed = this.take(at(this.log.past, this.step));
      if (unreplayed) return unreplayed;
    }
    return undefined;
  }

  private apply(event: Event, isLogged = true): void {
    const next = fight.apply(this.state, event);
    if (next && isLogged && event.type !== 'revise') this.taken.get(this.step)?.push(event);
    this.state = next ?? this.state;
  }

  /** Decides a command afresh. One that no longer makes sense, such as a track that isn't due, is left out. */
  private attempt(command: Command, isLogged = true): void {
    const decided = this.log.decide(this.state, command);
    if (decided.ok) this.apply(decided.value, isLogged);
  }

  private take(event: Event): Unreplayed | undefined {
    const { step, amended } = this;
    if (event.type === 'revise' || this.stale.has(step)) return undefined;
    this.fitRound(event);
    for (const entry of amended.entries(step)) this.attempt(entry);
    if (isAmendment(event)) return undefined;
    if (event.type === 'turn') return this.playTurn(event) ?? this.settleTrees() ?? this.chooseTrack(step + 1);

    const turn = amended.turnFrom(step);
    const actions = amended.actions(turn);
    if (event.type === 'next-round') this.apply(event);
    else if (event.type === 'pick') this.attempt({ ...event, play: this.corrected(event.play, turn) });
    else if (actions && ['enter', 'remove', 'clear'].includes(event.type)) {
      // An Action that the change has kept stays where it was entered. New ones go in their order around it.
      const left = actions.slice(this.state.context.pending.length);
      const kept = left.findIndex((action) => event.type === 'enter' && sameJson(event.action, action));
      for (const action of left.slice(0, Math.max(0, kept))) this.attempt({ type: 'enter', action });
      if (kept >= 0) this.attempt(event);
    } else this.attempt(event);
    return undefined;
  }

  /** A Round had the Turns that were really played in it, whichever cards left the game. */
  private fitRound({ type }: Event): void {
    const { clock } = this.state.context;
    const isPlayed = type === 'turn' || type === 'pick' || type === 'enter';
    if (isPlayed ? !hasTurnsLeft(clock) : (type === 'next-round' || type === 'instant') && hasTurnsLeft(clock))
      this.attempt({ type: 'clock', hand: 'turns', value: isPlayed ? clock.turn : clock.turn - 1 });
  }

  /** The card that was really revealed, if this is one that its Turn played in error. */
  private corrected(picked: Play, turn: number): Play {
    const [event, seat] = [this.log.past[turn], seatOf(picked.place)];
    const was = event?.type === 'turn' ? event.cards?.plays[seat] : undefined;
    const is = this.amended.plays(turn)[seat];
    return is && is !== was && picked.card.id === was?.card.id ? is : picked;
  }

  private playTurn(event: TurnEvent): Unreplayed | undefined {
    const { step, amended } = this;
    this.chooseTrack(step);
    for (const action of amended.actions(step)?.slice(this.state.context.pending.length) ?? [])
      this.attempt({ type: 'enter', action });
    for (const play of amended.plays(step)) this.attempt({ type: 'pick', seat: seatOf(play.place), play }, false);

    const { track: _, trees: __, ...said } = amended.said(step);
    const play = (answers: Answers): Result<Event, Refusal> =>
      this.log.decide(this.state, { type: 'advance', ...answers });
    let [answers, decided] = [said, play(said)];
    if (!this.revision.answers[step]?.schemes && !this.asksSameSchemes(event, said.schemes ?? [], decided)) {
      answers = { ...said, schemes: [] };
      decided = play(answers);
    }
    if (decided.ok) {
      this.apply(decided.value);
      return undefined;
    }
    const { boards, fighters, clock } = this.state.context;
    const cause = decided.error;
    const tracks =
      cause.code === 'track-needed' ? facesOnOffer(at(boards, cause.place), at(fighters, cause.place)) : [];
    return { code: 'unreplayed', step, at: clock, cause, answers, tracks };
  }

  /** Whether a Turn still reveals as many Schemes as were named, with none on offer that wasn't then. */
  private asksSameSchemes(event: TurnEvent, named: readonly string[], decided: Result<Event, Refusal>): boolean {
    if (!decided.ok) return decided.error.code !== 'scheme-needed';
    if (decided.value.type !== 'turn') return true;
    const { fighters, cards } = decided.value;
    const revealed = cards?.answers?.schemes ?? [];
    const rewritten = this.log.past.findLast((each) => each.type === 'revise')?.rewritten?.[this.step];
    const then = rewritten?.find((each) => each.type === 'turn') ?? event;
    const copies = (id: string, schemes: readonly string[] = []): number =>
      schemes.filter((each) => each === id).length;
    const isStillGone = then.fighters.every(({ schemes = [] }, place) =>
      schemes.every((id) => copies(id, schemes) <= copies(id, at(fighters, place).schemes)),
    );
    return revealed.length === 0 || (revealed.length === named.length && isStillGone);
  }

  /** Answers for each Ancient Knowledge that the Turn has just given, unless the steps that follow it still do. */
  private settleTrees(): Unreplayed | undefined {
    const { step, amended } = this;
    const given = listedAfter(this.log, amended, step);
    const { trees: said } = amended.said(step);
    const { treesDue } = this.state.context;
    const listOf = (place: number): Listing['spaces'] => [...at(this.state.context.trees, place)];
    const fits = (listing: Listing | undefined, place = -1): listing is Listing =>
      place >= 0 &&
      sameJson(
        listing?.from,
        listOf(place).map(({ id }) => id),
      );

    const isUnchanged = given.length === treesDue.length && fits(given[0]?.listing, treesDue[0]);
    if (isUnchanged && said?.length !== 0 && !fits(said?.[0], treesDue[0])) return undefined;
    for (const answer of given) this.stale.add(answer.step);
    if (!this.state.matches('round')) return undefined;

    for (const [index, place] of treesDue.entries()) {
      const listing = said?.[index];
      if (fits(listing, place)) this.attempt({ type: 'trees', place, spaces: listing.spaces, power: listing.power });
      else {
        const earlier = said?.[index] ?? given[index]?.listing;
        return {
          code: 'unreplayed',
          step,
          at: this.before.get(step)?.clock ?? this.state.context.clock,
          cause: { code: 'trees-needed', place },
          tracks: [],
          listing: carriedOver(earlier, listOf(place)),
          answers: { trees: said?.slice(0, index) ?? [] },
        };
      }
    }
    return undefined;
  }

  /**
   * Puts a track in play if one is due: the one named for the next Turn from `step` on, or else the one that the player
   * chose next. If that choice is a step before that Turn, it is left to its own step.
   */
  private chooseTrack(step: number): undefined {
    const { amended } = this;
    const { boards, fighters } = this.state.context;
    const turn = amended.turnFrom(step);
    for (const { code, place } of answersOwed(this.state.context)) {
      if (code !== 'track-needed') continue;
      const offers = facesOnOffer(at(boards, place), at(fighters, place));
      const chosen = this.log.past.flatMap((_, each) =>
        amended
          .entries(each)
          .flatMap((entry) => (entry.type === 'track' && entry.place === place ? { each, face: entry.face } : [])),
      );
      const named = amended.said(turn).track;
      const choices = [...(named === undefined ? [] : [{ each: -1, face: named }]), ...chosen];
      const next = choices.find(({ face }) => offers.includes(face));
      if (next && !(next.each >= step && next.each < turn)) this.attempt({ type: 'track', place, face: next.face });
    }
  }
}
