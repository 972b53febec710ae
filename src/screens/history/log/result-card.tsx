import { Diff, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { PastPlay } from '../../../../machines/kit/past-play';
import type { Outcome } from '../../../../machines/kit/standing';
import type { Players } from '../../../players/people';
import { readScore } from '../../../plays/score';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Toggle } from '../../../ui/toggle';
import { useSheets } from '../../../ui/use-sheets';
import { listed, numeral } from '../../../ui/words';
import { wrongFigure } from './play';
import { PlayerSheet } from './players-card';
import {
  firstAt,
  leadersAt,
  sidesAt,
  verdictAt,
  withFirst,
  withSitter,
  withTrophyTapped,
  type Figures,
  type Scoring,
  type Table,
  type TableSide,
} from './table';

const SCORINGS: { value: Scoring; label: string }[] = [
  { value: 'highest', label: 'Highest' },
  { value: 'lowest', label: 'Lowest' },
  { value: 'places', label: 'Places' },
  { value: 'together', label: 'Co-op' },
];

const ONE_SIDE: Record<Outcome, string> = { win: 'Won', loss: 'Lost', draw: 'Just a score' };
const SEVERAL_SIDES: Record<Outcome, string> = { win: 'Shared win', draw: 'Draw', loss: 'Nobody won' };

export function sideWords({ seats }: Table, side: TableSide): string {
  return listed(side.seats.map((index) => at(seats, index).name));
}

/** Enter goes down the column, and from its last field puts the keyboard away. */
function toNextField(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (event.key !== 'Enter') return;
  const field = event.currentTarget;
  const next = field.closest('li')?.nextElementSibling?.querySelector<HTMLElement>(`[name=${field.name}]`);
  if (next) next.focus();
  else field.blur();
}

interface Props {
  table: Table;
  players: Players;
  /** The play that is being corrected. */
  before: PastPlay | undefined;
  /** Whether Save has been refused. Until then, a figure that is half typed isn't marked as wrong. */
  isTried: boolean;
  onChange: (table: Table) => void;
}

export function ResultCard({ table, players, before, isTried, onChange }: Props): JSX.Element {
  const [sides, first, { options, verdict }] = [sidesAt(table), firstAt(table), verdictAt(table)];
  const isContest = sides.length > 1;
  // A column that has a figure stays in view, whatever decides the play.
  const hasScores = !isContest || table.scoring !== 'places' || sides.some(({ score }) => score !== undefined);
  const hasPlaces = isContest && (table.scoring === 'places' || sides.some(({ place }) => place !== undefined));
  const sheets = useSheets({
    sitter: (onClose, seat: number) => (
      <PlayerSheet
        title={`Who played in place of ${at(table.seats, seat).name}?`}
        players={players}
        table={table}
        onPick={(player) => onChange(withSitter(table, seat, player))}
        onClose={onClose}
      />
    ),
  });

  function row(side: TableSide): JSX.Element {
    const { key, score = '' } = side;
    const [name, isFirst, number] = [sideWords(table, side), first.includes(key), readScore(score)];
    const type = (typed: Figures): void =>
      onChange({ ...table, figures: { ...table.figures, [key]: { ...table.figures[key], ...typed } } });
    const field = (figure: keyof Figures, label: string, width: string): JSX.Element => (
      <input
        name={figure}
        aria-label={`${name}: ${figure}`}
        aria-invalid={isTried && wrongFigure(table, side, before) === figure}
        inputMode={figure === 'score' ? 'decimal' : 'numeric'}
        enterkeyhint="next"
        autocomplete="off"
        placeholder={label}
        class={`field px-1! text-center font-bold placeholder:font-medium placeholder:text-muted aria-invalid:border-bad ${width}`}
        value={side[figure] ?? ''}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type({ [figure]: currentTarget.value })}
        onKeyDown={toNextField}
      />
    );
    return (
      <li key={key} class="flex flex-wrap items-center justify-end gap-1">
        {isContest && !table.abandoned && (
          <Button
            look={isFirst ? 'primary' : 'plain'}
            aria-label={`${name} came first`}
            aria-pressed={isFirst}
            class="px-0!"
            onClick={() => onChange(withTrophyTapped(table, key))}
          >
            <Trophy size={20} class={isFirst ? '' : 'opacity-40'} fill={isFirst ? 'currentColor' : 'none'} />
          </Button>
        )}
        <div class="flex min-w-0 flex-[1_3.5rem] flex-wrap">
          {side.seats.map((seat) => (
            <Button
              key={seat}
              look="quiet"
              aria-label={`${at(table.seats, seat).name}: change player`}
              class="max-w-full justify-start! px-1.5! text-left! text-lg!"
              onClick={() => sheets.open('sitter', seat)}
            >
              <bdi class="min-w-0 leading-tight wrap-anywhere">{at(table.seats, seat).name}</bdi>
            </Button>
          ))}
        </div>
        {/* An iPhone's keypad has no minus sign. */}
        {number !== null && number !== 0 && (
          <Button
            look="quiet"
            aria-label={`${name}: change the sign`}
            class="px-0! text-muted!"
            onClick={() => type({ score: String(-number) })}
          >
            <Diff size={18} />
          </Button>
        )}
        {hasScores && field('score', 'Score', 'w-20')}
        {hasPlaces && field('place', 'Place', 'w-14')}
        {number !== null && Number(score) !== number && (
          <p class="basis-full text-right text-muted">That is {numeral(number)}.</p>
        )}
      </li>
    );
  }

  return (
    <Card title="Result">
      <Choice
        label="How it is won"
        hideLabel
        options={SCORINGS}
        value={table.scoring}
        onChange={(scoring) => onChange({ ...table, scoring, first: undefined })}
      />
      {sides.length === 0 && <p class="text-muted">Choose the players, and each gets a line here.</p>}
      <ul class="stack gap-1.5 empty:hidden">{sides.map(row)}</ul>
      {sides.length === 2 && first.length === 1 && !table.abandoned && (
        <Button
          onClick={() =>
            onChange(
              withFirst(
                table,
                sides.map(({ key }) => key),
              ),
            )
          }
        >
          Both came first
        </Button>
      )}
      {isContest && !table.abandoned && table.first && leadersAt(table).length > 0 && (
        <Button look="tinted" onClick={() => onChange({ ...table, first: undefined })}>
          Let the {table.scoring === 'places' ? 'places' : 'scores'} decide who won
        </Button>
      )}
      {sides.length > 0 && !table.abandoned && options.length > 0 && (
        <Choice
          label={isContest && first.length === 0 ? 'If there was no winner' : 'How it came out'}
          hideLabel={!isContest || first.length > 0}
          options={options.map((value) => ({ value, label: (isContest ? SEVERAL_SIDES : ONE_SIDE)[value] }))}
          value={verdict}
          onChange={(value) => onChange({ ...table, verdict: value })}
        />
      )}
      {before?.lines && <p class="text-muted">The lines of the score sheet stay as they were written.</p>}
      <Toggle
        label="Abandoned, with no result"
        checked={table.abandoned}
        onChange={(abandoned) => onChange({ ...table, abandoned })}
      />
      {sheets.element}
    </Card>
  );
}
