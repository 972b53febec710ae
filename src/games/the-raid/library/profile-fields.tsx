import type { JSX } from 'preact';
import type { Profile } from '../../../../machines/the-raid/gangs/fighter';
import { FigureField } from '../../../ui/figure-field';
import { Toggle } from '../../../ui/toggle';
import { NameField } from './name-field';
import { MOST } from './roster/imported';

interface Props {
  profile: Profile;
  /** Called with each valid change: never a blank name, and never a figure that isn't a whole number or null. */
  onChange: (part: Partial<Profile>) => void;
}

const FIGURES = [
  ['cost', 'Cost'],
  ['wounds', 'Wounds'],
  ['strength', 'Strength'],
  ['toughness', 'Toughness'],
] as const;

export const RANKS = [
  ['leader', 'Leader'],
  ['champion', 'Champion'],
  ['hangerOn', 'Hanger-on'],
] as const;

/** What a fighter's card says. Any figure may be left blank. */
export function ProfileFields({ profile, onChange }: Props): JSX.Element {
  return (
    <>
      <div class="grid grid-cols-[repeat(auto-fit,minmax(min(max(4rem,22%),45%),1fr))] gap-2">
        <NameField label="Name" wide value={profile.name} onChange={(name) => onChange({ name })} />
        <NameField label="Type" wide optional value={profile.type} onChange={(type) => onChange({ type })} />
        {FIGURES.map(([key, label]) => (
          <FigureField
            key={key}
            label={label}
            max={MOST[key]}
            value={profile[key]}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
      </div>
      <div>
        {RANKS.map(([key, label]) => (
          <Toggle key={key} label={label} checked={profile[key]} onChange={(on) => onChange({ [key]: on })} />
        ))}
      </div>
    </>
  );
}
