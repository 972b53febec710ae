import { at } from '../../kit/lists';
import { seatOf } from '../teams';
import type { Action } from '../turn/actions';
import type { Landings } from '../turn/landing';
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
  /** Each deed is kept with its Actions, because what they come to is known only after the markers move. */
  private readonly items: { seat: number; deed: Deed; actions: readonly Action[] }[] = [];

  /** `side` is given for a note that may be about an icon's Scheme. */
  note(note: CardNote, side?: Side): void {
    const added = side?.icon ? { ...note, icon: true } : note;
    const isSame = ({ kind, place, icon }: CardNote): boolean =>
      kind === added.kind && place === added.place && icon === added.icon;
    if (!this.notes.some(isSame)) this.notes.push(added);
  }

  private add({ place, icon }: Side, deed: Deed, actions: readonly Action[] = []): void {
    this.items.push({ seat: seatOf(place), deed: icon ? { ...deed, iconOf: place } : deed, actions });
  }

  addScheme(side: Side, piece: string): void {
    this.add(side, { kind: 'unleash', targets: [], piece });
  }

  addLine(side: Side, line: Line, { actions, stopped, notes = [] }: Performed): void {
    const { place, board } = side;
    const { kind } = line;
    const [counter, token] = [board.counters[counterOf(side, line.counter)], board.tokens[tokenOf(side, line.token)]];
    if (line.success) this.note({ kind: 'success', place });
    if (line.test?.of === 'turned' && !line.test.not) this.note({ kind: 'turned', place });
    if ((line.counter && !counter) || (line.token && !token)) this.note({ kind: 'no-counter', place });
    for (const note of notes) this.note(note, side);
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
    this.add(side, deed, actions);
  }

  /** By seat, in the order that they happened. */
  deeds(landings: Landings): Deed[][] {
    const bySeat: Deed[][] = [[], []];
    for (const { seat, deed, actions } of this.items) {
      const landed = actions.flatMap((action) => landings.get(action) ?? []);
      const targets = landed.map(({ target }) => target);
      const amounts = landed.map(({ amount, taken }) => ({ amount, taken }));
      at(bySeat, seat).push(landed.length > 0 ? { ...deed, targets, amounts } : deed);
    }
    return bySeat;
  }
}
