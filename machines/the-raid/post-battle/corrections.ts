// Takes an entry out of the middle of the sequence, together with the later ones that rested on it.
import { at, update } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import type { Context } from '../context';
import { recordedAs } from '../gangs/effects';
import type { Refusal } from '../refusals';
import {
  CASUALTY_STEPS,
  enteredBy,
  POST_BATTLE,
  type Aftermath,
  type Ask,
  type Correction,
  type GoBack,
  type NotedOutcome,
  type Outcome,
  type PostEvent,
  type PostStep,
} from './asks';
import { fallen, isAbout, without } from './due';

/** Adds an entry's outcome to the match, with what it did to the open asks. */
export function noteOutcome(before: Context, { outcome, asks }: PostEvent): Partial<Context> {
  if (!outcome) return { asks };
  const seat = enteredBy(outcome) ?? outcome.seat;
  const noted = {
    ...outcome,
    number: before.outcomes.length + before.takenBack.length,
    ownNumber: at(before.outcomeCounts, seat),
    answered: without(before.asks, asks),
    raised: without(asks, before.asks),
    recorded: recordedAs(outcome, before.outcomes),
  };
  return {
    asks,
    outcomes: [...before.outcomes, noted],
    outcomeCounts: update(before.outcomeCounts, seat, (count) => count + 1),
  };
}

/** Removes the outcomes with these numbers, or all of them. */
export function takeBack({ outcomes, takenBack }: Context, numbers?: readonly number[]): Partial<Context> {
  const going = outcomes.filter(({ number }) => numbers?.includes(number) ?? true);
  return {
    outcomes: outcomes.filter((each) => !going.includes(each)),
    takenBack: [...takenBack, ...going.map(({ number }) => number)],
  };
}

type Someone = Pick<Ask, 'seat' | 'id'>;

/** The fighters whom an outcome is about. The capture roll is about all whom it could take. */
function subjectsOf(match: Aftermath, outcome: Outcome): Someone[] {
  if (outcome.id) return [outcome];
  return outcome.step === 'captives' ? fallen(match, outcome.seat) : [];
}

const isItem = ({ field }: { field: string }): boolean => field === 'stash' || field === 'equipment';

/**
 * Whether `later` might not have happened as it did, had `earlier` gone otherwise. Credits are no such tie: what was
 * bought stays bought, and the gang shows a debt if it can no longer afford it.
 */
function dependsOn(match: Aftermath, later: Outcome, earlier: Outcome): boolean {
  if (earlier.recruit) return [later, ...(later.actors ?? [])].some(isAbout(earlier));
  if (CASUALTY_STEPS.includes(earlier.step)) {
    const involved = [...subjectsOf(match, later), ...(later.actors ?? [])];
    if (subjectsOf(match, earlier).some((each) => involved.some(isAbout(each)))) return true;
    // The rarity roll counts everyone who still has an action, and a dealing over a captive takes one of the captor's.
    if (later.code === 'rarity' && (later.seat === earlier.seat || earlier.step === 'captives')) return true;
    const isDeath = earlier.changes.some(({ field, seat }) => field === 'dead' && seat === later.seat);
    if (later.step === 'successor' && isDeath) return true;
  }
  if (later.step === 'advancements' || later.step === 'successor') {
    const gaveXp = earlier.changes.some((each) => each.field === 'xp' && isAbout(later)(each));
    return gaveXp || (earlier.step === 'advancements' && isAbout(later)(earlier));
  }
  const moved = earlier.changes.filter(isItem);
  return later.changes.some(
    (taken) => isItem(taken) && taken.by < 0 && moved.some((each) => isAbout(taken)(each) && each.name === taken.name),
  );
}

/** An outcome, and after it all that has to be taken back with it. */
export function withDependents(match: Aftermath, outcome: NotedOutcome): NotedOutcome[] {
  const going = [outcome];
  for (const later of match.outcomes.filter(({ number }) => number > outcome.number)) {
    if (going.some((earlier) => dependsOn(match, later, earlier))) going.push(later);
  }
  return going;
}

/** A sale, say, that rested on the corrected entry is the player's to call for again. */
const BY_CHOICE: readonly Ask['kind'][] = ['rarity', 'sale', 'ganger'];

/** The asks that would be open had these outcomes never been entered. */
function asksBefore({ asks }: Aftermath, going: readonly NotedOutcome[]): Ask[] {
  return going.reduceRight(
    (open, { answered, raised }, place) => [
      ...answered.filter(({ kind }) => place === 0 || !BY_CHOICE.includes(kind)).map((ask) => ({ ...ask, dice: [] })),
      ...without(open, raised),
    ],
    [...asks],
  );
}

/** Play goes back to the earliest step that the correction concerns. `now` is undefined once the sequence is finished. */
export function goBack(match: Aftermath, command: Correction, now: PostStep | undefined): Result<GoBack, Refusal> {
  const place = now ? POST_BATTLE.indexOf(now) : POST_BATTLE.length;
  if (command.type === 'revisit') {
    const { step } = command;
    if (POST_BATTLE.indexOf(step) >= place) return fail({ code: 'not-now' });
    return ok({ type: 'go-back', step, outcomes: [], asks: [...match.asks] });
  }
  const { seat } = command;
  const outcome = match.outcomes.find((each) =>
    seat === undefined
      ? each.number === command.outcome
      : enteredBy(each) === seat && each.ownNumber === command.outcome,
  );
  if (!outcome) return fail({ code: 'no-such-entry' });
  const going = withDependents(match, outcome);
  const earliest = at(POST_BATTLE, Math.min(place, ...going.map(({ step }) => POST_BATTLE.indexOf(step))));
  return ok({
    type: 'go-back',
    ...(seat === undefined ? { step: earliest } : { step: now ?? 'rating', command }),
    outcomes: going.map(({ number }) => number),
    asks: asksBefore(match, going),
  });
}
