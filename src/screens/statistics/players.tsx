import type { JSX } from 'preact';
import type { Scores } from '../../statistics/scores';
import { ordersFor, otherWords, ranked, type Entrant } from './orders';
import { Select } from '../../ui/select';
import { Ranking } from './ranking';

interface Props {
  players: readonly Entrant[];
  best: Scores['best'] | undefined;
  /** The id of the order. Without one, or with one that nobody has a figure for, it is the first that somebody has. */
  order: string;
  onOrder: (id: string) => void;
  onPick: (id: string) => void;
}

export function Players({ players, best, order: chosen, onOrder, onPick }: Props): JSX.Element {
  const [usual, ...others] = ordersFor(players);
  const other = others.find(({ id }) => id === chosen);
  const order = other ?? usual;
  const items = ranked(players, order, best);
  const [top, basis] = [items[0]?.value ?? 0, order?.basis];
  return (
    <section class="stack rounded-3xl bg-surface p-4">
      <div class="flex flex-wrap items-center justify-between gap-2">
        <h2 class="eyebrow text-tint">Players</h2>
        {usual && (
          <Select label="Order players by" none={usual.name} options={others} value={other?.id} onChange={onOrder} />
        )}
      </div>
      <section aria-label="Players" class="stack">
        <Ranking
          items={items}
          basis={basis && (({ player }) => basis(player))}
          row={({ player, value }) => ({
            id: player.id,
            name: player.name,
            ...(order && value !== undefined
              ? order.row(player, value, top)
              : { figure: '–', detail: otherWords(player) }),
          })}
          onPick={onPick}
        />
      </section>
    </section>
  );
}
