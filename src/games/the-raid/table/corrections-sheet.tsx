import type { JSX } from 'preact';
import { tookPart } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { gangName, STATUS } from '../wording/names';
import { mayEnterFor, Owned } from './own-phone';
import type { SheetProps } from './props';
import { UnderdogCorrection } from './underdog';

interface Props extends SheetProps {
  onEdit: (index: number) => void;
}

export function CorrectionsSheet({ play, onEdit, onClose }: Props): JSX.Element {
  const { view } = play;
  const inBattle = view.stage === 'battle';
  // In battle, a fighter on the table is edited from the pad.
  const listed = view.fighters.filter(
    (each) => !each.dead && mayEnterFor(play, each.seat) && !(inBattle && tookPart(each)),
  );
  return (
    <Sheet title={inBattle ? 'Corrections' : 'Edit a fighter'} onClose={onClose}>
      {inBattle && (
        <>
          <Stepper
            label="Round"
            min={1}
            value={view.round}
            onChange={(round) => play.submit({ type: 'set-round', round })}
          />
          {[view.attacker, view.defender].map((seat) => (
            <Owned key={seat} play={play} seat={seat} quiet>
              <Toggle
                label={`${gangName(view, seat)} failed a Bottle test`}
                checked={view.bottled.includes(seat)}
                onChange={(bottled) => play.submit({ type: 'set-bottled', seat, bottled })}
              />
            </Owned>
          ))}
          {view.starters && <UnderdogCorrection play={play} />}
          {listed.length > 0 && <h3 class="eyebrow text-tint">Fighters not yet on the table</h3>}
        </>
      )}
      {listed.map(({ index, name, seat, status }) => (
        <Button key={index} class="flex-wrap justify-between! gap-y-0! py-1.5 text-left!" onClick={() => onEdit(index)}>
          <span class="min-w-0">{name}</span>
          <span class="min-w-0 text-sm text-muted">
            {gangName(view, seat)}
            {inBattle && ` · ${STATUS[status]}`}
          </span>
        </Button>
      ))}
    </Sheet>
  );
}
