import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { NONE, scriptOf, type PanelEntry, type TagRaid, type View } from '../../../../machines/tag-raid';
import { Button, SubmitButton } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import type { RevisingProps } from '../../game';
import { panelOf, resultWords } from '../wording/corrections';
import { revise, type Table } from './amounts';
import { CorrectionResult } from './correction';
import { EntryFields } from './entry-fields';

/** The entries that can have been forgotten, each as a start to be changed. */
function forgotten({ timeline }: View, seat: number, newOrder: boolean): Record<string, PanelEntry> {
  const other = timeline.find((each) => each !== seat) ?? seat;
  return {
    'A hit': { type: 'order', hits: [{ from: seat, to: other, wounds: 1 }], newOrder },
    'Loot picked up': { type: 'enter', entry: { kind: 'pick-up', seat, pile: other } },
    'Units from a card': { type: 'enter', entry: { kind: 'card', seat, units: { ...NONE, teseum: 1 } } },
    'A deposit': { type: 'enter', entry: { kind: 'deposit', seat, units: { ...NONE, teseum: 1 } } },
    Healing: { type: 'enter', entry: { kind: 'heal', target: seat, wounds: 1 } },
  };
}

/** What has changed since the sheet opened. Its height is fixed, so that it never grows over a counter that is being tapped. */
function Changes({ play: { view, head, last } }: Table): JSX.Element {
  const [opened] = useState({ head, panel: panelOf(view) });
  const { event } = last;
  const words = view.question
    ? ['The change needs an answer first.']
    : head !== opened.head && event.type === 'revise'
      ? resultWords(view, { ...event, was: opened.panel })
      : [];
  return (
    <p role="status" tabIndex={0} class="h-[3lh] overflow-y-auto px-1 text-sm leading-tight">
      {words.join(' ') || 'Each change counts at once, and the match is worked out again. Undo takes it back.'}
    </p>
  );
}

/** Changes one step of the log. Each change is entered at once, and the match is worked out again with it. */
export function ReviseSheet({ play, past, step, title, onClose }: RevisingProps<TagRaid>): JSX.Element {
  const { view } = play;
  const { entries, event } = at(scriptOf(past.map((each) => each.event)).steps, step);
  const set = (changed: PanelEntry[]): unknown => revise(play, { kind: 'step', step, entries: changed });
  const active = at(past, step).corrected()?.before.active ?? at(view.timeline, 0);
  const footer = (
    <>
      <Changes play={play} />
      <SubmitButton large onClick={onClose}>
        Done
      </SubmitButton>
    </>
  );
  return (
    <Sheet title={event ? `Before ${title}` : 'Change a step'} footer={footer} onClose={onClose}>
      {!event && <p class="-mt-2 leading-tight text-muted">You entered: {title}.</p>}
      {entries.map((entry, place) => (
        <section key={place} class="grid grid-cols-1 gap-2 rounded-2xl border border-line p-2">
          <EntryFields
            view={view}
            entry={entry}
            title={title}
            onChange={(changed) => set(entries.with(place, changed))}
          />
          <Button look="danger" onClick={() => set(entries.toSpliced(place, 1))}>
            This didn’t happen
          </Button>
        </section>
      ))}
      {view.question && <CorrectionResult play={play} />}
      <h3 class="eyebrow text-tint">{event ? 'Add what was forgotten' : 'Add what was forgotten after it'}</h3>
      <div class="flex flex-wrap gap-1 *:flex-auto">
        {Object.entries(forgotten(view, active, event !== undefined)).map(([name, entry]) => (
          <Button key={name} onClick={() => set([...entries, entry])}>
            <Plus size={18} /> {name}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
