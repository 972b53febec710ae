import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { cleanName } from '../../../../machines/kit/names';
import { priceOf } from '../../../../machines/the-raid/gangs/changes';
import { freeActors, isAvailable, rarityBonus } from '../../../../machines/the-raid/post-battle/dealings';
import { MOST_CREDITS } from '../../../../machines/the-raid/post-battle/commands';
import { Button } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { notify } from '../../../ui/notices';
import { Card } from '../../../ui/page';
import { Select } from '../../../ui/select';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { listed, signed } from '../../../ui/words';
import { tallied } from '../wording/cards';
import type { SideProps } from './sequence';

/** Without a `price`, the item's own is used. `id` is the fighter whom it concerns. */
const Entries = v.partial(v.object({ item: v.string(), price: v.nullable(v.number()), id: v.string() }));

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
  const form = useForm(play.key, `trade ${seat}`, Entries);
  const entries = form.value ?? {};
  const item = cleanName(entries.item ?? '');
  const { price = priceOf(gang, item) ?? null } = entries;
  const fighters = gang.fighters.filter(isAvailable);
  const fighter = fighters.find(({ id }) => id === entries.id);
  const isStashed = gang.stash.includes(item);

  function act(command: (credits: number) => Parameters<typeof enter>[0]): void {
    if (price === null) notify(`Enter the price of ${item} first.`);
    else if (enter(command(price))) form.set({ id: entries.id });
  }

  const shelf = (owner: string, items: readonly string[]): JSX.Element | false =>
    items.length > 0 && (
      <div role="group" aria-label={owner} class="flex flex-wrap items-center gap-1">
        <span class="w-full text-sm text-muted">{owner}</span>
        {[...new Set(items)].map((name) => (
          <Button
            key={name}
            look={name === item ? 'primary' : 'plain'}
            class="px-2! text-base!"
            aria-pressed={name === item}
            onClick={() => form.set({ id: entries.id, item: name })}
          >
            {tallied(items.filter((each) => each === name))}
          </Button>
        ))}
      </div>
    );

  return (
    <>
      <Rarity {...props} />
      <Card>
        <div class="grid grid-cols-[3fr_1fr] gap-2">
          <TextField
            label="Item"
            suggestions={Object.keys(gang.prices ?? {})}
            value={entries.item ?? ''}
            onInput={(text) => form.set({ ...entries, item: text })}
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
          <Button
            look="tinted"
            disabled={!item}
            onClick={() => act((credits) => ({ type: 'buy', seat, item, price: credits, id: fighter?.id }))}
          >
            Buy
          </Button>
          {isStashed && (
            <Button look="tinted" onClick={() => act((amount) => ({ type: 'ask', kind: 'sale', seat, item, amount }))}>
              Sell
            </Button>
          )}
          {fighter && isStashed && (
            <Button
              look="tinted"
              onClick={() => act((credits) => ({ type: 'equip', seat, id: fighter.id, item, price: credits }))}
            >
              Hand it out
            </Button>
          )}
          {fighter?.equipment.includes(item) && (
            <Button
              look="tinted"
              onClick={() =>
                act((credits) => ({ type: 'equip', seat, id: fighter.id, item, price: credits, back: true }))
              }
            >
              Put it in the Stash
            </Button>
          )}
        </div>
        {shelf('In the Stash', gang.stash)}
        {fighter && shelf(`Carried by ${fighter.name}`, fighter.equipment)}
      </Card>
    </>
  );
}
