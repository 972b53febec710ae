import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Fighter } from '../../../../machines/the-raid';
import { Button, SubmitButton } from '../../../ui/button';
import { Chip } from '../../../ui/chip';
import { FigureStepper } from '../../../ui/figure-stepper';
import { Sheet } from '../../../ui/sheet';
import { MARKS } from '../wording/gangs';
import { NoteField } from './name-field';
import { ListFields, ProfileFields } from './profile-fields';
import { MOST } from './roster/imported';

interface Props {
  fighter: Fighter;
  onChange: (part: Partial<Fighter>) => void;
  onRemove: () => void;
  onAdd: () => void;
  onClose: () => void;
}

export function FighterSheet({ fighter, onChange, onRemove, onAdd, onClose }: Props): JSX.Element {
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
