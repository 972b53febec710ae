import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { FIGURE_LIMIT, type Board } from '../../../../machines/tag-team/boards/board';
import type { CardAction, CardActionKind, Condition } from '../../../../machines/tag-team/cards/card';
import { Button } from '../../../ui/button';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { CardSigns } from '../table/signs';
import { cardActionWords, MISSING_COUNTER, TARGETS } from '../wording/card-actions';

const AIMED: readonly CardActionKind[] = ['attack', 'deflect', 'damage', 'heal', 'power', 'pay', 'immune', 'refill'];
const COUNTED: readonly CardActionKind[] = ['damage', 'heal', 'power', 'transfer', 'pay', 'counter'];

function conditions({ counters: [first] }: Board): Partial<Record<Condition, string>> {
  return {
    'opponent-attacks': 'if the Opponent Attacks',
    'no-attack': 'if neither opponent Attacks',
    'no-success': 'without Success',
    paid: 'if the Power was paid',
    'has-power': 'with some Power',
    'no-power': 'with no Power',
    ...(first && { 'has-counter': `with ${first.name} above 0`, 'no-counter': `with ${first.name} at 0` }),
    'after-partner': 'after two of the Partner’s cards',
    'starting-card': 'against a Starting Card',
    'opponents-gain': 'if the opponents gain Power',
    'opponents-heal': 'if the opponents heal',
  };
}

interface SelectProps<T extends string> {
  label: string;
  /** What having no value is called, where that is allowed. */
  none?: string;
  options: Partial<Record<T, string>>;
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

function Select<T extends string>({ label, none, options, value, onChange }: SelectProps<T>): JSX.Element {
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

interface Props {
  board: Board;
  action: CardAction;
  onChange: (part: Partial<CardAction>) => void;
  onRemove: () => void;
}

/** One Action of a card. Its amount and target are in view; the rest is folded away, and summed up in the heading. */
export function ActionEditor({ board, action, onChange, onRemove }: Props): JSX.Element {
  const { kind, when } = action;
  const attack = kind === 'attack';
  const words = cardActionWords({ ...action, target: undefined }, board);
  const canMatch = attack || COUNTED.includes(kind);
  const counters = Object.fromEntries([
    ...(action.counter ? [[action.counter, MISSING_COUNTER] as const] : []),
    ...board.counters.map(({ id, name }) => [id, name] as const),
  ]);
  const fromCounter = canMatch && kind !== 'counter' && Object.keys(counters).length > 0;
  const fixed = !action.matching && !(fromCounter && action.counter);
  const riders = [
    action.success && 'on Success',
    action.late && 'after THEN',
    action.broken && 'once flipped',
    action.unblockable && 'unblockable',
    when && conditions(board)[when],
  ].filter(Boolean);

  const flag = (field: 'success' | 'late' | 'broken' | 'unblockable' | 'matching', label: string): JSX.Element => (
    <Toggle label={label} checked={action[field] ?? false} onChange={(on) => onChange({ [field]: on })} />
  );
  const amount = (
    <Stepper
      label={attack ? 'Temporary Power' : 'Amount'}
      owner={words}
      value={action.amount ?? (attack ? 0 : 1)}
      min={kind === 'power' || kind === 'counter' ? -FIGURE_LIMIT : attack ? 0 : 1}
      onChange={(value) => onChange({ amount: value })}
    />
  );

  return (
    <div role="group" aria-label={words} class="grid grid-cols-1 gap-1 rounded-2xl border border-line px-3 pt-1">
      <div class="flex items-center gap-2 text-tint">
        <CardSigns actions={[{ kind }]} />
        <p class="min-w-0 flex-1 text-lg leading-tight">
          <b>{words}</b> {riders.join(', ')}
        </p>
        <Button look="quiet" class="-mr-2" aria-label={`Remove ${words}`} onClick={onRemove}>
          <Trash2 size={18} />
        </Button>
      </div>
      {COUNTED.includes(kind) && fixed && amount}
      {AIMED.includes(kind) && (
        <Select label="Target" options={TARGETS} value={action.target} onChange={(target) => onChange({ target })} />
      )}
      <details>
        <summary class="cursor-pointer py-3 text-muted">Success, THEN and more</summary>
        <div class="grid grid-cols-1 gap-1 pb-3">
          {flag('success', 'Only on Success')}
          {flag('late', 'After THEN')}
          <Select
            label="Happens"
            none="always"
            options={conditions(board)}
            value={when}
            onChange={(next) => onChange({ when: next, matching: undefined })}
          />
          {canMatch && when?.startsWith('opponents-') && flag('matching', 'As much as they do')}
          {fromCounter && (
            <Select
              label={attack ? 'Adds' : 'Amount from'}
              none="no counter"
              options={counters}
              value={action.counter}
              onChange={(counter) => onChange({ counter })}
            />
          )}
          {attack && (
            <>
              <Select
                label="Made by"
                options={TARGETS}
                value={action.by ?? 'self'}
                onChange={(by) => onChange({ by })}
              />
              {amount}
              {flag('unblockable', 'Unblockable')}
            </>
          )}
          {board.faces.length > 1 && !board.choosesFace && flag('broken', 'Only once the board has flipped')}
        </div>
      </details>
    </div>
  );
}
