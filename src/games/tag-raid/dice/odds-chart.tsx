import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { attackOrEvade } from '../../../../machines/tag-raid/dice/chances';
import type { Exchange } from '../../../../machines/tag-raid/dice/exchange';
import type { Rulings } from '../../../../machines/tag-raid/profiles';
import { hue } from '../../../ui/hue';
import type { Party } from './lineup';
import { gapWords, percent } from './wording';

const COLUMNS = [
  ['win', 'Win', 'bg-accent'],
  ['wound', 'Wound', 'bg-good'],
  ['kill', 'Kill', 'bg-good'],
  ['hurt', 'Be hurt', 'bg-bad'],
  ['die', 'Die', 'bg-bad'],
] as const;

interface Props {
  exchange: Exchange;
  parties: readonly Party[];
  who: number;
  rulings: Rulings;
  class: string;
}

export function OddsChart({ exchange, parties, who, rulings, class: extra }: Props): JSX.Element | null {
  const party = at(parties, who);
  const names = parties.map(({ name }) => name);
  const { weapon } = exchange.foes[who - 1] ?? exchange.active;
  const rows = attackOrEvade(exchange, who, rulings).slice(0, party.threats ? 1 : 2);
  if (!rows.some(({ ok }) => ok)) return null;
  return (
    <table
      aria-label={`${party.name}’s odds`}
      class={`w-full table-fixed border-separate border-spacing-x-1 border-spacing-y-0.5 text-center whitespace-nowrap text-[length:min(1rem,4.6vw)] ${extra}`}
      style={hue(party.hue)}
    >
      <tr class="text-[0.85em] text-muted">
        <th class="w-1/4 truncate text-left text-tint">{party.name}</th>
        {COLUMNS.map(([key, title]) => (
          <th key={key} scope="col" class="font-normal">
            {title}
          </th>
        ))}
      </tr>
      {rows.map((row, evades) => (
        <tr key={evades}>
          <th scope="row" class="text-left">
            {evades ? 'Evading' : weapon.melee || party.threats ? 'Attacking' : 'Shooting'}
          </th>
          {row.ok ? (
            COLUMNS.map(([key, , colour]) => {
              const chance = row.value[key];
              return (
                <td key={key} class="text-[1.1em] leading-tight font-bold">
                  {chance === null ? '?' : percent(chance)}
                  <div class="h-1.5 overflow-hidden rounded-full bg-raised">
                    <div class={`h-full ${colour}`} style={{ width: `${(chance ?? 0) * 100}%` }} />
                  </div>
                </td>
              );
            })
          ) : (
            <td colSpan={5} class="truncate text-muted">
              {gapWords(row.error, names)}
            </td>
          )}
        </tr>
      ))}
    </table>
  );
}
