import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { cleanName } from '../../../../machines/kit/names';
import {
  freeActors,
  isAvailable,
  listedPrice,
  MOST_CREDITS,
  rarityBonus,
  type Item,
} from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { notify } from '../../../ui/notices';
import { Card } from '../../../ui/page';
import { Select } from '../../../ui/select';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { listed, signed } from '../../../ui/words';
import { tallied } from '../wording/cards';
import { Trade, tradeForm } from './drafts';
import type { SideProps } from './sequence';

function Rarity({ play, asks, gang, seat, enter }: SideProps): JSX.Element | null {
  const { outcomes } = play.view;
  const rolled = outcomes.find((each) => each.seat === seat && each.code === 'rarity');
  const traders = freeActors(outcomes, gang, seat);
  if (asks.some((ask) => ask.seat === seat && ask.kind === 'rarity')) return null;
  if (rolled) return <p class="px-2 text-muted">Items up to Rare {rolled.amount} are on offer.</p>;
  if (traders.length === 0)
    return <p class="px-2 text-muted">No Leader or Champion has an action left to look for rare items.</p>;
  return (
    <Button class="py-1" onClick={() => enter({ type: 'ask', kind: 'rarity', seat })}>
      <Dices size={20} /> Look for rare items: 2D6{signed(rarityBonus(traders, gang))} with{' '}
      {listed(traders.map(({ name }) => name))}
    </Button>
  );
}

/** One item at a time: name it or tap one that the gang has, give its price, and say what to do with it. */
export function Trading(props: SideProps): JSX.Element {
  const { play, gang, seat, enter } = props;
  const form = useForm(play.key, tradeForm(seat), Trade);
  const entries = form.value ?? {};
  const item = cleanName(entries.item ?? '');
  const fighters = gang.fighters.filter(isAvailable);
  const fighter = fighters.find(({ id }) => id === entries.id);
  const heldBy = (holder: string | null): Item[] => gang.items.filter((each) => each.holder === holder);
  const copies = [...heldBy(null), ...(fighter ? heldBy(fighter.id) : [])].filter(({ name }) => name === item);
  // Once a copy has been tapped, the buttons are for that one alone.
  const tapped = copies.find(({ id }) => id === entries.copy);
  const meant = tapped ? [tapped] : copies;
  const [picked, stashed, carried] = [
    meant[0],
    meant.find(({ holder }) => !holder),
    meant.find(({ holder }) => holder),
  ];
  const { price = picked?.price ?? listedPrice(gang, item) } = entries;

  /** An item that the gang has goes at its own price, unless the player has typed another. */
  function act(command: (credits: number) => Parameters<typeof enter>[0], copy?: Item): void {
    const credits = entries.price === undefined ? (copy?.price ?? price) : price;
    if (credits === null) notify(`Enter the price of ${item} first.`);
    else if (enter(command(credits))) form.set({ id: entries.id });
  }

  const button = (label: string, onClick: () => void): JSX.Element => (
    <Button look="tinted" disabled={!item} onClick={onClick}>
      {label}
    </Button>
  );
  const buy = (): void => act((credits) => ({ type: 'buy', seat, item, price: credits, id: fighter?.id }));
  const sell = (copy: Item): void =>
    act((amount) => ({ type: 'ask', kind: 'sale', seat, item, copy: copy.id, amount }), copy);
  const move = (id: string, copy: Item): void =>
    act((credits) => ({ type: 'equip', seat, id, item, copy: copy.id, price: credits, back: !!copy.holder }), copy);

  function shelf(owner: string, items: readonly Item[]): JSX.Element | false {
    const alike = (one: Item): Item[] => items.filter(({ name, price: its }) => name === one.name && its === one.price);
    return (
      items.length > 0 && (
        <div role="group" aria-label={owner} class="flex flex-wrap items-center gap-1">
          <span class="w-full text-sm text-muted">{owner}</span>
          {items
            .filter((each) => alike(each)[0] === each)
            .map((each) => (
              <Button
                key={each.id}
                look={each === picked ? 'primary' : 'plain'}
                class="px-2! text-base!"
                aria-pressed={each === picked}
                onClick={() => form.set({ id: entries.id, item: each.name, copy: each.id })}
              >
                {tallied(alike(each).map(({ name }) => name))}
                {gang.items.some(({ name, price: its }) => name === each.name && its !== each.price) &&
                  ` (${each.price ?? '?'} cr)`}
              </Button>
            ))}
        </div>
      )
    );
  }

  return (
    <>
      <Rarity {...props} />
      <Card>
        <div class="grid grid-cols-[3fr_1fr] gap-2">
          <TextField
            label="Item"
            suggestions={Object.keys(gang.prices ?? {})}
            value={entries.item ?? ''}
            onInput={(text) => form.set({ ...entries, item: text, copy: undefined })}
          />
          <FigureField
            key={item}
            label="Price"
            max={MOST_CREDITS}
            value={price}
            onChange={(typed) => form.set({ ...entries, price: typed })}
          />
        </div>
        <Select
          label="Whom it is for"
          none="For the Stash"
          options={fighters}
          value={fighter?.id}
          onChange={(id) => form.set({ ...entries, id })}
        />
        <div class="flex flex-wrap gap-1.5 *:flex-auto">
          {button('Buy', buy)}
          {stashed && button('Sell', () => sell(stashed))}
          {fighter && stashed && button('Hand it out', () => move(fighter.id, stashed))}
          {fighter && carried && button('Put it in the Stash', () => move(fighter.id, carried))}
        </div>
        {shelf('In the Stash', heldBy(null))}
        {fighter && shelf(`Carried by ${fighter.name}`, heldBy(fighter.id))}
      </Card>
    </>
  );
}
