import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import { SEATS } from '../battle/fighters';
import { leaders } from '../battle/stash-boxes';
import { manifest } from '../before/decide';
import type { Context } from '../context';
import type { CommandOf, EventOf } from '../events';
import { openingAsks } from '../post-battle/due';
import type { Decision, Refusal } from '../refusals';
import { isRaid, livePoints } from '../scenario';
import { isSealed } from '../secrets';
import type { Choice } from './choices';
import { gangSheet, isDiversityDue, participants, shareOf, turfsAtStake, xpToShare } from './earnings';

/** Only now can the rules see a manifest that was on the defender's phone alone, so they check it against the Stash. */
function opening(
  context: Context,
  { contents, salt }: CommandOf<'reveal'>,
): Result<Pick<EventOf<'reveal'>, 'contents' | 'salt'>, Refusal> {
  if (!isSealed(context.manifest)) return ok({});
  if (!contents || salt === undefined) return fail({ code: 'manifest-elsewhere' });
  const written = manifest(context, { type: 'manifest', contents });
  return written.ok ? ok({ contents, salt }) : written;
}

export function reveal(context: Context, command: CommandOf<'reveal'>): Decision {
  const { declared, winners } = context;
  const opened = opening(context, command);
  if (!opened.ok) return opened;
  const points = livePoints(context);
  return ok({
    type: 'reveal',
    points: [at(points, 0), at(points, 1)],
    winners: declared ? [...winners] : leaders(points),
    ...opened.value,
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
  const turfs = turfsAtStake(context);
  if (turfs.length > 0 && !turfs.includes(choices.turf ?? '')) return fail({ code: 'turf-missing' });
  return ok({
    type: 'apply',
    sheets: [gangSheet(context, 0), gangSheet(context, 1)],
    ...(sequence && { asks: openingAsks(context) }),
  });
}
