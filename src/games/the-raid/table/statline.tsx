import type { JSX } from 'preact';
import { Characteristic, CHARACTERISTICS, type Profile } from '../../../../machines/the-raid';

/** The twelve characteristics, as a fighter's card prints them. */
export function Statline({ profile, class: extra = '' }: { profile: Profile; class?: string }): JSX.Element {
  return (
    <dl class={`grid grid-cols-[repeat(auto-fit,minmax(1.3em,1fr))] text-center leading-none ${extra}`}>
      {Characteristic.options.map((each) => {
        const { short, sign } = CHARACTERISTICS[each];
        return (
          <div key={each}>
            <dt class="text-[0.7em] text-muted">{short}</dt>
            <dd class="font-bold tracking-tighter whitespace-nowrap">
              {profile[each] === null ? '–' : profile[each] + sign}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
