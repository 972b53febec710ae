import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { at } from '../../../machines/kit/lists';
import type { Line, Play } from '../../games/game';
import { correctedSteps, type CorrectedStep } from '../../match/corrected';
import type { Step } from '../../match/timeline';
import { Pane } from '../../table/pane';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { lineOf, withCachedViews } from './lines';
import type { LoadedMatch } from './loaded-match';

const PAGE = 60;

const CLOCK = new Intl.DateTimeFormat([], { timeStyle: 'short' });

/** An imported log may hold a time that no date can have. */
function timeOf(step: Step): string {
  const date = new Date(step.at);
  return Number.isNaN(date.getTime()) ? '' : CLOCK.format(date);
}

export interface LogRow extends Line {
  /** The phase in which the step was taken. */
  readonly phase: string;
  readonly time: string;
  /** A later correction has taken the step out. */
  readonly dropped?: boolean;
}

/** What the log says of a step, leaving out whatever a later correction has made untrue. */
function correctedLine({ title, details = [] }: Line, { dropped, outdated }: CorrectedStep): Line & Partial<LogRow> {
  if (dropped) return { title, details: ['This no longer stands, after a later correction.'], dropped: true };
  return { title, details: outdated ? ['This is as it was before a later correction.', ...details] : details };
}

/** Words each step for the log. Whatever is secret in the latest state is left out of earlier steps too. */
export function logRows({ match, table }: LoadedMatch, steps: readonly CorrectedStep[], rules = match.rules): LogRow[] {
  const now = rules.view(match.state);
  return steps.map((step) => ({
    ...correctedLine(lineOf(rules, table, step.dropped ?? step, now), step),
    phase: step.previous ? table.phase(rules.view(step.previous.state)) : 'Start',
    time: timeOf(step),
  }));
}

export function LogLine({ row, headed }: { row: LogRow; headed: boolean }): JSX.Element {
  return (
    <>
      {headed && (
        <h3 class="eyebrow flex flex-wrap justify-between gap-x-2 pt-3 pb-1 text-tint">
          <span class="min-w-0">{row.phase}</span> <time class="flex-none font-medium text-muted">{row.time}</time>
        </h3>
      )}
      <div class="border-l-2 border-line py-1 pl-3">
        <p class={`text-lg leading-tight font-bold ${row.dropped ? 'text-muted line-through' : ''}`}>{row.title}</p>
        {row.details?.map((detail, line) => (
          <p key={line} class="text-muted">
            {detail}
          </p>
        ))}
      </div>
    </>
  );
}

interface Props {
  loaded: LoadedMatch;
  /** Given at the table, where a game may let a step be changed. */
  play?: Play;
  onClose: () => void;
}

/** The steps that haven't been undone, newest first, under the phase in which each was taken. */
export function LogSheet({ loaded, play, onClose }: Props): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const [revised, revise] = useState<{ id: string; title: string }>();
  const { revision } = loaded.table;
  const steps = correctedSteps(loaded.match.rules, loaded.match.timeline.value);
  const past = (revision && play?.past()) ?? [];
  // If another phone or tab undoes the step that is being changed, the log comes back.
  const changing = past.findIndex(({ id }) => id === revised?.id);
  if (play && revision && revised && changing >= 0) {
    return <revision.Sheet play={play} past={past} step={changing} title={revised.title} onClose={onClose} />;
  }

  function reviseButton({ id, dropped }: CorrectedStep, { title }: LogRow): ComponentChildren {
    const entered = dropped ? undefined : past.findLast((step) => step.id === id);
    const label = play && entered && revision?.label(entered.event, play.view);
    return (
      label && (
        <Button look="tinted" class="mb-1 ml-3" aria-label={`${label}: ${title}`} onClick={() => revise({ id, title })}>
          {label}
        </Button>
      )
    );
  }

  const rows = logRows(loaded, steps.slice(-shown).toReversed());
  return (
    <Sheet title="Match log" onClose={onClose}>
      <ol>
        {rows.map((row, index) => (
          <li key={index}>
            <LogLine row={row} headed={row.phase !== rows[index - 1]?.phase} />
            {reviseButton(at(steps, steps.length - 1 - index), row)}
          </li>
        ))}
      </ol>
      {steps.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Earlier steps</Button>}
    </Sheet>
  );
}

/** Enough to fill a tall pane. The rest is a tap away, so a long match costs no more than a short one. */
const LATEST = 16;

/** The latest steps, newest first. They are worded after a tap has been painted, so the table never waits for them. */
export function LogPane({ loaded, play }: { loaded: LoadedMatch; play: Play }): JSX.Element {
  const { last } = loaded.match.timeline.value;
  const [shown, show] = useState(last);
  const [isOpen, setOpen] = useState(false);
  useEffect(() => show(last), [last]);

  // Views are cached between taps. Their wording isn't, as what is still secret depends on the latest state.
  const rules = useMemo(() => withCachedViews(loaded.match.rules, 2 * LATEST), [loaded]);
  const lines = useMemo(() => {
    const steps = correctedSteps(rules, { last: shown }).slice(-LATEST).toReversed();
    return logRows(loaded, steps, rules).map((row, index, rows) => (
      <li key={steps[index]?.id}>
        <LogLine row={row} headed={row.phase !== rows[index - 1]?.phase} />
      </li>
    ));
  }, [loaded, shown]);

  return (
    <>
      <Pane
        title="Match log"
        class="[grid-area:log]"
        action={
          <Button look="quiet" class="text-tint!" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            Every step
          </Button>
        }
      >
        <ol class="-mt-3 [&_time]:hidden">{lines}</ol>
      </Pane>
      {isOpen && <LogSheet loaded={loaded} play={play} onClose={() => setOpen(false)} />}
    </>
  );
}
