import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../machines/kit/lists';
import type { Rules } from '../../../machines/kit/rules';
import { sidesOf, type Side } from '../../../machines/kit/standing';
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
import { sideName } from '../summary-words';

/** One side's score through a match. */
interface Series {
  /** The side's first seat, which gives the line its shape, dash and colour. */
  readonly seat: number;
  /** After each step. Null before the side has joined or scored. */
  readonly scores: readonly (number | null)[];
  readonly low: number;
  readonly high: number;
  /** A stepped SVG path whose x is the step and whose y is minus the score. It bends only where the score changes. */
  readonly path: string;
}

export interface Plot {
  /** By side. Empty if nobody ever had a score, and while the totals are hidden. */
  readonly series: readonly Series[];
  /** The score axis. It takes in 0, and its middle is a whole number. */
  readonly bottom: number;
  readonly top: number;
}

function seriesOf(seat: number, scores: readonly (number | null)[]): Series {
  const bends = scores.map((score, step) => {
    const before = scores[step - 1] ?? null;
    if (score === before) return '';
    if (score === null) return `H${step}`;
    return before === null ? `M${step} ${-score}` : `H${step}V${-score}`;
  });
  const distinct = [...new Set(scores)].filter((score) => score !== null);
  const path = bends.join('') + (scores.at(-1) === null ? '' : `H${Math.max(1, scores.length - 1)}`);
  return { seat, scores, low: Math.min(...distinct), high: Math.max(...distinct), path };
}

/** Reads standings alone. Totals that were hidden at the time are plotted once they no longer are. */
export function plotOf(rules: Rules, steps: readonly Step[]): Plot {
  const standings = steps.map(({ state }) => rules.standing(state));
  const last = at(standings, standings.length - 1);
  const isPlotted = !last.hidden && standings.some(({ seats }) => seats.some(({ score }) => score !== null));
  const series = (isPlotted ? sidesOf(last.seats) : []).map(([seat = 0]) =>
    seriesOf(
      seat,
      standings.map(({ seats }) => seats[seat]?.score ?? null),
    ),
  );
  const bottom = Math.floor(Math.min(0, ...series.map(({ low }) => low)));
  const highest = Math.ceil(Math.max(1, ...series.map(({ high }) => high)));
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

function Score({ score }: { score: number | null }): JSX.Element {
  return (
    <span class="text-2xl">
      {score === null ? (
        <span role="img" aria-label="no score">
          –
        </span>
      ) : (
        numeral(score)
      )}
    </span>
  );
}

interface ChartProps {
  plot: Plot;
  names: readonly string[];
  /** The style that colours each side. */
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
  const keyColumns = names.some((name) => name.length > 9)
    ? 'grid-cols-[repeat(auto-fit,minmax(min(12rem,100%),1fr))]'
    : 'grid-cols-[repeat(auto-fit,minmax(8rem,1fr))]';
  const alternative = series.map(({ scores, low, high }, side) => {
    const known = scores.filter((score) => score !== null);
    if (known.length === 0) return `${names[side]}: no score.`;
    return `${names[side]} goes from ${known[0]} to ${known.at(-1)}; lowest ${low}, highest ${high}.`;
  });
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
            {series.map(({ seat, path }, side) => (
              <SeatLine key={seat} seat={seat} hue={hues[side]} path={path} />
            ))}
          </svg>
          {series.map(({ seat, scores }, side) => {
            const score = at(scores, step);
            return (
              score !== null && (
                <span
                  key={seat}
                  class="absolute -translate-1/2 text-tint"
                  style={{ ...hues[side], left, top: height(score) }}
                >
                  <SeatMark seat={seat} />
                </span>
              )
            );
          })}
        </div>
        <div class="mt-2 flex justify-between gap-2">
          {stages.map((stage, index) => (
            <span key={index}>{stage !== stages[index - 1] && stage}</span>
          ))}
        </div>
      </div>
      <ul aria-label="Scores at this step" class={`grid gap-1.5 ${keyColumns}`}>
        {series.map(({ seat, scores }, side) => (
          <li
            key={seat}
            class="flex items-center gap-1.5 rounded-xl bg-wash px-2 py-1 font-bold text-tint"
            style={hues[side]}
          >
            <span class="grid justify-items-center gap-1">
              <SeatMark seat={seat} />
              <svg class="h-0.5 w-5">
                <SeatLine seat={seat} path="M0 1H20" />
              </svg>
            </span>
            <span class="min-w-0 flex-1 truncate">{names[side]}</span> <Score score={at(scores, step)} />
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
  sides: readonly Side[];
}

/** Steps through a match. It only reads the states that opening the match left in memory. */
export function Playback({ loaded, steps, sides }: Props): JSX.Element {
  const { rules, state } = loaded.live.match;
  const last = steps.length - 1;
  const [chosen, setChosen] = useState(Infinity);
  const step = Math.min(chosen, last);
  const rowAt = (index: number): LogRow => at(logRows(loaded, [at(steps, index)]), 0);
  const [plot, stages, hues] = useMemo(() => {
    const view = rules.view(at(steps, last).state);
    return [
      plotOf(rules, steps),
      [0, last >> 1, last].map((index) => rowAt(index).phase.replace(/ · .*/, '')),
      sides.map(({ seats: [seat = 0] }) => loaded.table.seatHue?.(view, seat) ?? hue(HUES[seat] ?? 0)),
    ];
  }, [steps]);
  const row = rowAt(step);
  const hasChart = plot.series.length > 0;

  function move(to: number): void {
    const { phase, title, details = [] } = rowAt(to);
    setChosen(to);
    announce(`${phase}. ${title}. ${details.join(' ')}`);
  }

  return (
    <Card
      title={`${hasChart ? `${rules.standing(state).variant?.unit ?? loaded.game.scoreName} · ` : ''}Step ${step + 1} of ${steps.length}`}
    >
      {hasChart && <ScoreChart plot={plot} names={sides.map(sideName)} hues={hues} step={step} stages={stages} />}
      {rules.standing(state).hidden && <p class="text-muted">The totals are hidden until the result.</p>}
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
