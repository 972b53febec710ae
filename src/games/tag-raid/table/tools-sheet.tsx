import { Box } from 'lucide-preact';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Whole } from '../../../../machines/kit/events';
import { at, range } from '../../../../machines/kit/lists';
import { CONTAINERS, type HeldTool, type Tool } from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { useForm } from '../../../ui/use-form';
import { useSheets } from '../../../ui/use-sheets';
import { count } from '../../../ui/words';
import { toolsFor } from '../library/records';
import { HeldList, ToolEditor, ToolKeys } from '../library/tools';
import { useLibrary } from '../library/use-library';
import { correctTool, enter, setting, submitOnSheet, type SheetProps } from './amounts';
import { CorrectionResult } from './correction';
import { hueOf } from './tiles';

/** A draw whose card hasn't been named yet. Any other entry discards it. */
const Drawing = v.object({ head: Whole, seat: Whole, container: v.nullable(Whole) });

/** One TAG's Tools: what it holds, what it draws, and what lies in its Loot. */
export function ToolsSheet({ play, seat, onClose }: SheetProps & { seat: number }): JSX.Element | null {
  const { view, head } = play;
  const library = useLibrary();
  const form = useForm(play.key, 'draw', Drawing);
  const drawing = form.value?.head === head && form.value.seat === seat ? form.value : undefined;
  const { name, tools: held, lootTools, surplus, drawn, tag } = at(view.miners, seat);
  const tools = new Map([...Object.entries(view.toolCards), ...(library?.tools ?? [])]);

  function draw(tool: { id: string; card: Tool } | null): void {
    form.discard();
    submitOnSheet(play, enter({ kind: 'draw', seat, container: drawing?.container ?? null, tool }));
  }

  const take = (id: string, card: Tool): void => draw({ id, card });
  const set =
    (zone: 'tools' | 'lootTools') =>
    (cards: HeldTool[]): void =>
      submitOnSheet(play, setting(play, { kind: 'tools', seat, zone, tools: cards }));
  const sheets = useSheets(
    {
      tool: (close, id: string | null) => (
        <ToolEditor
          id={id ?? undefined}
          tools={tools}
          onSaved={id ? (_, card) => correctTool(play, id, card) : take}
          onClose={close}
        />
      ),
    },
    ['tool'],
  );
  if (!library) return null;
  const slots = typeof tag.slots === 'number' ? ` It has ${count(tag.slots, 'Tool Slot')}.` : '';

  return (
    <div class="contents" style={hueOf(view, seat)}>
      <Sheet title={`${name}’s Tools`} onClose={onClose}>
        <CorrectionResult play={play} />
        {drawing ? (
          <div role="group" aria-label="Which card?" data-question class="grid grid-cols-1 gap-2">
            <p class="text-lg font-bold text-tint">
              Which card{' '}
              {drawing.container === null ? `does ${name} take` : `came out of Container ${drawing.container + 1}`}?
            </p>
            <ToolKeys tools={toolsFor('tag', library, tools)} onPick={take} onNew={() => sheets.open('tool', null)}>
              {drawing.container !== null && <Button onClick={() => draw(null)}>Not kept, or no Tool</Button>}
              <Button onClick={form.discard}>Cancel</Button>
            </ToolKeys>
          </div>
        ) : (
          <>
            <p class={`leading-tight ${surplus > 0 ? 'font-bold text-warn' : 'text-muted'}`}>
              {surplus > 0
                ? `Discard ${count(surplus, 'Tool')}.`
                : held.length > 0
                  ? 'A locked card is Secured, and outlasts a death.'
                  : 'No Tools are tracked. The score doesn’t need them.'}
              {slots}
            </p>
            <HeldList
              held={held}
              tools={tools}
              secures
              onEdit={play.sample ? undefined : (id) => sheets.open('tool', id)}
              onChange={set('tools')}
            />
            <div role="group" aria-label="Draw from a Container" class="snug grid grid-cols-4 gap-1">
              <p class="col-span-full leading-tight text-muted">
                Draw from a Container. Each gives a TAG one card a Round.
              </p>
              {range(0, CONTAINERS - 1).map((container) => (
                <Button
                  key={container}
                  large
                  look="tinted"
                  class="gap-1! px-0!"
                  aria-label={`Container ${container + 1}`}
                  disabled={drawn.includes(container)}
                  onClick={() => form.set({ head, seat, container })}
                >
                  <Box size={20} /> {container + 1}
                </Button>
              ))}
            </div>
            <Button onClick={() => form.set({ head, seat, container: null })}>Take a Tool another way</Button>
            {lootTools.length > 0 && <h3 class="eyebrow text-tint">In {name}’s Loot</h3>}
            <HeldList held={lootTools} tools={tools} secures={false} onChange={set('lootTools')} />
          </>
        )}
      </Sheet>
      {sheets.element}
    </div>
  );
}
