import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import { cleanName } from '../../../../machines/kit/names';
import { SEATS } from '../../../../machines/the-raid';
import { Key, KeyRow } from '../../../table/keys';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { TextField } from '../../../ui/text-field';
import { gangName } from '../wording/names';
import { useReasonForm } from './forms';
import { sideHue } from './look';
import type { PlayProps, SeatProps } from './props';

/** A gang's Victory Points in a free battle, reason by reason. Until the count, each can be taken back. */
export function AwardList({ play, seat }: SeatProps): JSX.Element {
  const { awards, rewards, declared } = play.view;
  return (
    <ul class="grid grid-cols-1 gap-1 empty:hidden">
      {awards
        .filter((each) => each.seat === seat)
        .map(({ points, reason = 'No reason given' }, award) => (
          <li key={award} class="flex items-center gap-3 text-lg leading-tight">
            <b class="text-tint">{points} VP</b> <span class="min-w-0 flex-1">{reason}</span>
            {!rewards && !declared && (
              <Button
                look="quiet"
                aria-label={`Take back ${points} VP: ${reason}`}
                onClick={() => play.submit({ type: 'withdraw-award', award, seat })}
              >
                <X size={20} />
              </Button>
            )}
          </li>
        ))}
    </ul>
  );
}

/** A reason, if there is one, then one tap for the points. */
export function AwardKeys({ play, seat, onDone }: SeatProps & { onDone?: () => void }): JSX.Element {
  const form = useReasonForm(play, seat);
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

/** A free battle's Victory Points, gang by gang. More can be added until they are counted. */
export function Awards({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const isOpen = view.step === 'reveal';
  return (
    <>
      {SEATS.filter((seat) => view.scenario && (isOpen || view.points[seat])).map((seat) => (
        <div key={seat} style={sideHue(view, seat)} data-figures={`${gangName(view, seat)}: ${view.points[seat]} VP`}>
          <Card title={`${gangName(view, seat)}: ${view.points[seat]} VP`}>
            <AwardList play={play} seat={seat} />
            {isOpen && <AwardKeys play={play} seat={seat} />}
          </Card>
        </div>
      ))}
    </>
  );
}
