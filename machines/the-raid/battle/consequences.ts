import * as v from 'valibot';
import type { Context } from '../context';
import { isWipedOut } from './end-phase';
import { bringBack, is, move, Move, Seat, tookPart, withMoves, type Combatant } from './fighters';
import { StashBox } from './stash-boxes';

/** All that follows from an entry, as its event stores it. */
export const Consequences = v.object({
  moves: v.optional(v.array(Move)),
  /** Every box, where one has lost a carrier. */
  boxes: v.optional(v.array(StashBox)),
  /** The defender turns out not to have been Wiped Out, so this isn't the extra round. */
  wipeOutLifted: v.optional(v.boolean()),
  /** The seats whose failed Bottle test is taken back, to be asked again if it is still due. */
  retested: v.optional(v.array(Seat)),
});
export type Consequences = v.InferOutput<typeof Consequences>;

/** Removes the carriers who are back on the table. If none is left, the box is back on the table too. */
function withoutCarriers(box: StashBox, returned: readonly number[]): StashBox {
  const carriers = box.carriers.filter((index) => !returned.includes(index));
  if (carriers.length === box.carriers.length) return box;
  return carriers.length > 0 ? { ...box, carriers } : { ...box, fate: 'stays', by: null, carriers };
}

function isCarrier({ boxes }: Context, { index }: Combatant): boolean {
  return boxes.some(({ carriers }) => carriers.includes(index));
}

/**
 * Works out everything else that an entry changes, so that a correction takes a cause's consequences away with it.
 * `change` and `entered` are what the entry itself says.
 */
export function consequences(
  before: Context,
  change: Partial<Context>,
  entered: readonly Move[] = [],
): Consequences & { moves: Move[] } {
  const moves: Move[] = [];
  let now = { ...before, ...change };
  function follow(more: readonly Move[]): void {
    moves.push(...more);
    now = { ...now, fighters: withMoves(now.fighters, more) };
  }
  const bringBackAll = (test: (fighter: Combatant) => boolean): void =>
    follow(now.fighters.filter(test).map(bringBack));

  follow(entered);
  // Editing a card can take Toughness to 0 or back above it. Before the battle, no enemy gets the credit.
  const blame = now.round === 0 ? { takenOutBy: null } : {};
  follow(
    now.fighters.map((each) => move(each, blame)).filter(({ index, status }) => status !== now.fighters[index]?.status),
  );

  const returned = entered.filter((each) => !is(each, 'withdrawn')).map(({ index }) => index);
  const boxes = now.boxes.map((box) => withoutCarriers(box, returned));
  const lostCarrier = boxes.some((box, index) => box !== now.boxes[index]);
  bringBackAll((each) => is(each, 'withdrawn') && isCarrier(before, each) && !isCarrier(now, each));
  bringBackAll((each) => is(each, 'fled') && before.bottled.includes(each.seat) && !now.bottled.includes(each.seat));

  const wipeOutLifted = now.extraRound && !isWipedOut(now, now.defender);
  if (wipeOutLifted) bringBackAll(({ displaced }) => displaced?.cause === 'wiped-out');

  const absent = now.fighters.filter((each) => !tookPart(each)).map(({ index }) => index);
  const miscredited = now.fighters.filter(({ takenOutBy }) => takenOutBy !== null && absent.includes(takenOutBy));
  follow(miscredited.map((each) => ({ ...move(each, { takenOutBy: null }), creditDue: true })));

  return { moves, ...(lostCarrier && { boxes }), ...(wipeOutLifted && { wipeOutLifted }) };
}
