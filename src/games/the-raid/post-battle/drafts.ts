// What a player has typed in a step and not yet entered. Each is a saved form.
import * as v from 'valibot';
import { cleanName } from '../../../../machines/kit/names';
import { POST_BATTLE, Profile, type Gang, type PostStep } from '../../../../machines/the-raid';
import { formSlot } from '../../../storage/forms';
import { count } from '../../../ui/words';

export const incomeForm = (seat: number): string => `income ${seat}`;
export const hireForm = (seat: number): string => `hire ${seat}`;
export const tradeForm = (seat: number): string => `trade ${seat}`;
export const ransomForm = (seat: number, id: string): string => `ransom ${seat} ${id}`;

/** Without a `price`, the item's own is used. `id` is the fighter whom it concerns, and `copy` the item that was tapped. */
export const Trade = v.partial(
  v.object({ item: v.string(), price: v.nullable(v.number()), id: v.string(), copy: v.string() }),
);

/** As much of a new fighter's card as has been typed. */
export const HireDraft = v.partial(v.object({ ...Profile.entries, name: v.string() }));
export type HireDraft = v.InferOutput<typeof HireDraft>;

/** Puts a hire that is being corrected back in the form, unless another card has been begun there. */
export function reopenHire(match: string, seat: number, card: Profile): void {
  const slot = formSlot(match, hireForm(seat));
  if (slot.value.peek() === undefined) slot.set(card);
}

/** The form that holds whose turn it is, in a step that the gangs take in turn. */
export const TURN_FORM = 'turn';
export const Turn = v.object({ step: v.string(), seat: v.picklist([0, 1]) });

export function showGang(match: string, { step, seat }: { step: PostStep; seat: number }): void {
  formSlot(match, TURN_FORM).set({ step, seat });
}

export interface Draft {
  readonly step: PostStep;
  readonly seat: number;
  readonly sentence: string;
  readonly discard: () => void;
}

const Amount = v.pipe(v.number(), v.minValue(1));

function tradeWords(gang: string, typed: unknown): string | undefined {
  const { item = '', price, copy } = v.is(Trade, typed) ? typed : {};
  const name = cleanName(item);
  if (!name) return price ? `${gang} has a price of ${price} typed, but no item.` : undefined;
  // An item that was only tapped, to see its price, isn't something that the player typed.
  return copy && !price ? undefined : `${gang} hasn’t bought, sold or moved ${name}.`;
}

function hireWords(gang: string, typed: unknown): string | undefined {
  if (!v.is(HireDraft, typed) || !Object.values(typed).some(Boolean)) return undefined;
  const who = cleanName(typed.name ?? '') || typed.type;
  return who ? `${gang} hasn’t hired ${who}.` : `${gang} has begun a fighter’s card, and hired nobody with it.`;
}

/** The drafts of every step up to `last`. One is left from an earlier step if another phone moved on from that. */
export function draftsUpTo(last: PostStep, match: string, gangs: readonly Gang[]): Draft[] {
  const drafts = gangs.flatMap(({ name, fighters }, seat) => {
    function draft(step: PostStep, form: string, words: (typed: unknown) => string | false | undefined): Draft[] {
      const slot = formSlot(match, form);
      const sentence = words(slot.value.value);
      return sentence ? [{ step, seat, sentence, discard: () => slot.set(undefined) }] : [];
    }
    const ransoms = fighters
      .filter(({ captured, dead }) => captured && !dead)
      .flatMap(({ id, name: who }) =>
        draft(
          'captives',
          ransomForm(seat, id),
          (typed) => v.is(Amount, typed) && `${who} hasn’t been traded back for ${typed}.`,
        ),
      );
    return [
      ...ransoms,
      ...draft(
        'income',
        incomeForm(seat),
        (typed) => v.is(Amount, typed) && `${name} hasn’t collected ${count(typed, 'credit')}.`,
      ),
      ...draft('hiring', hireForm(seat), (typed) => hireWords(name, typed)),
      ...draft('trading', tradeForm(seat), (typed) => tradeWords(name, typed)),
    ];
  });
  return POST_BATTLE.slice(0, POST_BATTLE.indexOf(last) + 1).flatMap((step) =>
    drafts.filter((each) => each.step === step),
  );
}
