import { at } from '../../kit/lists';
import { seatOf } from '../teams';
import type { Action } from '../turn/actions';
import type { CardNote, Deed } from './card';
import type { Performed } from './perform';
import { counterOf, tokenOf, type Line, type Side } from './side';

/** A line of one of these kinds that comes to no Action, such as a Heal of 0, has done nothing. */
const NEEDS_AMOUNT: readonly Line['kind'][] = ['damage', 'heal', 'power', 'transfer', 'give', 'take'];

/** What the cards of one Turn did and why, gathered as they are played. */
export class Account {
  readonly notes: CardNote[] = [];
  /** The places that gained Ancient Knowledge. */
  readonly knowledge: number[] = [];
  /** Whether both cards leave the game. */
  removed = false;
  /** Each deed is kept with its first Action, because an Attack's value is known only after the markers move. */
  private readonly items: { seat: number; deed: Deed; action?: Action | undefined }[] = [];

  note(added: CardNote): void {
    if (!this.notes.some(({ kind, place }) => kind === added.kind && place === added.place)) this.notes.push(added);
  }

  addScheme(place: number, piece: string): void {
    this.items.push({ seat: seatOf(place), deed: { kind: 'unleash', targets: [], piece } });
  }

  addLine(side: Side, line: Line, { actions, stopped, notes = [] }: Performed): void {
    const { place, board } = side;
    const { kind } = line;
    const [counter, token] = [board.counters[counterOf(side, line.counter)], board.tokens[tokenOf(side, line.token)]];
    if (line.success) this.note({ kind: 'success', place });
    if ((line.counter && !counter) || (line.token && !token)) this.note({ kind: 'no-counter', place });
    for (const note of notes) this.note(note);
    if (kind === 'knowledge') this.knowledge.push(place);
    this.removed ||= kind === 'remove';

    const [action] = actions;
    if (kind === 'unleash' || (!action && !stopped && NEEDS_AMOUNT.includes(kind))) return;
    const piece = action && ('counter' in action ? counter : 'token' in action ? token : undefined)?.name;
    const deed = {
      kind,
      targets: actions.map(({ target }) => target),
      ...(piece && { piece }),
      ...(stopped && { stopped }),
    };
    this.items.push({ seat: seatOf(place), deed, action });
  }

  /** By seat, in the order that they happened. */
  deeds(values: ReadonlyMap<Action, number>): Deed[][] {
    const bySeat: Deed[][] = [[], []];
    for (const { seat, deed, action } of this.items) {
      const amount = action && ('amount' in action ? action.amount : values.get(action));
      at(bySeat, seat).push(amount === undefined ? deed : { ...deed, amount });
    }
    return bySeat;
  }
}
