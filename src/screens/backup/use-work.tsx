import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Progress } from '../../match/backup/file-format';

interface Work {
  /** A progress bar while work runs, else null. */
  readonly bar: JSX.Element | null;
  /** Why the last work failed. */
  readonly failure: string | undefined;
  /** `stage` names what is being done, and gives the function that reports on it. */
  run(this: void, work: (stage: (label: string) => Progress) => Promise<void>): void;
}

function cause(error: unknown): string {
  if (error instanceof Error && error.name === 'QuotaExceededError') return 'Storage is full.';
  return `Storage isn’t answering (${String(error)}).`;
}

/** Runs one piece of long work on the database at a time, and shows how far it has come. */
export function useWork(): Work {
  const [state, setState] = useState<{ label: string; percent: number }>();
  const [failure, setFailure] = useState<string>();
  const running = useRef(false);

  function stage(label: string): Progress {
    setState({ label, percent: 0 });
    return (done, total) => {
      const percent = Math.floor((100 * done) / total);
      setState((last) => (last?.percent === percent ? last : { label, percent }));
    };
  }

  return {
    failure,
    bar: state ? (
      <label class="grid gap-1 text-lg">
        {state.label}…
        <progress
          max={100}
          value={state.percent}
          class="h-3 w-full appearance-none overflow-hidden rounded-full bg-raised [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-raised [&::-webkit-progress-value]:bg-accent"
        />
      </label>
    ) : null,
    run(work) {
      if (running.current) return;
      running.current = true;
      setFailure(undefined);
      void work(stage)
        .catch((error: unknown) => setFailure(cause(error)))
        .finally(() => {
          running.current = false;
          setState(undefined);
        });
    },
  };
}
