import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { range } from '../../../../machines/kit/lists';
import { cleanName } from '../../../../machines/kit/names';
import type { TheRaid } from '../../../../machines/the-raid';
import { Key, KeyRow } from '../../../table/keys';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';

const Reason = v.string();

interface Props {
  play: Play<TheRaid>;
  seat: number;
}

/** A gang's Victory Points in a free battle, reason by reason. Until the count, each can be taken back. */
export function AwardList({ play, seat }: Props): JSX.Element {
  const { awards, rewards, declared } = play.view;
  return (
    <ul class="grid grid-cols-1 gap-1 empty:hidden">
      {awards.map(
        ({ seat: scorer, points, reason = 'No reason given' }, award) =>
          scorer === seat && (
            <li key={award} class="flex items-center gap-3 text-lg leading-tight">
              <b class="text-tint">{points} VP</b> <span class="min-w-0 flex-1">{reason}</span>
              {!rewards && !declared && (
                <Button
                  look="quiet"
                  aria-label={`Take back ${points} VP: ${reason}`}
                  onClick={() => play.submit({ type: 'withdraw-award', award })}
                >
                  <X size={20} />
                </Button>
              )}
            </li>
          ),
      )}
    </ul>
  );
}

/** A reason, if there is one, then one tap for the points. */
export function AwardKeys({ play, seat, onDone }: Props & { onDone?: () => void }): JSX.Element {
  const form = useForm(play.key, `reason ${seat}`, Reason);
  const typed = form.value ?? '';
  function award(points: number): void {
    if (!play.submit({ type: 'award', seat, points, ...(cleanName(typed) && { reason: cleanName(typed) }) }).ok) return;
    form.discard();
    onDone?.();
  }
  return (
    <>
      <TextField
        label="What the Victory Points are for"
        hideLabel
        placeholder="What for? (optional)"
        suggestions={[...new Set(play.view.awards.flatMap(({ reason }) => reason ?? []))]}
        value={typed}
        onInput={form.set}
      />
      <KeyRow class="min-h-14">
        {range(1, 6).map((points) => (
          <Key key={points} look="tinted" caption="VP" onClick={() => award(points)}>
            +{points}
          </Key>
        ))}
      </KeyRow>
    </>
  );
}
