import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { cleanName, shortened } from '../../../../machines/kit/names';
import { blankGang, FIGHTER_LIMIT, RANKS, type Fighter, type Gang } from '../../../../machines/the-raid';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { announce } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import { useByName } from '../../../ui/use-records';
import { count, listed } from '../../../ui/words';
import { RANK_NAMES } from '../wording/cards';
import { marksLine } from '../wording/gangs';
import { CardFace } from './card-face';
import { arrivals, type ImportedRoster, withImport } from './roster/imported';
import { savedGangs } from './saved-gangs';

interface Props {
  imported: ImportedRoster;
  into: Gang | undefined;
  /** Without `into`, the id of the gang that the player has chosen. */
  target: string | undefined;
  onChange: (part: { imported?: ImportedRoster; target?: string }) => void;
  onSaved: (id: string) => void;
  onClose: () => void;
}

const UNNAMED = 'New gang';
/** How much of a note is shown. Laying out 200 long ones would take a phone's memory. */
const NOTE_START = 200;

function withShortNote(fighter: Fighter): Fighter {
  return fighter.note.length > NOTE_START ? { ...fighter, note: `${shortened(fighter.note, NOTE_START)}…` } : fighter;
}

function holdings({ credits, reputation, stash, turf }: ImportedRoster): string[] {
  return [
    credits !== undefined && count(credits, 'credit'),
    reputation !== undefined && `Reputation ${reputation}`,
    stash && count(stash.length, 'Stash item'),
    turf && `${turf.length} Turf`,
  ].filter((part) => typeof part === 'string');
}

/** A roster as it would be saved. The player corrects the guessed ranks and picks the gang that takes it. */
export function Preview({ imported, into, target: chosen, onChange, onSaved, onClose }: Props): JSX.Element {
  const loaded = useByName(savedGangs);
  const gangs = loaded ?? [];
  const target = into ?? gangs.find(({ id }) => id === chosen);
  const present = target?.fighters ?? [];
  const fighters = arrivals(present, imported);
  const isNew = (fighter: Fighter): boolean => !present.some(({ id }) => id === fighter.id);
  const added = fighters.filter(isNew).length;
  const overLimit = present.length + added > FIGHTER_LIMIT;
  const untouched = present.filter(({ id }) => !fighters.some((fighter) => fighter.id === id));
  const hasChampion = [...untouched, ...fighters].some(({ champion }) => champion);
  const held = listed(holdings(imported));
  const change = (part: Partial<ImportedRoster>): void => onChange({ imported: { ...imported, ...part } });

  function correct(index: number, part: Partial<Fighter>): void {
    const corrected = imported.fighters.map((one, at) =>
      at === index ? { ...one, ...part, stated: { ...one.stated, ...part } } : one,
    );
    change({ fighters: corrected });
  }

  function save(): void {
    const base = target ?? blankGang(newId(), cleanName(imported.name ?? '') || UNNAMED);
    savedGangs.update(base.id, (now = base) => withImport(now, imported, newId()));
    announce(`Saved ${base.name}.`);
    onSaved(base.id);
  }

  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <Button large onClick={() => onChange({ imported: undefined, target: undefined })}>
        Start again
      </Button>
      <Button large look="primary" disabled={overLimit || !loaded} onClick={save}>
        {target ? 'Update gang' : 'Save gang'}
      </Button>
    </div>
  );
  return (
    <Sheet title={`Check ${count(fighters.length, 'fighter')}`} onClose={onClose} footer={footer}>
      {!into && gangs.length > 0 && (
        <Choice
          label="Save into"
          value={target?.id}
          onChange={(id) => onChange({ target: id })}
          options={[
            { value: undefined, label: 'A new gang' },
            ...gangs.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      {target ? (
        <p class="text-lg">
          {target.name} gains {count(added, 'fighter')}, and {fighters.length - added} of the same name will be updated.
          Nobody is removed.
        </p>
      ) : (
        <TextField
          label="Gang name"
          placeholder={UNNAMED}
          value={imported.name ?? ''}
          onInput={(name) => change({ name })}
        />
      )}
      {held && <p class="text-lg">{target ? `These replace what it has now: ${held}.` : `It has ${held}.`}</p>}
      <Problem>{overLimit && `That would pass the limit of ${FIGHTER_LIMIT} fighters in a gang.`}</Problem>
      {!hasChampion && (
        <p class="text-lg leading-tight text-warn">
          This gang seems to have no Champion. If it has any, tap Champion under their names.
        </p>
      )}
      {imported.warnings.length > 0 && (
        <ul aria-label="To check" class="grid grid-cols-1 gap-1 rounded-xl border border-line p-3 text-warn">
          {imported.warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      )}
      {fighters.map((fighter, index) => (
        <div key={fighter.id} class="flex flex-wrap gap-1 border-t border-line pt-2">
          <div class="w-full">
            <h3 class="text-xl font-bold">
              {fighter.name} <span class="eyebrow text-warn">{marksLine(fighter)}</span>{' '}
              {target && isNew(fighter) && <span class="eyebrow text-tint">New</span>}
            </h3>
            <CardFace fighter={withShortNote(fighter)} />
          </div>
          {RANKS.map((rank) => (
            <Button
              key={rank}
              look={fighter[rank] ? 'primary' : 'plain'}
              class="flex-auto px-1! text-base!"
              aria-label={`${fighter.name}: ${RANK_NAMES[rank]}`}
              aria-pressed={fighter[rank]}
              onClick={() => correct(index, { [rank]: !fighter[rank] })}
            >
              {RANK_NAMES[rank]}
            </Button>
          ))}
          <Button
            look="quiet"
            aria-label={`Remove ${fighter.name}`}
            onClick={() => change({ fighters: imported.fighters.toSpliced(index, 1) })}
          >
            <X size={20} />
          </Button>
        </div>
      ))}
    </Sheet>
  );
}
