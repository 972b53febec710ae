import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Fighter } from '../../../../machines/the-raid/gangs/fighter';
import { Button, SubmitButton } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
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
      <ProfileFields key={fighter.id} profile={fighter} onChange={onChange} />
      <div key={`${fighter.id} record`} class="grid grid-cols-[1fr_3fr] items-start gap-2 border-t border-line pt-3">
        <FigureField label="XP" max={MOST.xp} value={fighter.xp} onChange={(xp) => onChange({ xp: xp ?? 0 })} />
        <NoteField value={fighter.note} onChange={(note) => onChange({ note })} />
      </div>
      <ListFields key={`${fighter.id} lists`} owner={fighter.id} profile={fighter} onChange={onChange} />
      <div>
        {MARKS.map(([mark, label]) => (
          <Toggle key={mark} label={label} checked={fighter[mark]} onChange={(on) => onChange({ [mark]: on })} />
        ))}
      </div>
      <Button look="danger" onClick={onRemove}>
        <Trash2 size={20} /> Remove fighter
      </Button>
    </Sheet>
  );
}
