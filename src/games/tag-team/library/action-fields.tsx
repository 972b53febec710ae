import type { JSX } from 'preact';
import type { Board, Test } from '../../../../machines/tag-team';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { TARGETS } from '../wording/card-actions';

interface OptionProps<T extends string> {
  label: string;
  /** What having no value is called, where that is allowed. */
  none?: string;
  options: Partial<Record<T, string>>;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

/** One of a closed set of words, beside its label. */
export function OptionField<T extends string>({ label, none, options, value, onChange }: OptionProps<T>): JSX.Element {
  const isOption = (key: string): key is T => Object.hasOwn(options, key);
  return (
    <label class="flex flex-wrap items-center gap-x-3 text-lg">
      <span class="min-w-20 flex-1">{label}</span>
      <select
        class="field w-40 flex-auto"
        value={value ?? ''}
        onChange={({ currentTarget: { value: key } }) => onChange(isOption(key) ? key : undefined)}
      >
        {none && <option value="">{none}</option>}
        {Object.keys(options)
          .filter(isOption)
          .map((key) => (
            <option key={key} value={key}>
              {options[key]}
            </option>
          ))}
      </select>
    </label>
  );
}

/** Everything on this board that an Action could ask about, each as it starts when chosen. */
function testsFor({ counters, tokens, faces, choosesFace }: Board): { label: string; test: Test }[] {
  return [
    ...counters.map(
      ({ id, name, min, max }) =>
        ({ label: `${name} is in a range`, test: { of: 'counter', piece: id, min, max } }) as const,
    ),
    { label: 'Power is in a range', test: { of: 'power', min: 0, max: 99 } },
    { label: 'HP is in a range', test: { of: 'hp', min: 1, max: 99 } },
    ...tokens.map(({ id, name }) => ({ label: `${name} is held`, test: { of: 'holds', piece: id } }) as const),
    ...tokens
      .filter(({ twoSided }) => twoSided)
      .map(
        ({ id, name, sides }) =>
          ({ label: `${name} shows ${sides?.[1] ?? 'its back'}`, test: { of: 'back', piece: id } }) as const,
      ),
    ...(faces.length > 1 && !choosesFace ? [{ label: 'the board has flipped', test: { of: 'flipped' } } as const] : []),
    { label: 'this card is turned', test: { of: 'turned' } },
  ];
}

const keyOf = ({ of, piece = '' }: Test): string => `${of} ${piece}`;

interface TestProps {
  board: Board;
  test: Test | undefined;
  /** Names the Action for a screen reader. */
  owner: string;
  onChange: (test: Test | undefined) => void;
}

/** What must be so on the table for an Action to happen. */
export function TestEditor({ board, test, owner, onChange }: TestProps): JSX.Element {
  const offers = testsFor(board);
  const options = Object.fromEntries(offers.map((offer) => [keyOf(offer.test), offer.label]));
  const isRange = test && ['counter', 'power', 'hp'].includes(test.of);
  return (
    <>
      <OptionField
        label="Only if"
        none="no matter what"
        options={test ? { [keyOf(test)]: 'a missing piece', ...options } : options}
        value={test && keyOf(test)}
        onChange={(key) => onChange(offers.find((offer) => keyOf(offer.test) === key)?.test)}
      />
      {test && ['power', 'hp', 'holds'].includes(test.of) && (
        <OptionField
          label="Whose"
          options={TARGETS}
          value={test.who ?? 'self'}
          onChange={(who) => onChange({ ...test, who })}
        />
      )}
      {isRange && (
        <>
          <Stepper
            label="At least"
            owner={owner}
            value={test.min ?? 0}
            max={test.max}
            onChange={(min) => onChange({ ...test, min })}
          />
          <Stepper
            label="At most"
            owner={owner}
            value={test.max ?? 99}
            min={test.min}
            onChange={(max) => onChange({ ...test, max })}
          />
        </>
      )}
      {test && (
        <Toggle
          label="Only if that is not so"
          checked={test.not ?? false}
          onChange={(not) => onChange({ ...test, not })}
        />
      )}
    </>
  );
}
