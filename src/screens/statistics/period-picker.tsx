import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { isDate, neighbours, spanOf, startOf, type Period, type Span } from '../../statistics/periods';
import type { Summary } from '../../storage/rows';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { REPEATS } from '../../ui/taps';
import { dayOf } from '../history/details-draft';
import { unitName } from './words';

const KINDS = [
  { value: 'night', label: 'Tonight' },
  { value: 'month', label: 'This month' },
  { value: 'year', label: 'This year' },
  { value: 'range', label: 'Range' },
  { value: 'all', label: 'All' },
] as const;

/** What the kinds are called while they show another night, month or year than the present one. */
const PAST_KINDS = { night: 'Night', month: 'Month', year: 'Year' } as const;

interface Props {
  period: Period;
  span: Span;
  /** The matches of any date that pass the other filters. The arrows skip the periods that have none. */
  matches: readonly Summary[];
  onChange: (period: Period) => void;
}

function Steps({ kind, span, matches, onChange }: Props & { kind: keyof typeof PAST_KINDS }): JSX.Element {
  const now = Date.now();
  const present = spanOf({ kind }, now);
  const { earlier, later } = neighbours(matches, span);
  const next = span.from < present.from ? Math.min(later ?? now, now) : later;

  function arrow(label: string, time: number | undefined, icon: JSX.Element): JSX.Element {
    const start = startOf(kind, time ?? now);
    const on = start === present.from ? undefined : dayOf(start);
    return (
      <Button
        aria-label={`${label} ${kind}`}
        disabled={time === undefined}
        onClick={() => onChange({ kind, on })}
        {...REPEATS}
      >
        {icon}
      </Button>
    );
  }

  return (
    <div class="flex items-center gap-1.5">
      {arrow('Earlier', earlier, <ChevronLeft />)}
      <p aria-live="polite" class="min-w-0 flex-1 text-center text-xl font-bold">
        {unitName(kind, span.from)}
      </p>
      {arrow('Later', next, <ChevronRight />)}
    </div>
  );
}

interface DateProps {
  label: string;
  value: string | undefined;
  onChange: (date: string | undefined) => void;
}

function DateField({ label, value = '', onChange }: DateProps): JSX.Element {
  return (
    <label class="grid flex-[1_9rem] gap-0.5">
      <span class="text-sm text-muted">{label}</span>
      <input
        type="date"
        class="field w-full"
        min="1970-01-02"
        max="9999-12-31"
        value={value}
        // A year that is still being typed, such as 0020, changes nothing yet.
        onInput={({ currentTarget: { value: date } }) => (!date || isDate(date)) && onChange(date || undefined)}
      />
    </label>
  );
}

export function PeriodPicker(props: Props): JSX.Element {
  const { period, onChange } = props;
  const options = KINDS.map((option) =>
    'on' in period && period.on && option.value === period.kind
      ? { ...option, label: PAST_KINDS[period.kind] }
      : option,
  );
  return (
    <div class="grid grid-cols-1 gap-1.5 [&_fieldset_label]:px-1.5 max-[22.5rem]:[&_fieldset_label]:px-1 max-[22.5rem]:[&_fieldset_label]:text-sm max-[22.5rem]:[&_fieldset>div]:gap-1">
      <Choice label="Period" hideLabel options={options} value={period.kind} onChange={(kind) => onChange({ kind })} />
      {period.kind === 'range' ? (
        <div class="flex flex-wrap gap-1.5">
          <DateField label="From" value={period.from} onChange={(from) => onChange({ ...period, from })} />
          <DateField label="To" value={period.to} onChange={(to) => onChange({ ...period, to })} />
        </div>
      ) : (
        period.kind !== 'all' && <Steps {...props} kind={period.kind} />
      )}
    </div>
  );
}
