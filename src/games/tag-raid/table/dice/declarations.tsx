import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Stance } from '../../../../../machines/tag-raid/dice/events';
import { aimAt, type Scene } from '../../../../../machines/tag-raid/dice/lineup';
import type { Party } from '../../../../../machines/tag-raid/dice/parties';
import type { RollView } from '../../../../../machines/tag-raid/dice/view';
import { Button } from '../../../../ui/button';
import { Choice } from '../../../../ui/choice';
import { ActionChoice, DuelCard, partyHue, PartyName } from './duel-card';
import type { Roll } from './use-roll';

interface Props {
  view: RollView;
  scene: Scene;
  roll: Roll;
  note: ComponentChildren;
  /** Shown under the duels, once there is one. */
  children: ComponentChildren;
}

/** The first step: who faces whom, what each does, and how they stand. */
export function Declarations({ view, scene, roll, note, children }: Props): JSX.Element {
  const { active, foes, others } = view;
  const tags = scene.parties.filter(({ card }) => card.kind === 'tag');
  const declare = ({ id }: Party, change: Partial<Stance>): void => roll.send({ type: 'declare', party: id, change });
  return (
    <>
      {scene.active === null && (
        <div class="[&_label]:basis-2/5" style={partyHue(active.party)}>
          <Choice
            label="Active TAG"
            options={tags.map(({ id, name }) => ({ value: id, label: name }))}
            value={active.party.id}
            onChange={(party) => roll.send({ type: 'activate', party })}
          />
        </div>
      )}
      {others.length > 1 && (
        <div role="group" aria-label="Opponents" class="flex flex-wrap gap-1">
          <p class="w-full text-muted">{active.party.name} against one or more of</p>
          {others.map((other) => {
            const chosen = foes.some(({ party }) => party === other);
            return (
              <Button
                key={other.id}
                look={chosen ? 'primary' : 'tinted'}
                class="max-w-full flex-auto px-1! text-base!"
                style={partyHue(other)}
                aria-pressed={chosen}
                onClick={() => roll.send({ type: 'oppose', party: other.id, opposed: !chosen })}
              >
                <PartyName party={other} />
              </Button>
            );
          })}
        </div>
      )}
      {note && <p class="leading-tight text-muted">{note}</p>}
      {foes.length === 0 ? (
        <p class="text-muted">
          Tap everyone who attacks {active.party.name} in this Order, or is attacked. You will see each side’s SV, or
          Success Value: a die succeeds on that number or lower.
        </p>
      ) : (
        <>
          <ActionChoice combatant={active} onChange={(action) => declare(active.party, { action })} />
          {foes.map((foe, place) => (
            <DuelCard
              key={foe.party.id}
              active={active}
              foe={foe}
              split={active.action === 'attack' && foes.length > 1}
              onChange={(change) => declare(foe.party, change)}
              onAim={(shots) => roll.send(aimAt(view, place, shots))}
            />
          ))}
          {children}
        </>
      )}
      {roll.begun && (
        <Button onClick={roll.clear}>
          <RotateCcw size={18} /> Clear this roll
        </Button>
      )}
    </>
  );
}
