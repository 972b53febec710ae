// Typing a formula, in place of choosing one.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shortened } from '../../../../machines/kit/names';
import { compile, FORMULA_LIMIT, FUNCTION_NAMES, namesAt, type Definition } from '../../../../machines/own';
import { Problem } from '../../../ui/problem';
import { TextField } from '../../../ui/text-field';
import { listed } from '../../../ui/words';
import { figureName, formulaFaultWords, withTypedSigns } from '../wording/formula';
import { Hint } from './fold';

interface FormulaProps {
  game: Definition;
  /** Where the formula stands in the saved game, as in `scores.2.points`. */
  path: string;
  label?: string;
  value: string;
  onInput: (formula: string) => void;
}

/** A formula to type, with the names that it may use there, and its fault. */
export function FormulaField({ game, path, label = 'Formula', value, onInput }: FormulaProps): JSX.Element {
  const names = namesAt(game, path);
  const compiled = compile(value, new Set(names));
  const explained = [...new Set(names)].map((id) => {
    const name = figureName(game, id);
    return name.toLowerCase() === id.replaceAll('_', ' ') ? id : `${id} (${name})`;
  });
  const values = game.values.map(({ id }) => id);
  return (
    <>
      <TextField
        label={label}
        maxLength={FORMULA_LIMIT}
        value={value}
        onInput={(text) => onInput(withTypedSigns(text))}
      />
      <Hint>
        Use {explained.join(', ')}, numbers, + - * / %, comparisons, a ? b : c, {listed(FUNCTION_NAMES)}.
      </Hint>
      <Problem>{!compiled.ok && formulaFaultWords(compiled.error, value, path, values)}</Problem>
    </>
  );
}

export const TYPED = { value: 'typed', label: 'Type a formula' } as const;

/** The choice that wrote a formula, unless the player is typing it. A formula may look like a choice's while half typed. */
export function useChoice<T>(written: T | undefined): [choice: T | undefined, setIsTyping: (is: boolean) => void] {
  const [isTyping, setIsTyping] = useState(false);
  return [isTyping ? undefined : written, setIsTyping];
}

/** Names a formula that a choice is about to replace, unless a choice wrote it too. */
export function replaced(formula: string | number, written: unknown): string | undefined {
  return written || typeof formula === 'number' || !formula.trim()
    ? undefined
    : `the formula “${shortened(formula, 40)}”`;
}
