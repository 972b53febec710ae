import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { blankGang, type Fighter, FIGHTER_LIMIT, type Gang } from '../../../../machines/the-raid/gang';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { announce } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { Sheet } from '../../../ui/sheet';
import { TextField } from '../../../ui/text-field';
import { useByName } from '../../../ui/use-records';
import { count, listed } from '../../../ui/words';
import { arrivals, type Draft, withDraft } from '../roster/draft';
import { savedGangs } from '../stored';
import { RANKS } from './profile-fields';
import { fighterLine, marksLine } from './words';

interface Props {
  draft: Draft;
  into: Gang | undefined;
  /** Undefined discards the draft. */
  onChange: (draft: Draft | undefined) => void;
  onSaved: (gang: Gang) => void;
  onClose: () => void;
}

const UNNAMED = 'New gang';

function holdings({ credits, reputation, stash, turf }: Draft): string[] {
  return [
    credits !== undefined && count(credits, 'credit'),
    reputation !== undefined && `Reputation ${reputation}`,
    stash && count(stash.length, 'Stash item'),
    turf && `${turf.length} Turf`,
  ].filter((part) => typeof part === 'string');
}

/** A roster as it would be saved. The player corrects the guessed ranks and picks the gang that takes it. */
export function Preview({ draft, into, onChange, onSaved, onClose }: Props): JSX.Element {
  const gangs = useByName(savedGangs) ?? [];
  const [chosen, setChosen] = useState('');
  const target = into ?? gangs.find(({ id }) => id === chosen);
  const present = target?.fighters ?? [];
  const fighters = arrivals(present, draft);
  const isNew = (fighter: Fighter): boolean => !present.some(({ id }) => id === fighter.id);
  const added = fighters.filter(isNew).length;
  const overLimit = present.length + added > FIGHTER_LIMIT;
  const held = listed(holdings(draft));

  function correct(index: number, part: Partial<Fighter>): void {
    const corrected = draft.fighters.map((one, at) =>
      at === index ? { ...one, ...part, stated: { ...one.stated, ...part } } : one,
    );
    onChange({ ...draft, fighters: corrected });
  }

  function save(): void {
    const base = target ?? blankGang(newId(), draft.name?.trim() || UNNAMED);
    savedGangs.update(base.id, (now = base) => withDraft(now, draft));
    announce(`Saved ${base.name}.`);
    onSaved(withDraft(base, draft));
  }

  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <Button large onClick={() => onChange(undefined)}>
        Start again
      </Button>
      <Button large look="primary" disabled={overLimit} onClick={save}>
        {target ? 'Update gang' : 'Save gang'}
      </Button>
    </div>
  );
  return (
    <Sheet title={`Check ${count(fighters.length, 'fighter')}`} onClose={onClose} footer={footer}>
      {!into && gangs.length > 0 && (
        <Choice
          label="Save into"
          value={chosen}
          onChange={setChosen}
          options={[{ value: '', label: 'A new gang' }, ...gangs.map(({ id, name }) => ({ value: id, label: name }))]}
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
          value={draft.name ?? ''}
          onInput={(name) => onChange({ ...draft, name })}
        />
      )}
      {held && <p class="text-lg">{target ? `These replace what it has now: ${held}.` : `It has ${held}.`}</p>}
      <Problem>{overLimit && `That would pass the limit of ${FIGHTER_LIMIT} fighters in a gang.`}</Problem>
      {draft.warnings.length > 0 && (
        <ul aria-label="To check" class="grid grid-cols-1 gap-1 rounded-xl border border-line p-3 text-warn">
          {draft.warnings.map((warning, index) => (
            <li key={index}>{warning}</li>
          ))}
        </ul>
      )}
      {fighters.map((fighter, index) => (
        <div key={fighter.id} class="flex flex-wrap gap-1 border-t border-line pt-2">
          <p class="w-full text-muted">
            <span class="block text-xl font-bold text-ink">
              {fighter.name} <span class="eyebrow text-warn">{marksLine(fighter)}</span>{' '}
              {target && isNew(fighter) && <span class="eyebrow text-tint">New</span>}
            </span>
            {fighterLine(fighter)}
          </p>
          {RANKS.map(([rank, label]) => (
            <Button
              key={rank}
              look={fighter[rank] ? 'primary' : 'plain'}
              class="flex-auto px-1! text-base!"
              aria-label={`${fighter.name}: ${label}`}
              aria-pressed={fighter[rank]}
              onClick={() => correct(index, { [rank]: !fighter[rank] })}
            >
              {label}
            </Button>
          ))}
          <Button
            look="quiet"
            aria-label={`Remove ${fighter.name}`}
            onClick={() => onChange({ ...draft, fighters: draft.fighters.toSpliced(index, 1) })}
          >
            <X size={20} />
          </Button>
        </div>
      ))}
    </Sheet>
  );
}
