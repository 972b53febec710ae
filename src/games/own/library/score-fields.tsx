import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { update } from '../../../../machines/kit/lists';
import {
  compile,
  FORMULA_LIMIT,
  formulaOf,
  LIMITS,
  recipeOf,
  type Definition,
  type Recipe,
} from '../../../../machines/own';
import { Choice } from '../../../ui/choice';
import { Problem } from '../../../ui/problem';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { formulaFaultWords } from '../wording/definition';
import {
  FIELD,
  fieldOf,
  finished,
  idFor,
  withLineName,
  withLines,
  withName,
  withNewLine,
  withoutFigure,
  withOwnField,
} from './draft';
import { NameField, Section, type DraftProps } from './parts';

type Kinds = Partial<Record<Recipe['kind'], readonly [label: string, number?: string]>>;

const SCORING: Kinds = {
  each: ['Points each', 'Points for each'],
  every: ['One point for every N', 'How many make a point'],
  most: ['Bonus for the most', 'Bonus'],
  squared: ['Squared'],
  minus: ['Minus points', 'Points off for each'],
};
const TIES: Kinds = { each: ['The most'], minus: ['The fewest'] };
const TYPED = { value: '', label: 'Type a formula' };

/** The number that a choice starts with, where 1 would make no sense of it. */
const SUGGESTED: Readonly<Record<string, number>> = { every: 2, most: 5 };

/** No figure can have this id. */
const NEW_FIELD = '+';

const WHEN = [
  { value: 'end', label: 'Counted at the end' },
  { value: 'round', label: 'Every round' },
] as const;

interface FormulaProps {
  draft: Definition;
  kinds: Kinds;
  formula: string;
  /** For a score line: the id of its own figure, if it has one, and the way to get one. */
  own?: { id: string | undefined; add: () => void };
  /** `isTyped` tells a keystroke from a choice. */
  onChange: (formula: string, isTyped: boolean) => void;
}

/** Choices that write a formula, or the formula itself. */
function FormulaField({ draft, kinds, formula, own, onChange }: FormulaProps): JSX.Element {
  const [wantsToType, setWantsToType] = useState(false);
  const { tracks, fields } = finished(draft);
  const figures = [...fields, ...tracks];
  const written = recipeOf(formula);
  const recipe = !wantsToType && written && kinds[written.kind] ? written : undefined;
  const compiled = compile(formula, new Set(figures.map(({ id }) => id)));
  const write = (part: Partial<Recipe>): void =>
    onChange(formulaOf({ kind: 'each', id: own?.id ?? figures[0]?.id ?? '', n: 1, ...written, ...part }), false);
  const options = own
    ? [{ id: own.id ?? NEW_FIELD, name: 'A number that we write down' }, ...figures.filter(({ id }) => id !== own.id)]
    : figures;
  const number = recipe && kinds[recipe.kind]?.[1];
  return (
    <>
      <div class="stack gap-2 text-sm [&_legend]:text-base [&_legend]:text-muted">
        <Choice
          label="What it counts"
          options={options.map(({ id, name }) => ({ value: id, label: name }))}
          value={recipe?.id}
          onChange={(id) => (id === NEW_FIELD ? own?.add() : write({ id }))}
        />
        <Choice
          label="How it counts"
          options={[...Object.entries(kinds).map(([value, [label]]) => ({ value, label })), TYPED]}
          value={recipe?.kind ?? TYPED.value}
          onChange={(kind) => {
            setWantsToType(!kind);
            if (kind) write({ kind: kind as Recipe['kind'], n: SUGGESTED[kind] ?? 1 });
          }}
        />
      </div>
      {number && <Stepper label={number} min={1} max={999} value={recipe.n} onChange={(n) => write({ n })} />}
      {!recipe && (
        <>
          <TextField
            label="Formula"
            maxLength={FORMULA_LIMIT}
            value={formula}
            onInput={(text) => {
              setWantsToType(true);
              onChange(text, true);
            }}
          />
          <p class="text-sm leading-tight text-muted">
            Use {figures.map(({ id }) => `${id}, `)}numbers, + - * /, comparisons, a ? b : c, min, max, floor, ceil,
            abs, highest and lowest.
          </p>
        </>
      )}
      <Problem>{!compiled.ok && formulaFaultWords(compiled.error, formula)}</Problem>
    </>
  );
}

function When({ draft, onChange, id }: DraftProps & { id: string }): JSX.Element {
  const place = draft.fields.findIndex((field) => field.id === id);
  return (
    <Choice
      label="When it is counted"
      hideLabel
      options={WHEN}
      value={draft.fields[place]?.when}
      onChange={(when) => onChange({ ...draft, fields: update(draft.fields, place, (old) => ({ ...old, when })) })}
    />
  );
}

export function Lines({ draft, onChange }: DraftProps): JSX.Element {
  const { scores } = draft;
  return (
    <Section
      draft={draft}
      onChange={onChange}
      title="Score lines"
      hint="A total is the sum of these. Each counts something that you write down, or a track."
      noun="score line"
      items={scores}
      limit={LIMITS.scores}
      onAdd={() => onChange(withNewLine(draft))}
      without={(_, line) => withLines(draft, line, scores.toSpliced(line, 1))}
    >
      {({ name, points }, line) => {
        const field = fieldOf(draft, line);
        function rewrite(formula: string, isTyped: boolean): void {
          const next = update(scores, line, (old) => ({ ...old, points: formula }));
          onChange(isTyped ? { ...draft, scores: next } : withLines(draft, line, next));
        }
        return (
          <>
            <NameField
              blank={`Line ${line + 1}`}
              value={name}
              onInput={(text) => onChange(withLineName(draft, line, text))}
            />
            <FormulaField
              draft={draft}
              kinds={SCORING}
              formula={points}
              own={{ id: field?.id, add: () => onChange(withOwnField(draft, line)) }}
              onChange={rewrite}
            />
            {field && <When draft={draft} onChange={onChange} id={field.id} />}
          </>
        );
      }}
    </Section>
  );
}

export function Tiebreaks({ draft, onChange }: DraftProps): JSX.Element {
  const { tiebreaks, tracks, fields } = draft;
  const set = (next: string[]): void => onChange({ ...draft, tiebreaks: next });
  return (
    <Section
      draft={draft}
      onChange={onChange}
      title="Tiebreaks"
      hint="Tried in order. Players who are still level share the place."
      noun="tiebreak"
      items={tiebreaks}
      limit={LIMITS.tiebreaks}
      onAdd={() => set([...tiebreaks, [...tracks, ...fields][0]?.id ?? ''])}
      obstacle={tracks.length + fields.length === 0 && 'First add a track or a score line'}
      without={(_, place) => ({ ...draft, tiebreaks: tiebreaks.toSpliced(place, 1) })}
    >
      {(formula, place) => (
        <FormulaField
          draft={draft}
          kinds={TIES}
          formula={formula}
          onChange={(next) => set(tiebreaks.with(place, next))}
        />
      )}
    </Section>
  );
}

/** Every figure that is written down, those that came with a score line included. */
export function Fields({ draft, onChange }: DraftProps): JSX.Element {
  const { fields } = draft;
  return (
    <Section
      draft={draft}
      onChange={onChange}
      title="Counted figures"
      hint="A score line brings its own. Add one here only for a tiebreak or a formula."
      noun="counted figure"
      items={fields}
      limit={LIMITS.fields}
      onAdd={() =>
        onChange({ ...draft, fields: [...fields, { ...FIELD, id: idFor(draft, ''), name: '', when: 'end' }] })
      }
      without={({ id }) => withoutFigure(draft, id)}
    >
      {({ id, name }, place) => (
        <>
          <NameField blank={`Line ${place + 1}`} value={name} onInput={(text) => onChange(withName(draft, id, text))} />
          <When draft={draft} onChange={onChange} id={id} />
        </>
      )}
    </Section>
  );
}
