import type { JSX } from 'preact';
import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import type { AskView } from '../../../../machines/the-raid';
import { Key } from '../../../table/keys';
import { Chip } from '../../../ui/chip';
import { useForm } from '../../../ui/use-form';
import { count } from '../../../ui/words';
import type { Sequence } from './sequence';

const Ids = v.array(v.string());

/** Only a suggestion, as the app holds no equipment lists. */
const LOOKS_LIKE_ARMOUR = /\barmou?r(ed)?(?![-\w])/i;

/** Asks which of a dead fighter's items are armour. The rest go to the Stash. */
export function Salvage({ play, gangs, ask, enter }: Sequence & { ask: AskView }): JSX.Element {
  const items = at(gangs, ask.seat).items.filter(({ holder }) => holder === ask.id);
  const form = useForm(play.key, `armour ${ask.seat} ${ask.id}`, Ids);
  const armour = form.value ?? items.flatMap(({ id, name }) => (LOOKS_LIKE_ARMOUR.test(name) ? id : []));
  const rest = items.flatMap(({ id }) => (armour.includes(id) ? [] : id));

  function tick(name: string, isArmour: boolean): void {
    form.set(items.flatMap((item) => ((item.name === name ? isArmour : armour.includes(item.id)) ? item.id : [])));
  }

  return (
    <>
      <div class="chips w-full py-1">
        {[...new Set(items.map(({ name }) => name))].map((name) => (
          <Chip
            key={name}
            label={name}
            checked={items.some((item) => item.name === name && armour.includes(item.id))}
            onChange={(isArmour) => tick(name, isArmour)}
          />
        ))}
      </div>
      <Key
        look="tinted"
        class="min-h-14 text-xl"
        caption={rest.length > 0 ? `Put ${count(rest.length, 'other item')} in the Stash` : 'Nothing goes to the Stash'}
        onClick={() => enter({ type: 'salvage', ask: 0, items: rest }) && form.discard()}
      />
    </>
  );
}
