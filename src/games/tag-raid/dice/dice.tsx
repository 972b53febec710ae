import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { Choice } from '../../../ui/choice';
import { hue } from '../../../ui/hue';
import { useLoaded } from '../../../ui/loading';
import { savedPairings, type Party } from './lineup';
import { Resolver } from './resolver';

interface Props extends Omit<ComponentProps<typeof Resolver>, 'party' | 'others' | 'pairings'> {
  tags: readonly Party[];
  beast: Party | null;
  /** The active TAG's place in `tags`, or null to ask. */
  active: number | null;
}

/** The resolver for the active TAG, once the remembered pairings have loaded. */
export function Dice({ tags, beast, active, lead, ...rest }: Props): JSX.Element | null {
  const [chosen, choose] = useState(0);
  const pairings = useLoaded(() => savedPairings.all(), []);
  if (!pairings) return null;
  const party = at(tags, active ?? chosen);
  const picker = active === null && (
    <div class="[&_label]:basis-2/5" style={hue(party.hue)}>
      <Choice
        label="Active TAG"
        options={tags.map(({ name }, value) => ({ value, label: name }))}
        value={chosen}
        onChange={choose}
      />
    </div>
  );
  return (
    <Resolver
      key={party.id}
      party={party}
      others={[...tags.filter((tag) => tag !== party), ...(beast ? [beast] : [])]}
      pairings={pairings}
      lead={picker || lead}
      {...rest}
    />
  );
}
