import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { cleanName, sameName } from '../../../../machines/kit/names';
import {
  beastIdIn,
  Boosts,
  equipmentOf,
  savedBeast,
  type Behavior,
  type EventCard,
  type Pins,
  type Tool,
} from '../../../../machines/tag-raid';
import { newId } from '../../../storage/rows';
import { Button, SubmitButton } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { notify } from '../../../ui/notices';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import { Toggle } from '../../../ui/toggle';
import { useForm } from '../../../ui/use-form';
import { useRecords } from '../../../ui/use-records';
import { useSheets } from '../../../ui/use-sheets';
import { savedEvents } from '../library/records';
import { byName, ToolEditor } from '../library/tools';
import { BoostFields, Disclosure } from '../library/tool-fields';
import { useLibrary, type Library } from '../library/use-library';
import { boostWords, eventWords } from '../wording/tools';
import type { SheetProps, Table } from './amounts';

const Typed = v.object({ name: v.string(), boosts: Boosts });
type Typed = v.InferOutput<typeof Typed>;
const UNTYPED = { name: '', boosts: {} };
const STILL: Behavior = { moves: false, attack: null };

function isTyped({ name, boosts }: Typed): boolean {
  return cleanName(name) !== '' || boostWords(boosts).length > 0;
}

interface PartProps extends Table {
  onPin: (change: Partial<Pins>) => void;
}

interface EventForm {
  readonly saved: ReadonlyMap<string, EventCard>;
  readonly typed: Typed;
  set(this: void, typed: Typed): void;
  /** Pins what is typed, if anything is, and keeps a new Event for later matches. A saved one never changes here. */
  pin(this: void): void;
}

function useEventForm({ play, onPin }: PartProps): EventForm {
  const saved = useRecords(savedEvents) ?? new Map<string, EventCard>();
  const form = useForm(play.key, 'event', Typed);
  const typed = form.value ?? UNTYPED;

  function pin(): void {
    const hasMods = boostWords(typed.boosts).length > 0;
    const name = cleanName(typed.name) || (hasMods && 'The Event');
    if (!name) return;
    const known = [...saved.values()].find((other) => sameName(other.name, name));
    const card = known && !hasMods ? known : { ...typed, name };
    if (!known && !play.sample && cleanName(typed.name)) savedEvents.put(newId(), card);
    onPin({ events: [...play.view.pins.events.filter((other) => !sameName(other.name, name)), card] });
    form.discard();
  }

  return { saved, typed, set: form.set, pin };
}

/** An Event is typed once. After that it is a key. */
function Events({ play, form, onPin }: PartProps & { form: EventForm }): JSX.Element {
  const { events } = play.view.pins;
  const { saved, typed } = form;
  return (
    <>
      <h3 class="eyebrow text-tint">An Event’s lasting effect</h3>
      {events.map((event, index) => (
        <p
          key={index}
          class="flex items-center gap-2 rounded-xl bg-wash pl-3 text-lg leading-tight font-bold text-tint"
        >
          <span class="min-w-0 flex-1">{eventWords(event)}</span>
          <Button
            look="quiet"
            aria-label={`Unpin ${event.name}`}
            onClick={() => onPin({ events: events.toSpliced(index, 1) })}
          >
            <X size={20} />
          </Button>
        </p>
      ))}
      <div class="flex flex-wrap gap-1 empty:hidden">
        {byName(saved)
          .filter(([, card]) => !events.some((event) => sameName(event.name, card.name)))
          .map(([id, card]) => (
            <Button
              key={id}
              look="tinted"
              class="flex-auto"
              aria-label={`Pin ${eventWords(card)}`}
              onClick={() => onPin({ events: [...events, card] })}
            >
              {eventWords(card)}
            </Button>
          ))}
      </div>
      <div class="flex items-end gap-2">
        <TextField
          label="What the Event does"
          hideLabel
          placeholder="What the Event does"
          value={typed.name}
          onInput={(text) => form.set({ ...typed, name: text })}
        />
        <SubmitButton disabled={!cleanName(typed.name)} onClick={form.pin}>
          Pin
        </SubmitButton>
      </div>
      <Disclosure title="Its MODs to every TAG, for the dice">
        <BoostFields boosts={typed.boosts} onChange={(boosts) => form.set({ ...typed, boosts })} />
      </Disclosure>
    </>
  );
}

function BeastBehavior({ play, library, id, onPin }: PartProps & { library: Library; id: string }): JSX.Element {
  const { behavior } = play.view.pins;
  const { attack: pinned, moves } = behavior ?? STILL;
  const set = (change: Partial<Behavior>): void => onPin({ behavior: { ...(behavior ?? STILL), ...change } });
  const own = equipmentOf(library, savedBeast(library, id)).flatMap((held) =>
    [...library.tools].filter(([each]) => each === held.id),
  );
  const attacks = new Map([...(pinned ? [[pinned.id, pinned.card] as const] : []), ...own]);

  function add(tool: string, card: Tool): void {
    if (!play.sample) library.addAttack(id, tool, play.view.beast?.card);
    set({ attack: { id: tool, card } });
  }

  function choose(tool: string): void {
    const card = attacks.get(tool);
    set({ attack: card ? { id: tool, card } : null });
  }

  const sheets = useSheets(
    { attack: (close) => <ToolEditor isAttack tools={library.tools} onSaved={add} onClose={close} /> },
    ['attack'],
  );
  return (
    <>
      <h3 class="eyebrow text-tint">The MegaBeast’s Behavior</h3>
      <Toggle label="It moves when it reacts" checked={moves} onChange={(on) => set({ moves: on })} />
      <Choice
        label="It reacts with"
        options={[
          { value: '', label: 'No Attack' },
          ...byName(attacks).map(([value, { name }]) => ({ value, label: name })),
        ]}
        value={behavior ? (pinned?.id ?? '') : undefined}
        onChange={choose}
      />
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button onClick={() => sheets.open('attack')}>New Attack</Button>
        {behavior && <Button onClick={() => onPin({ behavior: null })}>Unpin the Behavior</Button>}
      </div>
      {sheets.element}
    </>
  );
}

/** The cards that last for the Round. They show on the table, count in the dice, and clear with the Round. */
export function PinsSheet({ play, onClose }: SheetProps): JSX.Element | null {
  const library = useLibrary();
  const { pins, beast } = play.view;
  const part = { play, onPin: (change: Partial<Pins>): void => void play.submit({ type: 'pin', ...pins, ...change }) };
  const form = useEventForm(part);
  if (!library) return null;

  function done(): void {
    form.pin();
    onClose();
  }

  function close(): void {
    onClose();
    if (isTyped(form.typed)) notify('Not pinned yet. What you typed waits among this Round’s cards.');
  }

  const footer = (
    <SubmitButton large onClick={done}>
      Done
    </SubmitButton>
  );
  const parts = [
    <Events key="events" {...part} form={form} />,
    beast?.deployed && (
      <BeastBehavior key="beast" {...part} library={library} id={beastIdIn(library, beast.id, beast.card)} />
    ),
  ];
  return (
    <Sheet title="This Round’s cards" footer={footer} onClose={close}>
      {play.view.step === 'beastEvent' ? parts.toReversed() : parts}
    </Sheet>
  );
}
