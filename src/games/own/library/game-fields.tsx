// The editor's controls for the game as a whole.
import { HeartPulse, TrendingDown, Trophy, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { LIMITS, roundCountOf, roundsFormula, type RoundCount } from '../../../../machines/own';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { count } from '../../../ui/words';
import { phaseWords } from '../wording/definition';
import { Optional, optionsOf, Pick, stepper } from './choices';
import type { Draft } from './draft';
import { tableFor, withItem, withWins } from './edits';
import { Hint } from './fold';
import { FormulaField, replaced, TYPED, useChoice } from './formula-field';
import { Items, NameField, WordList, type DraftProps } from './lists';

const WINS = (
  [
    ['highest', Trophy, 'Highest total'],
    ['lowest', TrendingDown, 'Lowest total'],
    ['last-standing', HeartPulse, 'Last one standing'],
    ['together', Users, 'All together, or nobody'],
  ] as const
).map(([value, Icon, name]) => ({
  value,
  label: (
    <>
      <Icon /> {name}
    </>
  ),
}));

const ROUND_COUNTS = optionsOf({
  fixed: 'Always the same',
  each: 'So many for each player',
  divided: 'Divided by the players',
  table: 'Listed by players',
});
const ROUNDS = { min: 1, max: LIMITS.rounds };

function Rounds({ draft, game, onChange, rounds }: DraftProps & { rounds: number | string }): JSX.Element {
  const [counted, setIsTyping] = useChoice(roundCountOf(rounds));
  const write = (next: RoundCount): void =>
    onChange({ ...draft, rounds: roundsFormula(next) }, replaced(rounds, roundCountOf(rounds)));
  const [fewest, most] = draft.players;
  const listed = counted?.kind === 'table' ? counted : { fewest, numbers: [counted?.kind === 'fixed' ? counted.n : 3] };
  const numbers = tableFor(listed.numbers, most - fewest + 1, fewest - listed.fewest);
  function choose(kind: RoundCount['kind'] | 'typed'): void {
    setIsTyping(kind === 'typed');
    if (kind === 'table') write({ kind, fewest, numbers });
    else if (kind !== 'typed') write({ kind, n: { fixed: at(numbers, 0), each: 1, divided: 60 }[kind] });
  }
  return (
    <>
      {counted && counted.kind !== 'table' && (
        <Stepper
          label={{ fixed: 'Rounds', each: 'Rounds for each player', divided: 'Number to divide' }[counted.kind]}
          {...ROUNDS}
          value={counted.n}
          onChange={(n) => write({ ...counted, n })}
        />
      )}
      {counted?.kind === 'table' &&
        numbers.map((n, place) => (
          <Stepper
            key={place}
            label={`Rounds for ${count(fewest + place, 'player')}`}
            {...ROUNDS}
            value={n}
            onChange={(next) => write({ kind: 'table', fewest, numbers: numbers.with(place, next) })}
          />
        ))}
      {!counted && (
        <FormulaField
          game={game}
          path="rounds"
          value={String(rounds)}
          onInput={(text) => {
            setIsTyping(true);
            onChange({ ...draft, rounds: text });
          }}
        />
      )}
      <Pick
        label="Does it depend on the players?"
        options={[...ROUND_COUNTS, TYPED]}
        value={counted?.kind ?? 'typed'}
        onChange={choose}
      />
    </>
  );
}

export function Basics(props: DraftProps): JSX.Element {
  const { draft, onChange } = props;
  const set = (part: Partial<Draft>): void => onChange({ ...draft, ...part });
  const [fewest, most] = draft.players;
  const players = { min: 1, max: LIMITS.players };
  return (
    <>
      <div class="plate">
        <div class="plate-name">
          <TextField
            label="Name of the game"
            placeholder="My game"
            value={draft.name}
            onInput={(name) => set({ name })}
          />
        </div>
        <Stepper
          label="Fewest players"
          {...players}
          value={fewest}
          onChange={(n) => set({ players: [n, Math.max(n, most)] })}
        />
        <Stepper
          label="Most players"
          {...players}
          value={most}
          onChange={(n) => set({ players: [Math.min(n, fewest), n] })}
        />
      </div>
      <Card>
        <div class="picks tablet:[&_label]:basis-2/5!">
          <Choice
            label="Who wins?"
            options={WINS}
            value={draft.wins}
            onChange={(wins) => onChange(withWins(draft, wins))}
          />
        </div>
        <div class="chips">
          <Optional
            label="It ends after a number of rounds"
            item={draft}
            name="rounds"
            suggested={3}
            onChange={onChange}
          >
            {(rounds) => <Rounds {...props} rounds={rounds} />}
          </Optional>
          <Optional
            label="It ends when a total is reached"
            item={draft}
            name="target"
            suggested={100}
            onChange={onChange}
          >
            {stepper('Target')}
          </Optional>
        </div>
      </Card>
    </>
  );
}

const TIES = optionsOf({ shared: 'A shared win', draw: 'A draw' });
const PASSES = [
  { value: null, label: 'Nothing' },
  { value: 'dealer', label: 'The dealer' },
  { value: 'first', label: 'The first player' },
] as const;

export function TableRules({ draft, onChange }: DraftProps): JSX.Element {
  const set = (part: Partial<Draft>): void => onChange({ ...draft, ...part });
  return (
    <>
      {draft.wins !== 'together' && (
        <>
          <Optional label="It is played in teams" item={draft} name="teams" suggested={2} onChange={onChange}>
            {(teams, setTeams) => (
              <>
                <Stepper label="Teams" min={2} max={LIMITS.players} value={teams} onChange={setTeams} />
                <Hint>Neighbours are on different teams, and a team adds up its players’ points.</Hint>
              </>
            )}
          </Optional>
          <Pick
            label="What is a tie for first place?"
            options={TIES}
            value={draft.ties}
            onChange={(ties) => set({ ties })}
          />
        </>
      )}
      <Pick
        label="What moves one seat on each round?"
        options={PASSES}
        value={draft.passes}
        onChange={(passes) => set({ passes })}
      />
      <TextField
        label="A role that players can record"
        placeholder="Such as Deck or Faction"
        value={draft.role}
        onInput={(role) => set({ role })}
      />
    </>
  );
}

/** The parts of the format that few games need. */
export function Extras({ draft, game, onChange }: DraftProps): JSX.Element {
  const set = (part: Partial<Draft>): void => onChange({ ...draft, ...part });
  const { reminders } = draft;
  return (
    <>
      <TextField
        label="A note about the game"
        placeholder="Optional"
        maxLength={LIMITS.sentence}
        value={draft.about}
        onInput={(about) => set({ about })}
      />
      <TextField
        label="What a round is called"
        placeholder="Round"
        value={draft.roundName}
        onInput={(roundName) => set({ roundName })}
      />
      <p class="leading-tight text-muted">Reminders are shown one a round, and start again after the last.</p>
      <WordList
        noun="Reminder"
        words={reminders}
        most={LIMITS.reminders}
        onInput={(next) => set({ reminders: next })}
        onAdd={() => set({ reminders: [...reminders, ''] })}
        onRemove={(place, said) => onChange({ ...draft, reminders: reminders.toSpliced(place, 1) }, said)}
      />
      <Optional
        label="A formula says which round is the last"
        item={draft}
        name="endsWhen"
        suggested="total >= 100"
        onChange={onChange}
      >
        {(formula, onInput) => (
          <FormulaField
            game={game}
            path="endsWhen"
            label="It ends when this holds for anyone"
            value={formula}
            onInput={onInput}
          />
        )}
      </Optional>
    </>
  );
}

export function Phases(props: DraftProps): JSX.Element {
  const { draft, game, onChange } = props;
  return (
    <Items
      {...props}
      list="phases"
      hint="The parts of a round, in order. With none, a round is one plain step."
      summary={(place) => [phaseWords(at(game.phases, place))]}
    >
      {(phase) => (
        <>
          <NameField {...props} list="phases" item={phase} />
          <Optional
            label="Each player takes a turn"
            item={phase}
            name="turns"
            suggested={[]}
            onChange={(next) => onChange(withItem(draft, 'phases', phase.key, next))}
          >
            {(turns, set) => (
              <TextField
                label="Steps of a turn, with commas between"
                placeholder="Optional"
                maxLength={LIMITS.sentence}
                value={turns.join(',')}
                onInput={(text) => set(text.split(','))}
              />
            )}
          </Optional>
        </>
      )}
    </Items>
  );
}
