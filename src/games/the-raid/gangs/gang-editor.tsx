import { ClipboardPaste, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blankFighter, type Fighter, FIGHTER_LIMIT, type Gang } from '../../../../machines/the-raid/gang';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { notify } from '../../../ui/notices';
import { Card, Page } from '../../../ui/page';
import { Toggle } from '../../../ui/toggle';
import { MOST } from '../roster/limits';
import { savedGangs } from '../stored';
import { unreversedWords } from '../unreversed-words';
import { FighterSheet } from './fighter-sheet';
import { ImportSheet } from './import-sheet';
import { NameField } from './name-field';
import { NameList } from './name-list';
import { RANKS } from './profile-fields';
import { fighterLine, marksLine } from './words';

interface Props {
  gang: Gang;
  gangs: readonly Gang[];
  back: string;
}

export function GangEditor({ gang, gangs, back }: Props): JSX.Element {
  const [editing, setEditing] = useState<string>();
  const [importing, setImporting] = useState(false);
  const edited = gang.fighters.find(({ id }) => id === editing);
  const last = gang.battles.at(-1)?.sheet;

  // Each edit changes only its own part of the gang as it is stored, which a reward sheet may have changed meanwhile.
  const change = (part: (now: Gang) => Partial<Gang>): void =>
    savedGangs.update(gang.id, (now = gang) => ({ ...now, ...part(now) }));
  const set = (part: Partial<Gang>): void => change(() => part);

  function insert(fighter: Fighter, index: number): void {
    change(({ fighters }) =>
      fighters.length >= FIGHTER_LIMIT || fighters.some(({ id }) => id === fighter.id)
        ? {}
        : { fighters: fighters.toSpliced(index, 0, fighter) },
    );
  }

  function add(): void {
    if (gang.fighters.length >= FIGHTER_LIMIT) return notify(`A gang holds at most ${FIGHTER_LIMIT} fighters.`);
    const fighter = blankFighter(newId(), `Fighter ${gang.fighters.length + 1}`);
    insert(fighter, FIGHTER_LIMIT);
    setEditing(fighter.id);
  }

  function remove(fighter: Fighter): void {
    change(({ fighters }) => ({ fighters: fighters.filter(({ id }) => id !== fighter.id) }));
    setEditing(undefined);
    notify(`Removed ${fighter.name}.`, { label: 'Undo', run: () => insert(fighter, gang.fighters.indexOf(fighter)) });
  }

  // A deleted opponent is still known by the name on its reward sheet.
  const opponents = new Map(
    [...gang.battles.map(({ sheet }) => sheet.opponent), ...gangs]
      .filter(({ id }) => id !== gang.id)
      .map(({ id, name }) => [id, name]),
  );

  return (
    <Page title={gang.name} back={back}>
      {gang.unreversed.length > 0 && (
        <Card title="Undo couldn’t take these back">
          <p class="text-lg first-letter:uppercase">{unreversedWords(gang.unreversed)}.</p>
          <Button onClick={() => set({ unreversed: [] })}>Dismiss</Button>
        </Card>
      )}
      <Card>
        <div class="grid grid-cols-2 gap-2">
          <NameField label="Gang name" wide value={gang.name} onChange={(name) => set({ name })} />
          <NameField label="Gang type" wide optional value={gang.type} onChange={(type) => set({ type })} />
          <FigureField
            label="Stash credits"
            max={MOST.credits}
            value={gang.credits}
            onChange={(credits) => set({ credits: credits ?? 0 })}
          />
          <FigureField
            label="Reputation"
            max={MOST.reputation}
            value={gang.reputation}
            onChange={(reputation) => set({ reputation: reputation ?? 1 })}
          />
        </div>
      </Card>
      <Card title="Fighters">
        <div class="grid grid-cols-1 gap-1.5 empty:hidden">
          {gang.fighters.map((fighter) => (
            <button
              key={fighter.id}
              type="button"
              class="press min-h-14 rounded-2xl bg-raised px-3 py-1.5 text-left"
              onClick={() => setEditing(fighter.id)}
            >
              <span class="flex flex-wrap items-baseline gap-x-2">
                <span class={`min-w-0 text-xl font-bold ${fighter.dead ? 'text-muted line-through' : ''}`}>
                  {fighter.name}
                </span>
                {RANKS.map(
                  ([rank, label]) =>
                    fighter[rank] && (
                      <span key={rank} class="eyebrow text-tint">
                        {label}
                      </span>
                    ),
                )}
                <span class="eyebrow ml-auto text-warn">{marksLine(fighter)}</span>
              </span>
              <span class="block text-muted">{fighterLine(fighter)}</span>
              {fighter.note && <span class="block truncate text-sm text-muted">{fighter.note}</span>}
            </button>
          ))}
        </div>
        <div class="flex flex-wrap gap-2 *:flex-auto">
          <Button look="tinted" onClick={add}>
            <Plus size={18} /> Add fighter
          </Button>
          <Button look="tinted" onClick={() => setImporting(true)}>
            <ClipboardPaste size={18} /> Import
          </Button>
        </div>
      </Card>
      <Card title="Stash">
        <NameList
          noun="Stash item"
          names={gang.stash}
          onChange={(next) => change(({ stash }) => ({ stash: next(stash) }))}
        />
      </Card>
      <Card title="Turf">
        {last?.unusableTurf && (
          <p class="text-lg text-warn">
            {last.unusableTurf} can’t be used in the Post-Battle Sequence after the loss to {last.opponent.name}.
          </p>
        )}
        <NameList noun="Turf" names={gang.turf} onChange={(next) => change(({ turf }) => ({ turf: next(turf) }))} />
      </Card>
      <Card title="Gangs already fought">
        <p class="text-muted">
          {opponents.size > 0
            ? 'Only a first meeting earns the Diversity Incentive.'
            : 'Other gangs appear here once you have saved them.'}
        </p>
        {[...opponents].map(([id, name]) => (
          <Toggle
            key={id}
            label={name}
            checked={gang.fought.includes(id)}
            onChange={(met) =>
              change(({ fought }) => ({ fought: [...fought.filter((other) => other !== id), ...(met ? [id] : [])] }))
            }
          />
        ))}
      </Card>
      {edited && (
        <FighterSheet
          fighter={edited}
          onChange={(part) =>
            change(({ fighters }) => ({
              fighters: fighters.map((one) => (one.id === edited.id ? { ...one, ...part } : one)),
            }))
          }
          onRemove={() => remove(edited)}
          onAdd={add}
          onClose={() => setEditing(undefined)}
        />
      )}
      {importing && <ImportSheet into={gang} onClose={() => setImporting(false)} />}
    </Page>
  );
}
