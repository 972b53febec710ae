import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../machines/kit/lists';
import type { Rules } from '../../../machines/kit/rules';
import type { Step } from '../../match/timeline';
import { Button } from '../../ui/button';
import { hue } from '../../ui/hue';
import { announce } from '../../ui/notices';
import { Card } from '../../ui/page';
import { SeatMark } from '../../ui/seat-mark';
import { REPEATS } from '../../ui/taps';
import { numeral } from '../../ui/words';
import type { LoadedMatch } from '../match/loaded-match';
import { LogLine, logRows, type LogRow } from '../match/log';

/** One seat's score through a match. */
interface Series {
  /** After each step. */
  readonly scores: readonly number[];
  readonly low: number;
  readonly high: number;
  /** A stepped SVG path whose x is the step and whose y is minus the score. It bends only where the score changes. */
  readonly path: string;
}

export interface Plot {
  readonly series: readonly Series[];
  /** The score axis. It takes in 0, and its middle is a whole number. */
  readonly bottom: number;
  readonly top: number;
}

function seriesOf(scores: readonly number[]): Series {
  const bends = scores.map((score, step) =>
    step === 0 ? `M0 ${-score}` : score === scores[step - 1] ? '' : `H${step}V${-score}`,
  );
  const distinct = new Set(scores);
  const path = `${bends.join('')}H${Math.max(1, scores.length - 1)}`;
  return { scores, low: Math.min(...distinct), high: Math.max(...distinct), path };
}

/** Reads standings alone, which hold no secret. */
export function plotOf(rules: Rules, steps: readonly Step[]): Plot {
  const bySeat: number[][] = [];
  for (const { state } of steps) {
    rules.standing(state).seats.forEach(({ score }, seat) => (bySeat[seat] ??= []).push(score));
  }
  const series = bySeat.map(seriesOf);
  const bottom = Math.min(0, ...series.map(({ low }) => low));
  const highest = Math.max(1, ...series.map(({ high }) => high));
  return { series, bottom, top: highest + ((highest - bottom) % 2) };
}

/** Shapes and colours repeat every eight seats, so dashes repeat every five to keep the lines distinct. */
const DASHES = ['', '7 4', '2 3', '9 3 2 3', '14 4'];

type Hue = Record<string, string>;

function SeatLine({ seat, hue, path }: { seat: number; hue?: Hue; path: string }): JSX.Element {
  return (
    <path
      d={path}
      class="fill-none stroke-tint stroke-[2.5]"
      style={hue}
      stroke-dasharray={DASHES[seat % DASHES.length]}
      vector-effect="non-scaling-stroke"
    />
  );
}

interface ChartProps {
  plot: Plot;
  names: readonly string[];
  /** The style that colours each seat. */
  hues: readonly Hue[];
  step: number;
  /** Words for evenly spaced points of the match, first to last. */
  stages: readonly string[];
}

/** The scores over a match, with a cursor at one step and a key that gives the scores there. */
function ScoreChart({ plot: { series, bottom, top }, names, hues, step, stages }: ChartProps): JSX.Element {
  const width = Math.max(1, at(series, 0).scores.length - 1);
  const left = `${(100 * step) / width}%`;
  const height = (score: number): string => `${(100 * (top - score)) / (top - bottom)}%`;
  const alternative = series.map(
    ({ scores, low, high }, seat) =>
      `${names[seat]} goes from ${scores[0]} to ${scores.at(-1)}; lowest ${low}, highest ${high}.`,
  );
  return (
    <>
      <div
        role="img"
        aria-label={`Scores over time. ${alternative.join(' ')}`}
        class="mt-1 mr-2 ml-7 text-sm text-muted"
      >
        <div class={`relative tablet:h-56 ${series.length > 4 ? 'h-56' : 'h-32'}`}>
          {[top, (top + bottom) / 2, bottom].map((score) => (
            <div key={score} class="absolute inset-x-0 border-t border-line" style={{ top: height(score) }}>
              <span class="absolute right-full -translate-y-1/2 pr-2.5 whitespace-nowrap">{numeral(score)}</span>
            </div>
          ))}
          <div class="absolute inset-y-0 border-l border-muted" style={{ left }} />
          <svg
            viewBox={`0 ${-top} ${width} ${top - bottom}`}
            preserveAspectRatio="none"
            class="relative size-full overflow-visible"
          >
            {series.map(({ path }, seat) => (
              <SeatLine key={seat} seat={seat} hue={hues[seat]} path={path} />
            ))}
          </svg>
          {series.map(({ scores }, seat) => (
            <span
              key={seat}
              class="absolute -translate-1/2 text-tint"
              style={{ ...hues[seat], left, top: height(at(scores, step)) }}
            >
              <SeatMark seat={seat} />
            </span>
          ))}
        </div>
        <div class="mt-2 flex justify-between gap-2">
          {stages.map((stage, index) => (
            <span key={index}>{stage !== stages[index - 1] && stage}</span>
          ))}
        </div>
      </div>
      <ul aria-label="Scores at this step" class="grid grid-cols-[repeat(auto-fit,minmax(8rem,1fr))] gap-1.5">
        {series.map(({ scores }, seat) => (
          <li
            key={seat}
            class="flex items-center gap-1.5 rounded-xl bg-wash px-2 py-1 font-bold text-tint"
            style={hues[seat]}
          >
            <span class="grid justify-items-center gap-1">
              <SeatMark seat={seat} />
              <svg class="h-0.5 w-5">
                <SeatLine seat={seat} path="M0 1H20" />
              </svg>
            </span>
            <span class="min-w-0 flex-1 truncate">{names[seat]}</span>{' '}
            <span class="text-2xl">{numeral(at(scores, step))}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** For the two sides of a game whose seats have no colours of their own. */
const HUES = [40, 235];

interface Props {
  loaded: LoadedMatch;
  steps: readonly Step[];
  names: readonly string[];
}

/** Steps through a match. It only reads the states that opening the match left in memory. */
export function Playback({ loaded, steps, names }: Props): JSX.Element {
  const last = steps.length - 1;
  const [chosen, setChosen] = useState(Infinity);
  const step = Math.min(chosen, last);
  const rowAt = (index: number): LogRow => at(logRows(loaded, [at(steps, index)]), 0);
  const [plot, stages, hues] = useMemo(() => {
    const { rules } = loaded.live.match;
    const view = rules.view(at(steps, last).state);
    return [
      plotOf(rules, steps),
      [0, last >> 1, last].map((index) => rowAt(index).phase.replace(/ · .*/, '')),
      names.map((_, seat) => loaded.table.seatHue?.(view, seat) ?? hue(HUES[seat] ?? 0)),
    ];
  }, [steps]);
  const row = rowAt(step);

  function move(to: number): void {
    const { phase, title, details = [] } = rowAt(to);
    setChosen(to);
    announce(`${phase}. ${title}. ${details.join(' ')}`);
  }

  return (
    <Card title={`${loaded.game.scoreName} · Step ${step + 1} of ${steps.length}`}>
      <ScoreChart plot={plot} names={names} hues={hues} step={step} stages={stages} />
      <div class="flex items-center gap-2">
        <Button aria-label="Previous step" disabled={step === 0} {...REPEATS} onClick={() => move(step - 1)}>
          <ChevronLeft />
        </Button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${row.phase}. ${row.title}`}
          class="h-11 min-w-0 flex-1 accent-accent"
          max={last}
          value={step}
          onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
        />
        <Button aria-label="Next step" disabled={step === last} {...REPEATS} onClick={() => move(step + 1)}>
          <ChevronRight />
        </Button>
      </div>
      {/* A fixed height, or a short line would shorten the page and move the buttons under a finger. */}
      <div key={step} role="group" aria-label="This step" tabIndex={0} class="-mt-3 h-32 overflow-y-auto">
        <LogLine row={row} headed />
      </div>
    </Card>
  );
}
