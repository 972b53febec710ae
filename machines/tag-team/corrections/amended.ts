// What the players entered at an earlier step, with every change that they have made to it since.
import type { Play } from '../cards/card';
import type { Amendment, Event, Revision, Said } from '../events';
import { bySeat, seatOf } from '../teams';
import type { Action } from '../turn/actions';

export type TurnEvent = Extract<Event, { type: 'turn' }>;

export function isAmendment(event: Event): event is Extract<Event, { type: Amendment['type'] }> {
  return ['correct', 'trees', 'track', 'instant'].includes(event.type);
}

export class Amended {
  readonly revisions: readonly Revision[];

  /** `added` is a change that is being tried. */
  constructor(
    readonly past: readonly Event[],
    added?: Revision,
  ) {
    this.revisions = [...past.filter((event) => event.type === 'revise'), ...(added ? [added] : [])];
  }

  /** The step of the first Turn from `step` on, or the log's length if there is none. */
  turnFrom(step: number): number {
    const found = this.past.findIndex(({ type }, each) => each >= step && type === 'turn');
    return found < 0 ? this.past.length : found;
  }

  /** The cards of a Turn. There are none if it was entered by hand. */
  plays(step: number): Play[] {
    const turn = this.past[step];
    const changed = this.revisions.flatMap((each) => (each.step === step && each.play) || []);
    const played = turn?.type === 'turn' ? (turn.cards?.plays ?? []) : [];
    return played.map((play, seat) => changed.findLast(({ place }) => seatOf(place) === seat) ?? play);
  }

  /** The Actions that replace those entered for a Turn, if any do. */
  actions(step: number): readonly Action[] | undefined {
    return this.revisions.findLast((each) => each.step === step && each.actions)?.actions;
  }

  /** The entries that stand at a step. For a Turn or the start of a Round, they are those that were put in before it. */
  entries(step: number): readonly Amendment[] {
    const event = this.past[step];
    const changed = this.revisions.findLast(({ entries }) => entries?.[step])?.entries?.[step];
    return changed ?? (event && isAmendment(event) ? [event] : []);
  }

  /** The answers for a Turn. Whether a card had the star says nothing about the card that replaces it. */
  said(step: number): Said {
    const turn = this.past[step];
    let said: Said = (turn?.type === 'turn' && turn.cards?.answers) || {};
    for (const { step: changed, play, answers } of this.revisions) {
      if (play && changed === step && said.starred)
        said = { ...said, starred: bySeat(said.starred, seatOf(play.place), null) };
      said = { ...said, ...answers[step] };
    }
    return said;
  }
}
