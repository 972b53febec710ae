import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Characteristic, RANKS, type Fighter, type Gang } from '../../../../machines/the-raid';
import { Button, SubmitButton } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { FigureStepper } from '../../../ui/figure-stepper';
import { Select } from '../../../ui/select';
import { Sheet } from '../../../ui/sheet';
import { Statline } from '../table/statline';
import { RANK_NAMES } from '../wording/cards';
import { fighterLine, MARKS, marksLine } from '../wording/gangs';
import { NoteField } from './name-field';
import { ListFields, ProfileFields } from './profile-fields';
import { MOST } from './roster/imported';
import { changeGang } from './saved-gangs';

interface Shown {
  fighter: Fighter;
  /** By id, the names of the gangs that could hold a captive. */
  opponents: ReadonlyMap<string, string>;
}

/** A fighter in their gang's list. A tap anywhere on it opens their card. */
export function FighterRow({ fighter, opponents, onClick }: Shown & { onClick: () => void }): JSX.Element {
  const captor = fighter.captor && (opponents.get(fighter.captor) ?? 'another gang');
  const hasProfile = Characteristic.options.some((each) => fighter[each] !== null);
  return (
    <div class="press relative min-h-14 rounded-2xl bg-wash px-3 py-1.5">
      <button
        type="button"
        class="flex w-full cursor-pointer flex-wrap items-baseline gap-x-2 text-left after:absolute after:inset-0"
        onClick={onClick}
      >
        <span class={`min-w-0 text-xl font-bold ${fighter.dead ? 'text-muted line-through' : ''}`}>{fighter.name}</span>
        {RANKS.map(
          (rank) =>
            fighter[rank] && (
              <span key={rank} class="eyebrow text-tint">
                {RANK_NAMES[rank]}
              </span>
            ),
        )}
        <span class="eyebrow ml-auto text-warn">{marksLine(fighter)}</span>
        <span class="w-full text-muted">
          {fighterLine(fighter)}
          {captor && ` · Held by ${captor}`}
        </span>
        {fighter.note && <span class="w-full text-sm whitespace-pre-line text-muted">{fighter.note}</span>}
      </button>
      {!fighter.dead && hasProfile && <Statline profile={fighter} class="py-1" />}
    </div>
  );
}

type Props = Shown & { gang: Gang } & Record<'onRemove' | 'onAdd' | 'onClose', () => void>;

export function FighterSheet({ gang, fighter, opponents, onRemove, onAdd, onClose }: Props): JSX.Element {
  const onChange = (part: Partial<Fighter>): void =>
    changeGang(gang, ({ fighters }) => ({
      fighters: fighters.map((each) => (each.id === fighter.id ? { ...each, ...part } : each)),
    }));
  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <SubmitButton look="tinted" onClick={onAdd}>
        Add another
      </SubmitButton>
      <SubmitButton onClick={onClose}>Done</SubmitButton>
    </div>
  );
  return (
    <Sheet title={fighter.name} onClose={onClose} footer={footer}>
      <div key={fighter.id} class="split">
        <div class="stack">
          <ProfileFields profile={fighter} onChange={onChange} />
          <div class="flex flex-wrap items-start gap-2 *:flex-[1_9rem]">
            <FigureStepper label="XP" max={MOST.xp} value={fighter.xp} onChange={(xp) => onChange({ xp: xp ?? 0 })} />
            <NoteField value={fighter.note} onChange={(note) => onChange({ note })} />
          </div>
          <div class="chips">
            {MARKS.map(([mark, label]) => (
              <Chip key={mark} label={label} checked={fighter[mark]} onChange={(on) => onChange({ [mark]: on })} />
            ))}
          </div>
          {fighter.captured && (
            <Select
              label="Held by"
              none="Who holds them?"
              options={[...opponents].map(([id, name]) => ({ id, name: `Held by ${name}` }))}
              value={fighter.captor ?? undefined}
              onChange={(id) => onChange({ captor: id || null })}
            />
          )}
        </div>
        <div class="stack">
          <ListFields owner={fighter.id} profile={fighter} onChange={onChange} />
        </div>
      </div>
      <Button look="danger" onClick={onRemove}>
        <Trash2 size={20} /> Remove fighter
      </Button>
    </Sheet>
  );
}
