import * as v from 'valibot';
import { rewardsIn } from '../rewards/sheet';
import { amountIn, difference, priceOf, summed, withChanges, type Change } from './changes';
import { Mark } from './fighter';
import { battleIn, type Battle, type Gang } from './gang';
import { withLedger } from './marks';

/** What a sequence couldn't do to the gang, or what Undo couldn't take back. Marks and prices never fail. */
export function outstanding({ sheet, after = [] }: Pick<Battle, 'sheet' | 'after'>): Change[] {
  return difference(sheet.after ?? [], after).filter(({ field }) => field !== 'prices' && !v.is(Mark, field));
}

/** A sequence's total for a price is the price itself, so that two battles which name the same one don't double it. */
function repricing(gang: Gang, { sheet, after = [] }: Battle, due: readonly Change[]): Change[] {
  return difference(due, sheet.after ?? [])
    .filter(({ field }) => field === 'prices')
    .map((change) => {
      const price = amountIn(due, change);
      return { ...change, by: price > 0 ? price - (priceOf(gang, change.name ?? '') ?? 0) : -amountIn(after, change) };
    });
}

/** The gang in line with what the Post-Battle Sequence of the match `key` has done so far. */
export function withSequence(before: Gang, key: string, due: Change[] = []): Gang {
  const old = battleIn(before, key);
  if (!old || difference(due, old.sheet.after ?? []).length === 0) return before;
  const sheet = { ...rewardsIn(old.sheet), ...(due.length > 0 && { after: due }) };
  const { after: paid = [], ...rest } = old;
  const { gang, made } = withChanges(before, [...outstanding({ sheet, after: paid }), ...repricing(before, old, due)]);
  const after = summed([...paid, ...made]);
  const battle = { ...rest, sheet, ...(after.length > 0 && { after }) };
  return withLedger(
    gang,
    gang.battles.map((each) => (each === old ? battle : each)),
  );
}
