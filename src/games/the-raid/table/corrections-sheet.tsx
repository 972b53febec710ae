import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { tookPart } from '../../../../machines/the-raid/fighters';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import type { Play } from '../../game';
import { gangName, STATUS } from '../wording/names';

interface Props {
  play: Play<TheRaid>;
  onEdit: (index: number) => void;
  onClose: () => void;
}

export function CorrectionsSheet({ play, onEdit, onClose }: Props): JSX.Element {
  const { view } = play;
  const away = view.fighters.filter((each) => !tookPart(each) && !each.dead);
  return (
    <Sheet title="Corrections" onClose={onClose}>
      <Stepper
        label="Round"
        min={1}
        value={view.round}
        onChange={(round) => play.submit({ type: 'set-round', round })}
      />
      {[view.attacker, view.defender].map((seat) => (
        <Toggle
          key={seat}
          label={`${gangName(view, seat)} failed a Bottle test`}
          checked={view.bottled.includes(seat)}
          onChange={(bottled) => play.submit({ type: 'set-bottled', seat, bottled })}
        />
      ))}
      {away.length > 0 && <h3 class="eyebrow text-tint">Fighters not yet on the table</h3>}
      {away.map(({ index, name, seat, status }) => (
        <Button key={index} class="flex-wrap justify-between! gap-y-0! py-1.5 text-left!" onClick={() => onEdit(index)}>
          <span class="min-w-0">{name}</span>
          <span class="min-w-0 text-sm text-muted">
            {gangName(view, seat)} · {STATUS[status]}
          </span>
        </Button>
      ))}
    </Sheet>
  );
}
