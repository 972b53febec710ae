// The editor's controls for score lines.
import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { LIMITS, namesIn, type Recipe } from '../../../../machines/own';
import { Button } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { Stepper } from '../../../ui/stepper';
import { listed } from '../../../ui/words';
import { lineWords } from '../wording/definition';
import { figureName } from '../wording/formula';
import { FigurePick, Pick } from './choices';
import type { Item } from './draft';
import {
  figureOf,
  isByRound,
  kindsFor,
  recipeIn,
  tableFor,
  withCounted,
  withItem,
  withKind,
  withNewLine,
  withOwnField,
  withRecipe,
  withTypedPoints,
} from './edits';
import { FieldBasics, FieldDetails } from './figure-fields';
import { Hint } from './fold';
import { FormulaField, replaced, TYPED, useChoice } from './formula-field';
import { Items, NameField, type DraftProps } from './lists';
import { otherLinesOn } from './track-fields';

/** Each choice, and what its numbers are called. */
const KINDS: Readonly<Record<Recipe['kind'], readonly [label: string, ...numbers: string[]]>> = {
  each: ['Points each', 'Points for each'],
  penalty: ['A penalty for each', 'Penalty'],
  bonus: ['A bonus for each', 'Bonus'],
  every: ['One point for every N', 'How many make a point'],
  squared: ['Squared'],
  most: ['Bonus for the most', 'Bonus'],
  'most-penalty': ['Penalty for the most', 'Penalty'],
  places: ['Prizes for places'],
  table: ['Points from a list'],
  exact: ['An exact bid', 'For making the bid', 'And for each one won', 'Lost for each over or under'],
};

const HINTS: Partial<Record<Recipe['kind'], string>> = {
  most: 'Players who tie for the most each get it, and nobody gets it for having none.',
  places:
    'The most comes first. Level players divide their places’ prizes, rounding down, and having none wins nothing.',
};

/** No figure can have this id. */
const NEW_FIELD = '+';

const PAID = [
  { value: 'round', label: 'Each round' },
  { value: 'end', label: 'Once, at the end' },
] as const;

type LineProps = DraftProps & { line: Item<'scores'> };

function Numbers({ draft, game, onChange, line, recipe }: LineProps & { recipe: Recipe }): JSX.Element {
  const { kind, id } = recipe;
  const field = game.fields.find((each) => each.id === id);
  const options = kind === 'table' && field?.kind === 'choice' ? field.options : undefined;
  const numbers = options ? tableFor(recipe.numbers, options.length) : recipe.numbers;
  const write = (next: number[], removed?: string): void =>
    onChange(withRecipe(draft, line, { ...recipe, numbers: next }), removed);
  function labelOf(place: number): string {
    if (kind === 'places') return `Prize for place ${place + 1}`;
    if (kind !== 'table') return KINDS[kind][place + 1] ?? '';
    return `Points for ${options?.[place] ?? (place < numbers.length - 1 ? place : `${place} or more`)}`;
  }
  const min = kind === 'table' ? -9999 : kind === 'places' || kind === 'exact' ? 0 : 1;
  const most = kind === 'places' ? LIMITS.players : 30;
  return (
    <>
      {numbers.map((n, place) => (
        <Stepper
          key={place}
          label={labelOf(place)}
          min={min}
          max={9999}
          value={n}
          onChange={(next) => write(numbers.with(place, next))}
        />
      ))}
      {(kind === 'places' || (kind === 'table' && !options)) && (
        <div class="flex flex-wrap gap-1.5 *:flex-auto">
          <Button
            disabled={numbers.length <= 1}
            onClick={() => write(numbers.slice(0, -1), `“${labelOf(numbers.length - 1)}”`)}
          >
            <Minus size={18} /> Shorter list
          </Button>
          <Button
            disabled={numbers.length >= most}
            onClick={() => write([...numbers, kind === 'places' ? 1 : (numbers.at(-1) ?? 0)])}
          >
            <Plus size={18} /> Longer list
          </Button>
        </div>
      )}
      {options && <Hint>A blank counts as {options[0]}.</Hint>}
      {recipe.bid && (
        <Hint>
          Players write {figureName(game, recipe.bid)} before each round, and {figureName(game, id)} after it.
        </Hint>
      )}
      {HINTS[kind] && <Hint>{HINTS[kind]}</Hint>}
    </>
  );
}

function LineFields({ place, ...props }: LineProps & { place: number }): JSX.Element {
  const { draft, game, onChange, line } = props;
  const written = recipeIn(draft, line);
  const [recipe, setIsTyping] = useChoice(written);
  const field = draft.fields.find(({ id }) => id === line.owns);
  const others = [...game.fields, ...game.tracks, ...game.values].filter(({ id }) => id !== field?.id);
  const id = written?.id ?? field?.id ?? namesIn(line.points).find((name) => figureOf(draft, name)) ?? others[0]?.id;
  const kinds = [...new Set([...(id ? kindsFor(draft, id) : []), ...(recipe ? [recipe.kind] : [])])];
  const isChoice = draft.fields.some((each) => each.id === id && each.kind === 'choice');
  const labelOf = (kind: Recipe['kind']): string =>
    kind === 'table' && isChoice ? 'Points for each option' : KINDS[kind][0];
  const isTrack = draft.tracks.some((track) => track.id === id);
  // A choice or a bid means nothing once its rounds are added together.
  const isAlwaysByRound = recipe && (isChoice || recipe.kind === 'exact') && line.when === 'round';
  const hasPayment = !recipe || isTrack || isByRound(figureOf(draft, id)) || line.when === 'round';
  const borrowers = field ? otherLinesOn(draft, field.id) : [];
  const set = (part: Partial<typeof line>): void => onChange(withItem(draft, 'scores', line.key, part));
  return (
    <>
      <NameField {...props} list="scores" item={line} />
      {field && (field.name !== '' || borrowers.length > 0) && (
        <Hint>
          Players write down “{figureName(game, field.id)}”
          {borrowers.length > 0 && `, which is also scored by ${listed(borrowers)}`}.
        </Hint>
      )}
      {(others.length > 0 || !field) && (
        <FigurePick
          label="What it counts"
          figures={[{ id: field?.id ?? NEW_FIELD, name: 'A figure of its own' }, ...others]}
          value={recipe?.id}
          onChange={(next) => {
            setIsTyping(false);
            onChange(
              next === NEW_FIELD ? withOwnField(draft, line) : withCounted(draft, line, next),
              replaced(line.points, written),
            );
          }}
        />
      )}
      {field && <FieldBasics {...props} field={field} />}
      <Pick
        label="How it counts"
        options={[...kinds.map((value) => ({ value, label: labelOf(value) })), TYPED]}
        value={recipe?.kind ?? 'typed'}
        onChange={(kind) => {
          setIsTyping(kind === 'typed');
          if (kind !== 'typed' && kind !== written?.kind && id)
            onChange(withKind(draft, line, id, kind), replaced(line.points, written));
        }}
      />
      {recipe ? (
        <Numbers {...props} recipe={recipe} />
      ) : (
        <FormulaField
          game={game}
          path={`scores.${place}.points`}
          value={line.points}
          onInput={(text) => {
            setIsTyping(true);
            onChange(withTypedPoints(draft, line, text));
          }}
        />
      )}
      {hasPayment && !isAlwaysByRound && (
        <>
          <Pick label="When it is paid" options={PAID} value={line.when} onChange={(when) => set({ when })} />
          {line.when === 'end' && !(recipe && isTrack) && (
            <Hint>A figure that is written every round counts as the sum of all its rounds.</Hint>
          )}
        </>
      )}
      {(game.teams !== null || game.wins === 'together' || line.shared) && (
        <Chip
          label="A team scores it once, not for each player"
          checked={line.shared}
          onChange={(shared) => set({ shared })}
        />
      )}
      {field && <FieldDetails {...props} field={field} />}
    </>
  );
}

export function Lines(props: DraftProps): JSX.Element {
  const { draft, game } = props;
  return (
    <Items
      {...props}
      list="scores"
      hint="A total is the sum of these. Each counts something that you write down, or a track."
      added={() => withNewLine(draft)}
      summary={(place) => [at(game.scores, place).name, lineWords(game, at(game.scores, place))]}
    >
      {(line, place) => <LineFields {...props} line={line} place={place} />}
    </Items>
  );
}
