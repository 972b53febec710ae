// The order in which players went out, which decides their places.
import { ArrowDown, ArrowUp, Link2 } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import * as v from 'valibot';
import type { Own, View } from '../../../../machines/own';
import { PadCaption } from '../../../table/keys';
import { PhaseBar } from '../../../table/phase-bar';
import { Button } from '../../../ui/button';
import { SeatMark } from '../../../ui/seat-mark';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import type { Play } from '../../game';
import { sideWords } from '../wording/questions';
import { groupsOf, Row, rowsOf, swapped, toggled } from './order-rows';
import { sideHue } from './seating';

interface Props {
  view: View;
  rows: readonly Row[];
  onChange: (rows: Row[]) => void;
}

function OrderList({ view, rows, onChange }: Props): JSX.Element {
  const names = rows.map(({ seat }) => sideWords(view, seat));
  return (
    <div role="group" aria-label="First out to last out" class="snug grid grid-cols-1">
      {rows.map(({ seat, isTogether }, place) => (
        <Fragment key={seat}>
          {place > 0 && (
            <button
              type="button"
              role="switch"
              aria-checked={isTogether}
              aria-label={`${names[place - 1]} and ${names[place]} went out together`}
              class="press mx-3 flex min-h-11 items-center justify-between gap-2 px-3 text-muted aria-checked:bg-accent aria-checked:font-bold aria-checked:text-on-accent"
              onClick={() => onChange(toggled(rows, place))}
            >
              {isTogether ? 'together with' : 'and then'}
              <span class="flex items-center gap-1.5 rounded-full bg-raised px-3 py-1 text-sm font-bold text-ink">
                <Link2 size={16} /> {isTogether ? 'Separate' : 'Together'}
              </span>
            </button>
          )}
          <div class="tile flex items-center gap-1.5 rounded-2xl p-1 pl-3" style={sideHue(view, seat)}>
            <SeatMark seat={seat} />
            <b class="min-w-0 flex-1 text-xl leading-tight">{names[place]}</b>
            {([-1, 1] as const).map((way) => (
              <Button
                key={way}
                class="bg-black/30! px-0! text-white!"
                aria-label={`${names[place]}: ${way < 0 ? 'earlier' : 'later'}`}
                disabled={!rows[place + way]}
                onClick={() => onChange(swapped(rows, place, place + way))}
              >
                {way < 0 ? <ArrowUp /> : <ArrowDown />}
              </Button>
            ))}
          </div>
        </Fragment>
      ))}
    </div>
  );
}

const EXPLANATION = 'The first one out is at the top, and takes the last place.';

/** `of` is the order that the rows began from. They are dropped if an Undo has changed who is out. */
const Draft = v.object({ of: v.string(), rows: v.array(Row) });

/** The step that asks for the order, when several went out between two taps of the large button. */
export function Ordering({ play }: { play: Play<Own> }): JSX.Element {
  const { view } = play;
  const form = useForm(play.key, 'order', Draft);
  const of = JSON.stringify(view.order);
  const rows = form.value?.of === of ? form.value.rows : rowsOf(view);
  return (
    <>
      <div data-scrolls class="min-h-24 flex-1 basis-0 overflow-y-auto">
        <div data-question class="mx-auto grid max-w-xl grid-cols-1 gap-2 p-2 text-lg">
          <PadCaption lead="Is this the order?">{EXPLANATION}</PadCaption>
          <OrderList view={view} rows={rows} onChange={(next) => form.set({ of, rows: next })} />
        </div>
      </div>
      <PhaseBar
        next={{ label: 'That’s the order', run: () => play.submit({ type: 'order', groups: groupsOf(view, rows) }) }}
      />
    </>
  );
}

/** Whether a finished match has an order that could change its places. */
export function hasOrder(view: View): boolean {
  return view.step === 'finished' && view.definition.wins === 'last-standing' && rowsOf(view).length > 1;
}

/** Corrects the order after the result. The places follow each change. */
export function OrderSheet({ play, onClose }: { play: Play<Own>; onClose: () => void }): JSX.Element {
  const { view } = play;
  return (
    <Sheet title="Who went out first?" onClose={onClose} footer={<Button onClick={onClose}>Done</Button>}>
      <p class="text-muted">{EXPLANATION}</p>
      <OrderList
        view={view}
        rows={rowsOf(view)}
        onChange={(rows) => play.submit({ type: 'order', groups: groupsOf(view, rows) })}
      />
    </Sheet>
  );
}
