import type { JSX } from 'preact';
import * as v from 'valibot';
import { Bonus, isOnTable, SEATS, Underdog, type TheRaid } from '../../../../../machines/the-raid';
import { Choice } from '../../../../ui/choice';
import { Card } from '../../../../ui/page';
import { Stepper } from '../../../../ui/stepper';
import { useForm } from '../../../../ui/use-form';
import { count } from '../../../../ui/words';
import type { Play } from '../../../game';
import { gangName } from '../../wording/names';
import { names, starters } from './crews';
import type { StepProps } from './frame';
import { GangFigure } from './tiles';

const BONUSES = [
  { value: 'tactics-cards', label: 'Extra Tactics cards' },
  { value: 'variety-pack', label: 'Variety Pack' },
] as const;

/** The players' overrides of the ruling. They apply only while the Crew Ratings still equal `ratings`. */
const Fields = v.object({ ratings: v.string(), underdog: v.optional(v.nullable(Underdog)), bonus: v.optional(Bonus) });

interface UnderdogForm {
  readonly underdog: Underdog | null;
  readonly bonus: Bonus;
  readonly change: (part: { underdog?: Underdog | null; bonus?: Bonus }) => void;
  readonly discard: () => void;
}

export function useUnderdog({ key, view }: Play<TheRaid>): UnderdogForm {
  const { value, set, discard } = useForm(key, 'underdog', Fields);
  const ratings = view.ratings.join();
  const entered = value?.ratings === ratings ? value : { ratings };
  const { underdog = view.dueUnderdog === 'unknown' ? null : view.dueUnderdog, bonus = 'tactics-cards' } = entered;
  return { underdog, bonus, change: (part) => set({ ...entered, ...part }), discard };
}

/** Crew Ratings, the Underdog, and who recovers. */
export function Ratings({ play }: StepProps): JSX.Element {
  const { view } = play;
  const { underdog, bonus, change } = useUnderdog(play);
  const setUnderdog = (next: Underdog | null): void => change({ underdog: next });
  const recovering = view.fighters.filter(({ recovery, dead }) => recovery && !dead);
  const rested = recovering.filter((each) => !isOnTable(each));
  const roused = recovering.filter(isOnTable);
  return (
    <>
      <div class="flex flex-wrap gap-2">
        {SEATS.map((seat) => (
          <GangFigure key={seat} view={view} seat={seat} figure={view.ratings[seat] ?? null}>
            {view.ratings[seat] === null
              ? 'Not every cost is known'
              : `credits for ${count(starters(view, seat).length, 'fighter')}`}
          </GangFigure>
        ))}
      </div>
      <Card>
        <Choice
          label="The Underdog"
          options={[{ value: -1, label: 'Nobody' }, ...SEATS.map((value) => ({ value, label: gangName(view, value) }))]}
          value={underdog?.seat ?? -1}
          onChange={(seat) => setUnderdog(seat < 0 ? null : { seat, cards: underdog?.cards ?? 1 })}
        />
        {underdog && (
          <Choice label="Its bonus" options={BONUSES} value={bonus} onChange={(next) => change({ bonus: next })} />
        )}
        {underdog &&
          (bonus === 'tactics-cards' ? (
            <Stepper
              label="Extra cards"
              value={underdog.cards}
              onChange={(cards) => setUnderdog({ ...underdog, cards })}
            />
          ) : (
            <p class="text-muted">The phone only notes this. Play it by your campaign’s rules.</p>
          ))}
      </Card>
      {recovering.length > 0 && (
        <Card title="Out of Recovery">
          {rested.length > 0 && <p>Resting now, and fit for the next battle: {names(rested)}.</p>}
          {roused.length > 0 && <p>Fighting now, with a Flesh Wound: {names(roused)}.</p>}
        </Card>
      )}
    </>
  );
}
