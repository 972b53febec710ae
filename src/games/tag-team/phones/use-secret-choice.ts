// A choice that both players make at the same time, each on their own phone.
//
// 1. A phone posts a commitment to its choice, and may still change or withdraw it.
// 2. Once it sees both commitments, it posts them as `seen`, and its choice is locked.
// 3. Once the other phone has seen the same two, it posts its opening, which the other checks.
//
// Without the second step, a phone could open its choice to a player who had just withdrawn theirs.
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { Commitment, Salt } from '../../../../machines/kit/secrets';
import { SEATS, Seat } from '../../../../machines/tag-team';
import { openingOf, saveSecrets, secretsOf } from '../../../match/secrets';
import { useForm } from '../../../ui/use-form';
import type { Phones } from '../../phones';
import { usePost } from '../../use-post';

const Committed = v.object({ step: v.string(), seat: Seat, commitment: Commitment });

const Posted = v.object({
  ...Committed.entries,
  seen: v.optional(v.string()),
  opening: v.optional(v.object({ salt: Salt, value: v.unknown() })),
});

/** `other` is the other seat's choice, which is kept once it has been opened. */
const Saved = v.object({ ...Committed.entries, other: v.optional(v.object({ seen: v.string(), value: v.unknown() })) });

export interface SecretChoice<T> {
  /** This phone's choice, and the seat that it was made for. It is still here after sharing stops. */
  readonly own: { readonly seat: number; readonly value: T } | undefined;
  /** A choice that this phone made for another step. It stays until it is withdrawn or replaced. */
  readonly outdated: T | undefined;
  /** Whether it is too late to change or withdraw the choice. */
  readonly isLocked: boolean;
  /** By seat, once both choices are open. */
  readonly opened: readonly T[] | undefined;
  /** The other phone has opened something else than what it had committed to. */
  readonly isBroken: boolean;
  hasChosen(this: void, seat: number): boolean;
  choose(this: void, value: T): void;
  withdraw(this: void): void;
}

/** `key` owns the saved choice, and `step` names the occasion on which it is made. */
export function useSecretChoice<T>(
  { key, phones }: { readonly key: string; readonly phones?: Phones | undefined },
  name: string,
  step: string,
  schema: v.GenericSchema<unknown, T>,
): SecretChoice<T> {
  const seat = phones?.seat ?? undefined;
  const form = useForm(key, name, Saved);
  const parsed = (value: unknown): T | undefined => (v.is(schema, value) ? (value as T) : undefined);
  const opening = form.value && openingOf(key, form.value.commitment);
  const value = opening && parsed(opening.value);
  const saved = value !== undefined && form.value?.step === step ? form.value : undefined;
  const mine = saved?.seat === seat ? saved : undefined;

  function postOf(other: number): v.InferOutput<typeof Posted> | undefined {
    const posted = phones?.remoteSeats.includes(other) ? phones.read(other, name, Posted) : undefined;
    return posted?.step === step && posted.seat === other ? posted : undefined;
  }

  const theirs = mine && postOf(1 - mine.seat);
  const seen = mine?.other?.seen ?? (mine && theirs && [mine.commitment, theirs.commitment].toSorted().join());
  const isAgreed = seen !== undefined && (mine?.other !== undefined || theirs?.seen === seen);
  const offered = isAgreed ? theirs?.opening : undefined;
  const checked = theirs && offered && phones?.opens(theirs.commitment, offered) ? parsed(offered.value) : undefined;
  const otherValue = saved?.other ? parsed(saved.other.value) : checked;

  usePost(phones, name, mine && { step, seat, commitment: mine.commitment, seen, ...(isAgreed && { opening }) });
  useEffect(() => {
    if (mine && !mine.other && seen && checked !== undefined) form.set({ ...mine, other: { seen, value: checked } });
  });

  function withdraw(): void {
    const { [form.value?.commitment ?? '']: forgotten, ...others } = secretsOf(key);
    if (forgotten) saveSecrets(key, others);
    form.discard();
  }

  const own = saved && value !== undefined ? { seat: saved.seat, value } : undefined;
  return {
    own,
    outdated: saved ? undefined : value,
    isLocked: seen !== undefined,
    opened:
      own && otherValue !== undefined ? SEATS.map((each) => (each === own.seat ? own.value : otherValue)) : undefined,
    isBroken: offered !== undefined && otherValue === undefined,
    hasChosen: (each) => each === own?.seat || otherValue !== undefined || postOf(each) !== undefined,
    choose(chosen) {
      if (!phones || seat === undefined || seen !== undefined) return;
      withdraw();
      form.set({ step, seat, commitment: phones.commit(seat, chosen) });
    },
    withdraw,
  };
}
