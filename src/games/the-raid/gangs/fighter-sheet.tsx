import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Fighter } from '../../../../machines/the-raid/gang';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { MOST } from '../roster/limits';
import { FigureField, NameField } from './fields';
import { ProfileFields } from './profile-fields';
import { MARKS } from './words';

interface Props {
  fighter: Fighter;
  onChange: (part: Partial<Fighter>) => void;
  onRemove: () => void;
  onClose: () => void;
}

export function FighterSheet({ fighter, onChange, onRemove, onClose }: Props): JSX.Element {
  const footer = (
    <div class="grid grid-cols-2 gap-2">
      <Button look="danger" onClick={onRemove}>
        <Trash2 size={18} /> Remove fighter
      </Button>
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </div>
  );
  return (
    <Sheet title={fighter.name} onClose={onClose} footer={footer}>
      <ProfileFields profile={fighter} onChange={onChange} />
      <div class="grid grid-cols-[1fr_3fr] gap-2 border-t border-line pt-3">
        <FigureField label="XP" max={MOST.xp} value={fighter.xp} onChange={(xp) => onChange({ xp: xp ?? 0 })} />
        <NameField
          label="Note"
          optional
          maxLength={1000}
          value={fighter.note}
          onChange={(note) => onChange({ note })}
        />
      </div>
      <div>
        {MARKS.map(([mark, label]) => (
          <Toggle key={mark} label={label} checked={fighter[mark]} onChange={(on) => onChange({ [mark]: on })} />
        ))}
      </div>
    </Sheet>
  );
}
