import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../../machines/kit/lists';
import type { Own, View } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/select';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { figure } from '../wording/table';
import { Counter } from './counter';
import { seatHue } from './seating';

/** Whether the sheet says more than the tiles do, which a life counter's doesn't. */
export const addsToTiles = ({ definition: { scores, fields } }: View): boolean =>
  scores.length > (fields.length > 0 ? 0 : 1);

/** Past this many characters in all, the names stand on end in a tablet's pane. */
const NAMES_ACROSS = 18;

/** A column for each player, with every round's figures and then each line of the score. */
export function ScoreTable({ view: { definition, seats, round, hidden } }: { view: View }): JSX.Element {
  const byRound = definition.fields.flatMap(({ name, when }, field) =>
    range(1, when === 'round' ? round : 0).map((each) => ({
      name: `${name}, round ${each}`,
      values: seats.map(({ fields }) => at(fields, field)[each]),
    })),
  );
  const lines = definition.scores.map(({ name }, line) => ({ name, values: seats.map((seat) => seat.lines[line]) }));
  const total = { name: 'Total', values: seats.map((seat) => seat.total) };
  const isCrowded = seats.map(({ name }) => name).join('').length > NAMES_ACROSS;
  const rows = hidden ? byRound : [...byRound, ...lines, total];
  return (
    <div role="group" aria-label="Score sheet" tabIndex={0} class="overflow-x-auto">
      <table class="w-full text-right leading-tight">
        <thead>
          <tr>
            <td class="sticky left-0 bg-surface" />
            {seats.map(({ name }, seat) => (
              <th key={seat} class="max-w-24 truncate pl-2 align-bottom text-tint" style={seatHue(seat)}>
                <span class={isCrowded ? 'in-data-pane:name-on-end' : ''}>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr
              key={place}
              class={`border-t border-line ${row === total ? 'text-xl font-bold' : place < byRound.length ? 'text-muted' : ''}`}
            >
              <th scope="row" class="sticky left-0 min-w-[80px] bg-surface py-1.5 text-left [font-weight:inherit]">
                {row.name}
              </th>
              {row.values.map((value, seat) => (
                <td key={seat} class="pl-2 whitespace-nowrap">
                  {value === undefined ? '·' : figure(value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  play: Play<Own>;
  onClose: () => void;
}

/** The rounds whose figures have been written down. The final count is round 0. */
function counts({ definition, round }: View): { id: string; name: string }[] {
  const has = (when: string): boolean => definition.fields.some((field) => field.when === when);
  return [
    ...range(1, has('round') ? round : 0).map((each) => ({ id: String(each), name: `Round ${each}` })),
    ...(has('end') ? [{ id: '0', name: 'The final count' }] : []),
  ];
}

/** The score so far, and the way to correct any figure that has been written down. */
export function Scores({ view, onCorrect }: { view: View; onCorrect: (round: number) => void }): JSX.Element {
  const options = counts(view);
  return (
    <>
      <ScoreTable view={view} />
      {options.length > 0 && (
        <Select
          label="Correct a figure"
          none="Correct a figure of…"
          options={options}
          value=""
          onChange={(id) => onCorrect(Number(id))}
        />
      )}
    </>
  );
}

/** Given a `round`, it opens on that round's figures and closes with them. */
export function ScoreSheet({ play, round, onClose }: Props & { round?: number }): JSX.Element {
  const [correcting, setCorrecting] = useState(round);
  const count = counts(play.view).find(({ id }) => id === String(correcting));
  return (
    <Sheet title={count?.name ?? 'Score sheet'} onClose={onClose}>
      {count ? (
        <>
          <div class="flex h-104 low:h-56">
            <Counter play={play} round={Number(count.id)} />
          </div>
          <Button onClick={round === undefined ? () => setCorrecting(undefined) : onClose}>Done</Button>
        </>
      ) : (
        <Scores view={play.view} onCorrect={setCorrecting} />
      )}
    </Sheet>
  );
}
