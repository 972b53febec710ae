import type { JSX } from 'preact';

export interface Fact {
  readonly label: string;
  readonly figure: string;
  readonly detail?: string | undefined;
}

/** Large figures side by side, each under its label. */
export function Facts({ facts }: { facts: readonly (Fact | false | undefined)[] }): JSX.Element {
  return (
    <dl class="flex flex-wrap gap-3">
      {facts.map(
        (fact) =>
          fact && (
            <div key={fact.label} class="min-w-0 flex-auto">
              <dt class="text-sm text-muted">{fact.label}</dt>{' '}
              <dd>
                <b class="block text-[1.625rem] leading-tight lg:text-4xl">{fact.figure}</b>{' '}
                {fact.detail && (
                  <span class="block text-sm leading-tight whitespace-pre-line text-muted">{fact.detail}</span>
                )}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
