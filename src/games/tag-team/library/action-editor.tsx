import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  Condition,
  FIGURE_LIMIT,
  Source,
  targetOf,
  type Board,
  type CardAction,
  type CardActionKind,
  type Target,
} from '../../../../machines/tag-team';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { CardSigns } from '../table/signs';
import { cardActionWords, MISSING_COUNTER, TARGETS } from '../wording/card-actions';
import { actionSentence, CONDITIONS, SOURCES } from '../wording/card-text';
import { OptionField, TestEditor } from './action-fields';

const COUNTED: readonly CardActionKind[] = ['damage', 'heal', 'power', 'transfer', 'pay', 'counter', 'give', 'take'];
const AIMED: readonly CardActionKind[] = [
  'attack',
  'deflect',
  'redirect',
  'immune',
  'shelter',
  'refill',
  'knock-out',
  ...COUNTED,
];

/** These have keys. The rarer ones are in a list, folded away. */
const USUAL_TARGETS: readonly Target[] = ['self', 'partner', 'opponent', 'opponents'];

const TIMINGS = {
  late: 'after THEN',
  cards: 'after both cards',
  everything: 'last of all',
  instant: 'Instant, when added',
};

function withTiming(timing: keyof typeof TIMINGS | undefined): Partial<CardAction> {
  const after = timing === 'cards' || timing === 'everything' ? timing : undefined;
  return { late: timing === 'late' || undefined, instant: timing === 'instant' || undefined, after };
}

interface Props {
  board: Board;
  action: CardAction;
  onChange: (part: Partial<CardAction>) => void;
}

/** Where an Action's amount comes from, if it isn't printed. */
function AmountSource({ board, action, onChange }: Props): JSX.Element {
  const { kind, counter, from, when } = action;
  const counters =
    kind === 'counter' ? [] : [...(counter ? [{ id: counter, name: MISSING_COUNTER }] : []), ...board.counters];
  const { 'target-tokens': byTokens, ...plain } = SOURCES;
  const options: Record<string, string> = {
    ...Object.fromEntries(counters.map(({ id, name }) => [`counter ${id}`, name])),
    ...plain,
    ...(board.tokens.length > 0 && { 'target-tokens': byTokens }),
    ...(when?.startsWith('opponents-') && { matching: 'as much as they do' }),
  };
  const countered = counter && kind !== 'counter' ? `counter ${counter}` : undefined;

  function choose(key: string | undefined): void {
    onChange({
      matching: key === 'matching' || undefined,
      from: Source.options.find((source) => source === key),
      times: undefined,
      ...(kind !== 'counter' && { counter: counters.find(({ id }) => `counter ${id}` === key)?.id }),
      ...(key === 'target-tokens' && { token: action.token ?? board.tokens[0]?.id }),
    });
  }

  return (
    <>
      <OptionField
        label={kind === 'attack' ? 'Adds' : 'Amount from'}
        none={kind === 'attack' ? 'nothing' : 'the card'}
        options={options}
        value={action.matching ? 'matching' : (from ?? countered)}
        onChange={choose}
      />
      {countered && (
        <Stepper label="Times" min={1} max={9} value={action.times ?? 1} onChange={(times) => onChange({ times })} />
      )}
    </>
  );
}

/** One Action of a card. Its amount and target are in view; the rest is folded away, and its heading says it all in words. */
export function ActionEditor({ onRemove, ...props }: Props & { onRemove: () => void }): JSX.Element {
  const { board, action, onChange } = props;
  const { kind, when } = action;
  const attack = kind === 'attack';
  const words = cardActionWords({ ...action, target: undefined }, board);
  const fixed = !action.matching && !action.from && (kind === 'counter' || !action.counter);
  const conditions = Condition.options.filter((each) => board.counters.length > 0 || !each.endsWith('-counter'));
  const { holder, ...anyone } = TARGETS;
  const targets: Partial<typeof TARGETS> =
    kind === 'transfer'
      ? { partner: anyone.partner, self: 'self, from the Partner' }
      : board.tokens.length > 0
        ? { ...anyone, holder }
        : anyone;
  const usesToken = action.target === 'holder' || action.from === 'target-tokens';

  const aimed = AIMED.includes(kind) && kind !== 'counter';
  const target = targetOf(action);
  const offered = [...new Set([...USUAL_TARGETS, target])].flatMap((value) => {
    const name = targets[value];
    return name ? { value, label: <span class="text-sm first-letter:uppercase">{name}</span> } : [];
  });
  const aim = (next: Target | undefined): void =>
    onChange({ target: next, ...(next === 'holder' && { token: action.token ?? board.tokens[0]?.id }) });

  const flag = (field: 'success' | 'broken' | 'unblockable' | 'afterLosses', label: string): JSX.Element => (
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
        <p class="min-w-0 flex-1 text-lg leading-tight font-bold">{actionSentence(action, board)}</p>
        <Button look="quiet" class="-mr-2" aria-label={`Remove ${words}`} onClick={onRemove}>
          <Trash2 size={18} />
        </Button>
      </div>
      {COUNTED.includes(kind) && fixed && amount}
      {aimed && (
        <div class="[&_label]:px-1.5">
          <Choice label="Target" hideLabel options={offered} value={target} onChange={aim} />
        </div>
      )}
      {usesToken && board.tokens.length > 1 && (
        <OptionField
          label="Token"
          options={Object.fromEntries(board.tokens.map(({ id, name }) => [id, name]))}
          value={action.token}
          onChange={(token) => onChange({ token })}
        />
      )}
      <details>
        <summary class="cursor-pointer py-3 text-muted">{aimed ? 'Other targets, ' : ''}Success, THEN and more</summary>
        <div class="grid grid-cols-1 gap-1 pb-3">
          {aimed && <OptionField<Target> label="Any target" options={targets} value={target} onChange={aim} />}
          {flag('success', 'Only on Success')}
          <OptionField
            label="Comes"
            none="at once"
            options={TIMINGS}
            value={action.instant ? 'instant' : (action.after ?? (action.late ? 'late' : undefined))}
            onChange={(timing) => onChange(withTiming(timing))}
          />
          <OptionField<Condition>
            label="Happens"
            none="against any card"
            options={Object.fromEntries(conditions.map((each) => [each, CONDITIONS[each](board)]))}
            value={when}
            onChange={(next) => onChange({ when: next, matching: undefined })}
          />
          <TestEditor board={board} test={action.test} owner={words} onChange={(test) => onChange({ test })} />
          {(attack || COUNTED.includes(kind)) && <AmountSource {...props} />}
          {attack && (
            <>
              <OptionField
                label="Made by"
                options={anyone}
                value={action.by === 'holder' ? undefined : (action.by ?? 'self')}
                onChange={(by) => onChange({ by })}
              />
              {amount}
              {flag('unblockable', 'Unblockable')}
              {flag('afterLosses', 'After the attacker’s own losses')}
            </>
          )}
          {kind === 'damage' && flag('unblockable', 'Passes “No other HP change”')}
          {action.broken !== undefined && flag('broken', 'Only once the board has flipped')}
        </div>
      </details>
    </div>
  );
}
