import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import type { TheRaid } from '../../../../machines/the-raid';
import { Status, tookPart, type Condition } from '../../../../machines/the-raid/fighters';
import { blankFighter } from '../../../../machines/the-raid/gang';
import { newId } from '../../../storage/ids';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import type { Play } from '../../game';
import { ProfileFields } from '../gangs/profile-fields';
import { gangName, STATUS } from '../wording/names';

interface Props {
  play: Play<TheRaid>;
  onClose: () => void;
}

/** One fighter's card, and corrections that skip the rules' checks. */
export function FighterSheet({ play, index, onClose }: Props & { index: number }): JSX.Element {
  const { fighters, defender } = play.view;
  const fighter = at(fighters, index);
  const { name, seat, status, woundsLost, fleshWounds, takenOutBy } = fighter;
  const force = (change: Partial<Condition>): void => void play.submit({ type: 'mark', index, change, force: true });
  const enemies = fighters.filter((each) => each.seat !== seat && tookPart(each));
  return (
    <Sheet title={name} onClose={onClose}>
      <ProfileFields profile={fighter} onChange={(profile) => play.submit({ type: 'edit', index, profile })} />
      <h3 class="eyebrow text-tint">Corrections</h3>
      <Choice
        label="Status"
        options={Status.options
          .filter((each) => each !== 'deck' || seat === defender)
          .map((value) => ({ value, label: STATUS[value] }))}
        value={status}
        onChange={(value) => force({ status: value })}
      />
      {status === 'out-of-action' && (
        <Choice<number | null>
          label="Taken out by"
          options={[
            { value: null, label: 'Nobody' },
            ...enemies.map((each) => ({ value: each.index, label: each.name })),
          ]}
          value={takenOutBy}
          onChange={(value) => force({ takenOutBy: value })}
        />
      )}
      <Stepper label="Wounds lost" value={woundsLost} onChange={(value) => force({ woundsLost: value })} />
      <Stepper label="Flesh Wounds" value={fleshWounds} onChange={(value) => force({ fleshWounds: value })} />
    </Sheet>
  );
}

export function RecruitSheet({ play, onClose }: Props): JSX.Element {
  const { view } = play;
  const [fighter, setFighter] = useState(() => blankFighter(newId(), `Fighter ${view.fighters.length + 1}`));
  const [seat, setSeat] = useState(view.attacker);
  const [inDeck, setInDeck] = useState(false);
  const defending = seat === view.defender;
  const add = (): void => {
    if (play.submit({ type: 'recruit', seat, fighter, inDeck: defending && inDeck }).ok) onClose();
  };
  return (
    <Sheet
      title="Add a fighter"
      onClose={onClose}
      footer={
        <Button large look="primary" onClick={add}>
          Add to the battle
        </Button>
      }
    >
      <Choice
        label="Gang"
        options={[view.attacker, view.defender].map((value) => ({ value, label: gangName(view, value) }))}
        value={seat}
        onChange={setSeat}
      />
      {defending && <Toggle label="At the bottom of the Reinforcements deck" checked={inDeck} onChange={setInDeck} />}
      <ProfileFields profile={fighter} onChange={(part) => setFighter((old) => ({ ...old, ...part }))} />
    </Sheet>
  );
}

export function CorrectionsSheet({ play, onEdit, onClose }: Props & { onEdit: (index: number) => void }): JSX.Element {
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
