import type { JSX } from 'preact';
import { isHurt, type Choice, type FighterRewards } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { signed } from '../../../ui/words';
import type { PlayProps } from '../table/props';
import { fighterFacts, injuryWords, itemised } from '../wording/rewards';

const RESULTS = [
  ['fine', 'Fine'],
  ['recovery', 'Recovery'],
  ['captured', 'Captured'],
  ['dead', 'Dead'],
] as const;

interface Props extends PlayProps {
  fighter: FighterRewards;
  /** Whether the sheet can still be changed, and whether every figure is on offer. */
  mode: 'closed' | 'open' | 'editing';
}

/** One fighter's line on the reward sheet: XP, and for a casualty what they rolled. */
export function FighterLine({ play, fighter, mode }: Props): JSX.Element {
  const { index, name, xp, totalXp, injury, casualty, adjustment } = fighter;
  const enter = (choice: Choice): void => void play.submit({ type: 'choose', choice });
  // In a campaign, casualties roll in the Post-Battle Sequence.
  const { campaign } = play.view;
  const asks = mode === 'editing' ? fighter.tookPart : mode === 'open' && ((casualty && !campaign) || injury !== null);
  const marked = injury !== null && isHurt(injury);
  const facts = [itemised(xp), ...fighterFacts(fighter)].filter(Boolean).join('; ');

  return (
    <li
      data-figures={`${name}: ${totalXp} XP, ${injury ? injuryWords(injury) : 'no result'}`}
      class="grid grid-cols-1 gap-1.5 border-t border-line pt-2"
    >
      <div class="flex flex-wrap items-baseline gap-x-2">
        <div class="min-w-24 flex-1 leading-tight">
          <p class="text-lg font-bold">{name}</p>
          <p class="text-muted">{facts}</p>
          {injury ? (
            <p class={marked ? 'text-bad' : 'text-good'}>{injuryWords(injury)}</p>
          ) : (
            mode !== 'closed' &&
            casualty && (
              <p class="text-warn">
                {campaign ? 'A casualty, who rolls after the rewards' : 'A casualty: what did they roll?'}
              </p>
            )
          )}
        </div>
        <p class="text-xl font-bold whitespace-nowrap">{signed(totalXp)} XP</p>
      </div>
      {asks && (
        <div class="flex flex-wrap gap-1">
          {RESULTS.map(([result, label]) => {
            const pressed = result === 'fine' ? injury !== null && !marked : injury?.[result] === true;
            return (
              <Button
                key={result}
                look={pressed ? 'primary' : 'plain'}
                class="flex-auto px-1.5!"
                aria-label={`${name}: ${label}`}
                aria-pressed={pressed}
                disabled={result === 'fine' && (marked || !!injury?.note)}
                onClick={() => enter({ kind: 'injury', index, result, ...(pressed && { off: true }) })}
              >
                {label}
              </Button>
            );
          })}
        </div>
      )}
      {asks && injury && (
        <TextField
          label={`${name}: injury note`}
          hideLabel
          placeholder="Note, such as the lasting injury"
          maxLength={200}
          value={injury.note}
          onInput={(text) => enter({ kind: 'note', index, text })}
        />
      )}
      {mode === 'editing' && (
        <Stepper
          label="Adjust XP"
          owner={name}
          min={-99}
          value={adjustment}
          onChange={(value) => enter({ kind: 'xp', index, adjustment: value })}
        />
      )}
    </li>
  );
}
