import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../games/game';
import { playsOverTime, type Plot, type Span } from '../../statistics/periods';
import { medianMinutes, volumeOf } from '../../statistics/plays';
import type { Summary } from '../../storage/rows';
import { Facts } from './facts';
import { amount, amountOf, dateIn, timeWords, unitName } from './words';

/** The most bars that each have their figure over them, and the most that each have their name under them. */
const MOST_FIGURES = 12;
const MOST_NAMES = 6;

const AXIS = {
  day: { day: 'numeric', month: 'short' },
  month: { month: 'short', year: 'numeric' },
  monthOfOneYear: { month: 'short' },
  year: { year: 'numeric' },
} as const;

function PlaysPlot({ plot: { unit, bars } }: { plot: Plot }): JSX.Element {
  const busiest = bars.reduce((top, bar) => (bar.plays >= top.plays ? bar : top));
  const isOneYear = unit === 'month' && new Set(bars.map(({ from }) => new Date(from).getFullYear())).size === 1;
  const axis = AXIS[isOneYear ? 'monthOfOneYear' : unit];
  const step = Math.ceil(bars.length / (unit === 'year' || isOneYear ? MOST_NAMES : MOST_NAMES - 2));
  const gap = bars.length > MOST_FIGURES ? 'gap-px' : 'gap-1';
  const told = bars.flatMap(({ from, plays }) => (plays > 0 ? `${unitName(unit, from)}: ${plays}` : []));
  return (
    <figure class="grid min-w-0 grid-cols-1 gap-1">
      <div role="img" aria-label={`Plays by ${unit}. ${told.join('; ')}`} class="text-[12px] whitespace-nowrap">
        <div class={`flex h-[116px] items-end border-b border-line pt-[18px] tablet:h-[150px] ${gap}`}>
          {bars.map((bar) => (
            <div
              key={bar.from}
              class={`relative flex-1 rounded-t-sm ${bar === busiest ? 'bg-white' : 'bg-white/55'}`}
              style={{ height: bar.plays && `max(2px, ${(100 * bar.plays) / busiest.plays}%)` }}
            >
              {bar.plays > 0 && (bars.length <= MOST_FIGURES || bar === busiest) && (
                <b class="absolute bottom-full left-1/2 -translate-x-1/2">{bar.plays}</b>
              )}
            </div>
          ))}
        </div>
        <div class={`flex pt-0.5 ${gap}`}>
          {bars.map(({ from }, index) => (
            <span key={from} class={`flex w-0 flex-1 ${bars.length > MOST_FIGURES ? '' : 'justify-center'}`}>
              {index % step === 0 &&
                (bars.length <= MOST_FIGURES || index + step / 2 < bars.length) &&
                dateIn(axis, from)}
            </span>
          ))}
        </div>
      </div>
      <figcaption class="text-sm">
        Busiest {unit}: {unitName(unit, busiest.from)}, with {amountOf(busiest.plays, 'play')}
      </figcaption>
    </figure>
  );
}

interface Props {
  title: string;
  /** Where all the matches are of one game. */
  game: Game | undefined;
  matches: readonly Summary[];
  games: number;
  /** Absent for a night, which has no plot. */
  span: Span | undefined;
}

/** How much was played, and when. */
export function Overview({ title, game, matches, games, span }: Props): JSX.Element {
  const { plays, minutes, timed, median, plot } = useMemo(
    () => ({
      ...volumeOf(matches),
      median: games === 1 ? medianMinutes(matches) : undefined,
      plot: span && playsOverTime(matches, span),
    }),
    [matches],
  );
  return (
    <section
      aria-label="Overview"
      class="plate gap-x-8 gap-y-3 rounded-3xl p-4 tablet:grid-flow-col tablet:auto-cols-[minmax(0,1.3fr)]"
    >
      <div class="stack content-between">
        <h2 class="flex items-center gap-2 text-2xl leading-none font-bold">
          {game && <game.Emblem class="size-[36px]" />} <bdi class="min-w-0">{title}</bdi>
        </h2>
        <Facts
          facts={[
            { label: 'Plays', figure: amount(plays) },
            timed > 0 && {
              label: 'Time played',
              figure: timeWords(minutes, timed),
              detail: timed < plays ? `in ${amountOf(timed, 'timed play')}` : undefined,
            },
            games > 1 && { label: 'Games', figure: amount(games) },
            median !== undefined && { label: 'Median length', figure: timeWords(median) },
          ]}
        />
      </div>
      {plot && plot.bars.length > 1 && <PlaysPlot plot={plot} />}
    </section>
  );
}
