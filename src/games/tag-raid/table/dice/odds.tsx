import type { JSX } from 'preact';
import { attackOrEvade, type Combatant, type Lineup, type Rulings } from '../../../../../machines/tag-raid';
import { percent } from '../../wording/dice';
import { partyHue } from './parties';

const COLUMNS = [
  ['win', 'Win'],
  ['wound', 'Wound'],
  ['kill', 'Kill'],
  ['hurt', 'Be hurt'],
  ['die', 'Die'],
] as const;

interface Props {
  lineup: Lineup;
  /** Whose chances to show. */
  of: readonly Combatant[];
  /** Adds the action that each hasn't declared. */
  both?: boolean;
  rulings: Rulings;
}

/** Each party's chances, the others doing as they declared. A row waits until there are figures enough for it. */
export function Odds({ lineup, of, both, rulings }: Props): JSX.Element | null {
  const all = [lineup.active, ...lineup.foes];
  const rows = of.flatMap((combatant) => {
    const { party, action, weaponId, threat } = combatant;
    return attackOrEvade(lineup, all.indexOf(combatant), rulings).flatMap((chances, evades) => {
      const isShown = evades
        ? threat === null && (both || action === 'evade')
        : weaponId && (both || action === 'attack');
      return chances.ok && isShown
        ? { party, label: both ? (evades ? 'Evading' : 'Attacking') : party.name, ...chances.value }
        : [];
    });
  });
  if (rows.length === 0) return null;
  return (
    <table
      aria-label="Odds"
      class="w-full table-fixed text-center text-[length:min(1rem,4.6vw)] leading-[1.1] whitespace-nowrap tall:text-lg broad:text-lg"
    >
      <tr class="text-[0.8em] text-muted">
        <th class="w-1/4 pl-1 text-left font-normal">Odds</th>
        {COLUMNS.map(([key, title]) => (
          <th key={key} scope="col" class="font-normal">
            {title}
          </th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr key={row.label} class="font-bold" style={partyHue(row.party)}>
          <th scope="row" class="pl-1 text-left text-tint">
            <span class="one-line">{row.label}</span>
          </th>
          {COLUMNS.map(([key]) => (
            <td key={key}>{row[key] === null ? '?' : percent(row[key])}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}
