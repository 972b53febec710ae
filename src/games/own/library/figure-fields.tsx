// The editor's controls for the figures that are written down.
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { LIMITS, sumCheckOf, sumFormula, type SumCheck } from '../../../../machines/own';
import { Chip } from '../../../ui/chip';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { fieldWords } from '../wording/definition';
import { ANY_FIGURE, Optional, optionsOf, Pick, Switch } from './choices';
import { ownerOf, type Item } from './draft';
import { isByRound, sumCheckOn, withFieldKind, withItem, withOptions, withSumChecked, withWhen } from './edits';
import { Fold, Hint } from './fold';
import { FormulaField, replaced, TYPED, useChoice } from './formula-field';
import { Items, NameField, WordList, type DraftProps } from './lists';
import { TeamChip } from './track-fields';

type FieldProps = DraftProps & { field: Item<'fields'> };

const KINDS = optionsOf({ number: 'A number', tick: 'A tick', choice: 'A choice', held: 'Held by one player' });
const WHEN = optionsOf({
  end: 'Counted at the end',
  round: 'Every round',
  bid: 'Before each round',
  turn: 'A box, filled on a turn',
  any: 'At any time',
});

/** What a figure is, and when it is written. */
export function FieldBasics({ draft, onChange, field }: FieldProps): JSX.Element {
  return (
    <>
      <Pick
        label="What is written"
        options={KINDS}
        value={field.kind}
        onChange={(kind) => onChange(withFieldKind(draft, field, kind))}
      />
      {field.kind === 'choice' && (
        <WordList
          noun="Option"
          words={field.options}
          fewest={2}
          most={LIMITS.options}
          onInput={(options) => onChange(withItem(draft, 'fields', field.key, { options }))}
          onAdd={() => onChange(withOptions(draft, field))}
          onRemove={(place, said) => onChange(withOptions(draft, field, place), said)}
        />
      )}
      <Pick
        label="When it is written"
        options={WHEN}
        value={field.when}
        onChange={(when) => onChange(withWhen(draft, field, when))}
      />
    </>
  );
}

const A_NUMBER = { value: 'number', label: 'A number' } as const;
const THE_ROUND = { value: 'round', label: 'The round’s number' } as const;

/** One end of a figure's range. */
function RangeEnd({ draft, game, onChange, field, end }: FieldProps & { end: 'min' | 'max' }): JSX.Element {
  const [label, unit, suggested] =
    end === 'min' ? ['It has a minimum', 'At least', 0] : ['It has a maximum', 'At most', 10];
  const path = `fields.${draft.fields.indexOf(field)}.${end}`;
  const hasRound = isByRound(field);
  const [isRound, setIsTyping] = useChoice(hasRound && field[end] === 'round');
  return (
    <Optional
      label={label}
      item={field}
      name={end}
      suggested={suggested}
      onChange={(next) => onChange(withItem(draft, 'fields', field.key, next))}
    >
      {(value, set) => (
        <>
          <Pick
            label={`${unit}, as`}
            hideLabel
            options={[A_NUMBER, ...(hasRound ? [THE_ROUND] : []), TYPED]}
            value={typeof value === 'number' ? 'number' : isRound ? 'round' : 'typed'}
            onChange={(way) => {
              setIsTyping(way === 'typed');
              const next = { number: suggested, round: 'round', typed: String(value) }[way];
              onChange(
                withItem(draft, 'fields', field.key, { [end]: next }),
                way === 'typed' ? undefined : replaced(value, value === 'round'),
              );
            }}
          />
          {typeof value === 'number' ? (
            <Stepper label={unit} {...ANY_FIGURE} value={value} onChange={set} />
          ) : (
            !isRound && (
              <FormulaField
                game={game}
                path={path}
                label={unit}
                value={value}
                onInput={(text) => {
                  setIsTyping(true);
                  set(text);
                }}
              />
            )
          )}
        </>
      )}
    </Optional>
  );
}

function Sum({ draft, onChange, field }: FieldProps): JSX.Element {
  const check = sumCheckOn(draft, field.id);
  const sum = check && sumCheckOf(check.holds);
  // The warning is written anew, as the old one may give the old number.
  const write = (next: SumCheck): void =>
    check &&
    onChange(
      withItem(draft, 'checks', check.key, { holds: sumFormula(next), warning: '' }),
      check.warning ? `the warning “${check.warning}”` : undefined,
    );
  return (
    <Switch
      label="All the players’ figures add up to something"
      checked={check?.isOff === false}
      onChange={(on) => onChange(withSumChecked(draft, field, on))}
    >
      {sum && (
        <>
          <Pick
            label="They add up to"
            options={[
              { value: false, label: 'Exactly' },
              { value: true, label: 'No more than' },
            ]}
            value={sum.isAtMost}
            onChange={(isAtMost) => write({ ...sum, isAtMost })}
          />
          {(isByRound(field) || sum.to === 'round') && (
            <Pick
              label="What they add up to"
              hideLabel
              options={[A_NUMBER, THE_ROUND]}
              value={sum.to === 'round' ? 'round' : 'number'}
              onChange={(way) => write({ ...sum, to: way === 'round' ? way : 10 })}
            />
          )}
          {sum.to !== 'round' && (
            <Stepper label="Sum" {...ANY_FIGURE} value={sum.to} onChange={(to) => write({ ...sum, to })} />
          )}
        </>
      )}
    </Switch>
  );
}

/** What is expected of a figure. One that belongs to a line can also be named apart from it here. */
export function FieldDetails(props: FieldProps): JSX.Element {
  const { draft, onChange, field } = props;
  const { id, kind } = field;
  const set = (part: Partial<typeof field>): void => onChange(withItem(draft, 'fields', field.key, part));
  return (
    <Fold title="Range, check and hint" titleClass="text-tint">
      <Hint>A figure that isn’t as expected gets a warning, and still counts.</Hint>
      <div class="chips">
        {kind === 'number' && (['min', 'max'] as const).map((end) => <RangeEnd key={end} {...props} end={end} />)}
        {kind !== 'choice' && <Sum {...props} />}
        <TeamChip {...props} list="fields" item={field} />
        {((kind === 'held' && isByRound(field)) || draft.starter === id) && (
          <Chip
            label="Whoever has it starts the next round"
            checked={draft.starter === id}
            onChange={(on) => onChange({ ...draft, starter: on ? id : null })}
          />
        )}
      </div>
      {kind === 'number' && (
        <Stepper
          label="It goes in steps of"
          min={1}
          max={LIMITS.figure}
          value={field.step}
          onChange={(step) => set({ step })}
        />
      )}
      {ownerOf(draft, id) && <NameField {...props} list="fields" item={field} label="What the figure is called" />}
      <TextField
        label="A hint for whoever writes it"
        placeholder="Optional"
        maxLength={LIMITS.sentence}
        value={field.hint}
        onInput={(hint) => set({ hint })}
      />
    </Fold>
  );
}

/** The figures that didn't come with a score line. */
export function OtherFields(props: DraftProps): JSX.Element {
  const { draft, game } = props;
  return (
    <Items
      {...props}
      list="fields"
      hint="A score line brings its own. Add one here for a tiebreak, a way to win or a formula."
      only={({ id }) => !ownerOf(draft, id)}
      summary={(place) => [at(game.fields, place).name, fieldWords(game, at(game.fields, place))]}
    >
      {(field) => (
        <>
          <NameField {...props} list="fields" item={field} />
          <FieldBasics {...props} field={field} />
          <FieldDetails {...props} field={field} />
        </>
      )}
    </Items>
  );
}
