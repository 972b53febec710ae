import type { ComponentChildren, JSX } from 'preact';
import { gangRating, wealth, type Gang } from '../../../../machines/the-raid';

/** A gang's four headline figures. */
export function WorthTile({ gang, children }: { gang: Gang; children?: ComponentChildren }): JSX.Element {
  const figures = Object.entries({
    'Gang Rating': gangRating(gang),
    Wealth: wealth(gang),
    Credits: gang.credits,
    Reputation: gang.reputation,
  });
  return (
    <section
      class="tile grid grid-cols-1 gap-3 rounded-3xl p-4"
      data-figures={`${gang.name}: ${figures.map((figure) => figure.join(' ')).join(', ')}`}
    >
      <dl class="flex flex-wrap justify-between gap-x-3 gap-y-2">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="text-sm leading-tight">{name}</dt>
            <dd class="text-3xl leading-none font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}
