import { at } from '../../kit/lists';
import { fail, ok } from '../../kit/result';
import { SEATS } from '../battle/fighters';
import { leaders } from '../battle/stash-boxes';
import type { Context } from '../context';
import type { CommandOf } from '../events';
import { openingAsks } from '../post-battle/due';
import type { Decision, Refusal } from '../refusals';
import { isRaid, livePoints } from '../scenario';
import type { Choice } from './choices';
import { gangSheet, isDiversityDue, participants, shareOf, turfsAtStake, xpToShare } from './earnings';

export function reveal(context: Context): Decision {
  const { declared, winners } = context;
  const points = livePoints(context);
  return ok({
    type: 'reveal',
    points: [at(points, 0), at(points, 1)],
    winners: declared ? [...winners] : leaders(points),
  });
}

function objection(context: Context, choice: Choice): Refusal | undefined {
  const { fighters, choices } = context;
  if ('index' in choice && choice.index >= fighters.length) return { code: 'no-such-fighter' };
  if (choice.kind === 'turf') return turfsAtStake(context).includes(choice.name) ? undefined : { code: 'not-now' };
  if (choice.kind === 'payout' || choice.kind === 'spoils') return isRaid(context) ? { code: 'not-now' } : undefined;
  if (choice.kind === 'share') {
    const fighter = at(fighters, choice.index);
    if (!participants(context, fighter.seat).includes(fighter)) return { code: 'not-a-participant' };
    const more = choice.amount - shareOf(context, fighter);
    return more > Math.max(0, xpToShare(context, fighter.seat)) ? { code: 'no-xp-left' } : undefined;
  }
  if (choice.kind !== 'diversity' && choice.kind !== 'diversity-roll') return undefined;
  const chosen = choices.diversity[choice.seat];
  if (!isDiversityDue(context, choice.seat)) return { code: 'already-met' };
  return choice.kind === 'diversity-roll' && !chosen ? { code: 'choose-first' } : undefined;
}

export function enterChoice(context: Context, command: CommandOf<'choose'>): Decision {
  const refusal = objection(context, command.choice);
  return refusal ? fail(refusal) : ok(command);
}

/** A Diversity Incentive may be passed over, but not left half done. */
export function apply(context: Context, { sequence }: CommandOf<'apply'>): Decision {
  const { campaign, choices } = context;
  if (!campaign) return fail({ code: 'one-off' });
  const seat = SEATS.find(
    (each) =>
      choices.diversity[each]?.roll === null ||
      (xpToShare(context, each) !== 0 && participants(context, each).length > 0),
  );
  if (seat !== undefined) return fail({ code: 'diversity-unfinished', seat });
  if (turfsAtStake(context).length > 0 && choices.turf === null) return fail({ code: 'turf-missing' });
  return ok({
    type: 'apply',
    sheets: [gangSheet(context, 0), gangSheet(context, 1)],
    ...(sequence && { asks: openingAsks(context) }),
  });
}
