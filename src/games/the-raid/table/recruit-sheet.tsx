import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { blankFighter } from '../../../../machines/the-raid/gang';
import { newId } from '../../../storage/rows';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import type { Play } from '../../game';
import { ProfileFields } from '../gangs/profile-fields';
import { gangName } from '../wording/names';

interface Props {
  play: Play<TheRaid>;
  onClose: () => void;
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
