import type { JSX } from 'preact';
import { PAST_LIMITS } from '../../../machines/kit/past-play';
import { readRegister } from '../../statistics/register';
import { Button } from '../../ui/button';
import { useLoaded } from '../../ui/loading';
import { TextField } from '../../ui/text-field';
import { dayOf, type Fields, type Typed } from './details-draft';

interface Props {
  fields: Fields;
  onChange: (typed: Typed) => void;
}

/** How many of the latest places get a button. The field suggests the others as it is typed in. */
const OFFERED = 4;

/** Every place that a match has, the latest first. */
async function usedPlaces(): Promise<string[]> {
  const { matches } = await readRegister({});
  return [...new Set(matches.flatMap(({ place }) => place ?? []))];
}

export function DateFields({ fields, onChange }: Props): JSX.Element {
  return (
    <div class="flex flex-wrap gap-2">
      <label class="grid flex-[3_9rem] gap-1">
        <span class="text-muted">Date</span>
        <input
          type="date"
          class="field w-full"
          min="1970-01-02"
          max={dayOf(Date.now())}
          value={fields.day}
          onInput={({ currentTarget }) => onChange({ day: currentTarget.value })}
        />
      </label>
      <label class="grid flex-[2_8rem] gap-1">
        <span class="text-muted">Time, if known</span>
        <input
          type="time"
          class="field w-full"
          value={fields.time}
          onInput={({ currentTarget }) => onChange({ time: currentTarget.value })}
        />
      </label>
    </div>
  );
}

export function PlaceAndNoteFields({ fields, onChange }: Props): JSX.Element {
  const places = useLoaded(() => usedPlaces().catch(() => []), []);
  return (
    <>
      <div class="flex flex-wrap gap-2">
        <div class="flex flex-[9_9rem]">
          <TextField
            label="Place"
            value={fields.place}
            maxLength={PAST_LIMITS.place}
            suggestions={places}
            onInput={(place) => onChange({ place })}
          />
        </div>
        <label class="grid flex-[1_5.5rem] gap-1">
          <span class="text-muted">Minutes</span>
          <input
            inputMode="numeric"
            autocomplete="off"
            class="field w-full"
            value={fields.minutes}
            onInput={({ currentTarget }) => onChange({ minutes: currentTarget.value })}
          />
        </label>
      </div>
      <div role="group" aria-label="Places used before" class="chips empty:hidden">
        {places?.slice(0, OFFERED).map((place) => (
          <Button
            key={place}
            look={place === fields.place ? 'primary' : 'plain'}
            aria-pressed={place === fields.place}
            class="max-w-full flex-auto"
            onClick={() => onChange({ place: place === fields.place ? '' : place })}
          >
            <bdi class="truncate">{place}</bdi>
          </Button>
        ))}
      </div>
      <label class="grid gap-1">
        <span class="text-muted">Note</span>
        <textarea
          dir="auto"
          rows={3}
          maxLength={PAST_LIMITS.note}
          class="field w-full py-2"
          value={fields.note}
          onInput={({ currentTarget }) => onChange({ note: currentTarget.value })}
        />
      </label>
    </>
  );
}
