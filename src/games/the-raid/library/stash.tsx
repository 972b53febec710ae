import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Gang, Item } from '../../../../machines/the-raid';
import { FigureField } from '../../../ui/figure-field';
import { NameList } from './name-list';
import { MOST } from './roster/imported';
import { changeGang } from './saved-gangs';

/** One field for all the copies of an item, or one for each if their prices differ. */
function Prices({ gang, name }: { gang: Gang; name: string }): JSX.Element {
  const copies = gang.items.filter((item) => item.holder === null && item.name === name);
  const differ = new Set(copies.map(({ price }) => price)).size > 1;
  // The fields stay apart if typing makes the prices equal.
  const [differed] = useState(differ);
  const groups = differ || differed ? copies.map((copy) => [copy]) : [copies];

  function setPrice(group: readonly Item[], price: number | null): void {
    changeGang(gang, ({ items, prices }) => ({
      items: items.map((item) => (group.some(({ id }) => id === item.id) ? { ...item, price } : item)),
      prices: { ...prices, [name]: price ?? 0 },
    }));
  }

  return (
    <div class={`flex flex-wrap justify-end gap-1 text-sm *:w-16 ${groups.length > 1 ? 'order-1 w-full' : ''}`}>
      {groups.map((group, place) => (
        <FigureField
          key={group[0]?.id}
          label={groups.length > 1 ? `Price of ${name} ${place + 1}` : `Price of ${name}`}
          short={groups.length > 1 ? `Price ${place + 1}` : 'Price'}
          max={MOST.cost}
          value={group[0]?.price ?? null}
          onChange={(price) => setPrice(group, price)}
        />
      ))}
    </div>
  );
}

export function Stash({ gang }: { gang: Gang }): JSX.Element {
  return (
    <NameList
      owner={gang.id}
      noun="Stash item"
      names={gang.stash}
      beside={(name) => <Prices gang={gang} name={name} />}
      onChange={(next) => changeGang(gang, ({ stash }) => ({ stash: next(stash) }))}
    />
  );
}
