import type { JSX } from 'preact';
import * as v from 'valibot';
import { Bonus, isOnTable, SEATS, seatsDue, Underdog, type TheRaid } from '../../../../../machines/the-raid';
import { Card } from '../../../../ui/page';
import { useForm } from '../../../../ui/use-form';
import { count } from '../../../../ui/words';
import type { Play } from '../../../game';
import { Owned } from '../own-phone';
import { UnderdogFields, type UnderdogForm } from '../underdog';
import { names, starters } from './crews';
import type { StepProps } from './frame';
import { GangFigure } from './tiles';

/** The players' choices. An Underdog other than the ruling's holds only while the Crew Ratings still equal `ratings`. */
const Fields = v.object({ ratings: v.string(), underdog: v.optional(v.nullable(Underdog)), bonus: v.optional(Bonus) });

export function useUnderdog({ key, view }: Play<TheRaid>): UnderdogForm & { readonly discard: () => void } {
  const { value, set, discard } = useForm(key, 'underdog', Fields);
  const ratings = view.ratings.join();
  const entered = value?.ratings === ratings ? value : { ratings, bonus: value?.bonus };
  const { underdog = view.dueUnderdog === 'unknown' ? null : view.dueUnderdog, bonus = 'tactics-cards' } = entered;
  return { underdog, bonus, change: (part) => set({ ...entered, ...part }), discard };
}

/** Crew Ratings, the Underdog, and who recovers. */
export function Ratings({ play }: StepProps): JSX.Element {
  const { view } = play;
  const form = useUnderdog(play);
  const [chooser] = seatsDue(view);
  const fields = <UnderdogFields view={view} {...form} />;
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
        {chooser === undefined ? (
          fields
        ) : (
          <Owned play={play} seat={chooser}>
            {fields}
          </Owned>
        )}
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
