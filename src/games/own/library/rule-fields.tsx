// The editor's controls for tiebreaks, ways to win at once, named values and checks.
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { goalFormula, goalOf, LIMITS, tiebreakOf, type Definition } from '../../../../machines/own';
import { Chip } from '../../../ui/chip';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { tiebreakWords, valueWords, victoryWords } from '../wording/definition';
import { formulaWords } from '../wording/formula';
import { ANY_FIGURE, FigurePick, optionsOf, Pick } from './choices';
import type { Item } from './draft';
import { withItem, withNew } from './edits';
import { idsOf } from './figure-ids';
import { Hint } from './fold';
import { FormulaField, replaced, TYPED, useChoice } from './formula-field';
import { Items, NameField, type DraftProps } from './lists';

const NO_FIGURE = 'First add a track or a score line';

function figuresOf({ tracks, fields, values }: Definition): { id: string; name: string }[] {
  return [...tracks, ...fields, ...values];
}

const SIDES = [...optionsOf({ most: 'The most', fewest: 'The fewest' }), TYPED];

function Tiebreak({
  draft,
  game,
  onChange,
  item,
  place,
}: DraftProps & { item: Item<'tiebreaks'>; place: number }): JSX.Element {
  const written = tiebreakOf(item.formula);
  const known = written && idsOf(game).includes(written.id) ? written : undefined;
  const [choice, setIsTyping] = useChoice(known);
  function write(formula: string, isTyping: boolean): void {
    setIsTyping(isTyping);
    onChange(withItem(draft, 'tiebreaks', item.key, { formula }), isTyping ? undefined : replaced(item.formula, known));
  }
  const id = known?.id ?? idsOf(game)[0] ?? '';
  return (
    <>
      <FigurePick
        label="What it counts"
        figures={figuresOf(game)}
        value={choice?.id}
        onChange={(next) => write(known?.isFewest ? `-${next}` : next, false)}
      />
      <Pick
        label="Who is ahead"
        options={SIDES}
        value={choice ? (choice.isFewest ? 'fewest' : 'most') : 'typed'}
        onChange={(side) => write({ most: id, fewest: `-${id}`, typed: item.formula }[side], side === 'typed')}
      />
      {!choice && (
        <FormulaField
          game={game}
          path={`tiebreaks.${place}`}
          value={item.formula}
          onInput={(text) => write(text, true)}
        />
      )}
    </>
  );
}

export function Tiebreaks(props: DraftProps): JSX.Element {
  const { draft, game } = props;
  const [first] = idsOf(game);
  return (
    <Items
      {...props}
      list="tiebreaks"
      hint="Tried in order. Players who are still level share the place."
      obstacle={!first && NO_FIGURE}
      added={() => withNew(draft, 'tiebreaks', { formula: first })}
      summary={(place) => [`Tiebreak ${place + 1}`, tiebreakWords(game, at(game.tiebreaks, place))]}
    >
      {(item, place) => <Tiebreak {...props} item={item} place={place} />}
    </Items>
  );
}

/** The formula for reaching a figure. A tick, or something that one player holds, needs no number. */
function goalFor({ tracks, fields }: Definition, id: string, least: number): string {
  const isOne =
    tracks.some((track) => track.id === id && track.held) ||
    fields.some((field) => field.id === id && (field.kind === 'tick' || field.kind === 'held'));
  return goalFormula({ id, least: isOne ? null : least });
}

function Victory({ item, place, ...props }: DraftProps & { item: Item<'victories'>; place: number }): JSX.Element {
  const { draft, game, onChange } = props;
  const figures = [...(idsOf(game).includes('total') ? [] : [{ id: 'total', name: 'The total' }]), ...figuresOf(game)];
  const written = goalOf(item.holds);
  const [goal, setIsTyping] = useChoice(figures.some(({ id }) => id === written?.id) ? written : undefined);
  const set = (part: Partial<typeof item>): void => onChange(withItem(draft, 'victories', item.key, part));
  return (
    <>
      <NameField {...props} list="victories" item={item} />
      <FigurePick
        label="What wins"
        figures={[...figures, { id: '+', name: TYPED.label }]}
        value={goal?.id ?? '+'}
        onChange={(id) => {
          setIsTyping(id === '+');
          const holds = goalFor(game, id, written?.least ?? 10);
          if (id !== '+') onChange(withItem(draft, 'victories', item.key, { holds }), replaced(item.holds, written));
        }}
      />
      {goal && goal.least !== null && (
        <Stepper
          label="On reaching"
          {...ANY_FIGURE}
          value={goal.least}
          onChange={(least) => set({ holds: goalFormula({ ...goal, least }) })}
        />
      )}
      {!goal && (
        <FormulaField
          game={game}
          path={`victories.${place}.holds`}
          value={item.holds}
          onInput={(holds) => {
            setIsTyping(true);
            set({ holds });
          }}
        />
      )}
      <TextField
        label="What the players must confirm first"
        placeholder="Optional"
        maxLength={LIMITS.sentence}
        value={item.ask}
        onInput={(ask) => set({ ask })}
      />
    </>
  );
}

export function Victories(props: DraftProps): JSX.Element {
  const { draft, game } = props;
  return (
    <Items
      {...props}
      list="victories"
      hint="A player who meets one of these comes first, whatever the totals."
      obstacle={idsOf(game).length === 0 && NO_FIGURE}
      added={() =>
        withNew(draft, 'victories', { holds: goalFor(game, game.scores.length > 0 ? 'total' : at(idsOf(game), 0), 10) })
      }
      summary={(place) => [at(game.victories, place).name, victoryWords(game, at(game.victories, place))]}
    >
      {(item, place) => <Victory {...props} item={item} place={place} />}
    </Items>
  );
}

const WORKED_OUT = optionsOf({ round: 'For each round', end: 'For the whole match' });

export function Values(props: DraftProps): JSX.Element {
  const { draft, game, onChange } = props;
  return (
    <Items
      {...props}
      list="values"
      hint="A named value is a formula that lines, checks and the values below it can use."
      added={() => withNew(draft, 'values', { formula: '0' })}
      summary={(place) => [at(game.values, place).name, valueWords(game, at(game.values, place))]}
    >
      {(value, place) => {
        const set = (part: Partial<typeof value>): void => onChange(withItem(draft, 'values', value.key, part));
        return (
          <>
            <NameField {...props} list="values" item={value} />
            <Hint>Formulas call it {value.id}.</Hint>
            <Pick label="It is worked out" options={WORKED_OUT} value={value.when} onChange={(when) => set({ when })} />
            <FormulaField
              game={game}
              path={`values.${place}.formula`}
              value={value.formula}
              onInput={(formula) => set({ formula })}
            />
            <Chip label="It is shown on the sheet" checked={value.shown} onChange={(shown) => set({ shown })} />
          </>
        );
      }}
    </Items>
  );
}

const CHECKED = optionsOf({ bid: 'After the bids', round: 'After each round', end: 'At the end' });

export function Checks(props: DraftProps): JSX.Element {
  const { draft, game, onChange } = props;
  return (
    <Items
      {...props}
      list="checks"
      hint="A check warns when its formula doesn’t hold for a player. It never stops play."
      added={() => withNew(draft, 'checks', { holds: 'total >= 0' })}
      summary={(place) => [`Check ${place + 1}`, formulaWords(game, at(game.checks, place).holds)]}
    >
      {(check, place) => {
        const set = (part: Partial<typeof check>): void => onChange(withItem(draft, 'checks', check.key, part));
        return (
          <>
            <Pick label="It is checked" options={CHECKED} value={check.when} onChange={(when) => set({ when })} />
            <FormulaField
              game={game}
              path={`checks.${place}.holds`}
              label="What should hold"
              value={check.holds}
              onInput={(holds) => set({ holds })}
            />
            <TextField
              label="The warning if it doesn’t"
              placeholder={at(game.checks, place).warning}
              maxLength={LIMITS.sentence}
              value={check.warning}
              onInput={(warning) => set({ warning })}
            />
          </>
        );
      }}
    </Items>
  );
}
