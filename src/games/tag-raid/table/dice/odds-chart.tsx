import type { JSX } from 'preact';
import { at } from '../../../../../machines/kit/lists';
import { attackOrEvade } from '../../../../../machines/tag-raid/dice/chances';
import { gapIn, type Lineup } from '../../../../../machines/tag-raid/dice/lineup';
import type { Rulings } from '../../../../../machines/tag-raid/cards';
import { gapWords, percent } from '../../wording/dice';
import { partyHue } from './duel-card';

const COLUMNS = [
  ['win', 'Win', 'bg-accent'],
  ['wound', 'Wound', 'bg-good'],
  ['kill', 'Kill', 'bg-good'],
  ['hurt', 'Be hurt', 'bg-bad'],
  ['die', 'Die', 'bg-bad'],
] as const;

interface Props {
  lineup: Lineup;
  who: number;
  rulings: Rulings;
  class: string;
}

export function OddsChart({ lineup, who, rulings, class: extra }: Props): JSX.Element | null {
  const combatants = [lineup.active, ...lineup.foes];
  const { party, weapon, threat } = at(combatants, who);
  const isBeast = threat !== null;
  const names = combatants.map((each) => each.party.name);
  const rows = attackOrEvade(lineup, who, rulings).slice(0, isBeast ? 1 : 2);
  if (!rows.some(({ ok }) => ok)) return null;
  return (
    <table
      aria-label={`${party.name}’s odds`}
      class={`w-full table-fixed border-separate border-spacing-x-1 border-spacing-y-0.5 text-center whitespace-nowrap text-[length:min(1rem,4.6vw)] ${extra}`}
      style={partyHue(party)}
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
            {evades ? 'Evading' : weapon.melee || isBeast ? 'Attacking' : 'Shooting'}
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
              {gapWords(gapIn(lineup, row.error), names)}
            </td>
          )}
        </tr>
      ))}
    </table>
  );
}
