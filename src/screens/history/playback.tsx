import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { at } from '../../../machines/kit/lists';
import type { Step } from '../../match/timeline';
import { Button } from '../../ui/button';
import { hue } from '../../ui/hue';
import { announce } from '../../ui/notices';
import { Card } from '../../ui/page';
import { REPEATS } from '../../ui/taps';
import { LogLine, logRows, type LogRow } from '../match/log';
import type { LoadedMatch } from '../match/loaded-match';
import { plotOf, ScoreChart } from './score-chart';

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
