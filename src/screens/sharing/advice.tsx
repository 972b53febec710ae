import type { JSX } from 'preact';
import { Problem } from '../../ui/problem';

/** A failure, and what to try. */
export function Advice({ trouble, tips }: { trouble: string; tips: readonly string[] }): JSX.Element {
  return (
    <Problem>
      <b>{trouble}</b>
      <ul class="mt-1 grid list-disc gap-1 pl-4">
        {tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </Problem>
  );
}
