import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import * as v from 'valibot';
import {
  Advancement,
  Characteristic,
  CHARACTERISTICS,
  injuryFrom,
  RANKS,
  type Profile,
} from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { FigureField } from '../../../ui/figure-field';
import { Select } from '../../../ui/select';
import { advancementName, CHARACTERISTIC_NAMES, LIST_NAMES, listOn, RANK_NAMES } from '../wording/cards';
import { NameField } from './name-field';
import { NameList } from './name-list';
import { MOST } from './roster/imported';

interface Props {
  profile: Profile;
  /** Called with each valid change: never a blank name, and never a figure that isn't a whole number or null. */
  onChange: (part: Partial<Profile>) => void;
}

interface CardProps extends Props {
  /** The card is being filled in for a new fighter, so its name may be blank for now. */
  isUnnamed?: boolean;
  /** Stands under the name and the cost. */
  children?: ComponentChildren;
}

/** A fighter's name, figures and rank. Any figure may be left blank. */
export function ProfileFields({ profile, onChange, isUnnamed, children }: CardProps): JSX.Element {
  return (
    <>
      <div class="plate px-2 max-[22rem]:-mx-3">
        <div class="grid grid-cols-[repeat(auto-fit,minmax(min(max(3.25rem,18%),45%),1fr))] gap-1">
          <NameField
            label="Name"
            wide
            optional={isUnnamed}
            value={profile.name}
            onChange={(name) => onChange({ name })}
          />
          <NameField label="Type" wide optional value={profile.type} onChange={(type) => onChange({ type })} />
          <FigureField label="Cost" max={MOST.cost} value={profile.cost} onChange={(cost) => onChange({ cost })} />
        </div>
        {children}
        <div class="grid grid-cols-[repeat(auto-fit,minmax(max(2.75rem,15%),1fr))] gap-1">
          {Characteristic.options.map((key) => (
            <FigureField
              key={key}
              label={CHARACTERISTIC_NAMES[key]}
              short={CHARACTERISTICS[key].short}
              max={MOST.characteristic}
              value={profile[key]}
              onChange={(value) => onChange({ [key]: value })}
            />
          ))}
        </div>
      </div>
      <div class="chips">
        {RANKS.map((key) => (
          <Chip key={key} label={RANK_NAMES[key]} checked={profile[key]} onChange={(on) => onChange({ [key]: on })} />
        ))}
      </div>
    </>
  );
}

const NOUNS = [
  ['skills', 'skill'],
  ['equipment', 'item'],
  ['injuries', 'injury'],
] as const;

/** A fighter's skills, equipment, injuries and Advancements. `owner` names the saved forms of half-typed entries. */
export function ListFields({ owner, profile, onChange }: Props & { owner: string }): JSX.Element {
  const { advancements } = profile;
  return (
    <>
      {NOUNS.map(([list, noun]) => (
        <section key={list} class="grid grid-cols-1 gap-1.5">
          <h3 class="eyebrow text-tint">{LIST_NAMES[list]}</h3>
          <NameList
            owner={owner}
            noun={noun}
            names={listOn(profile, list)}
            onChange={(next) => {
              const names = next(listOn(profile, list));
              onChange({ [list]: list === 'injuries' ? names.map(injuryFrom) : names });
            }}
          />
        </section>
      ))}
      <section class="grid grid-cols-1 gap-1.5">
        <h3 class="eyebrow text-tint">{LIST_NAMES.advancements}</h3>
        {advancements.map((each, place) => (
          <p key={place} class="flex items-center justify-between text-lg">
            {advancementName(each)}
            <Button
              aria-label={`Remove ${advancementName(each)}`}
              onClick={() => onChange({ advancements: advancements.toSpliced(place, 1) })}
            >
              <X size={20} />
            </Button>
          </p>
        ))}
        <Select
          label="Add an Advancement"
          none="Add an Advancement"
          options={Advancement.options.map((id) => ({ id, name: advancementName(id) }))}
          value=""
          onChange={(id) => v.is(Advancement, id) && onChange({ advancements: [...advancements, id] })}
        />
        <p class="text-sm text-muted">These lists are only records. Editing one changes no figure on the card.</p>
      </section>
    </>
  );
}
