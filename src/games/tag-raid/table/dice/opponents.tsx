import type { JSX } from 'preact';
import type { Scene } from '../../../../../machines/tag-raid/dice/lineup';
import type { Party } from '../../../../../machines/tag-raid/dice/parties';
import type { RollView } from '../../../../../machines/tag-raid/dice/view';
import { Button } from '../../../../ui/button';
import { partyHue, PartyName } from './parties';
import type { Roll } from './use-roll';

interface Props {
  view: RollView;
  scene: Scene;
  roll: Roll;
  /** The opponent whose duel is on screen. */
  shown: Party | undefined;
  onShow: (id: string) => void;
}

/** Who attacks, where no Turn says, and whom. A tap adds an opponent or shows its duel; on the one shown, it takes it out. */
export function Opponents({ view: { active, foes, others }, scene, roll, shown, onShow }: Props): JSX.Element {
  function tap(party: Party, opposed: boolean): void {
    if (!opposed || party === shown) roll.send({ type: 'oppose', party: party.id, opposed: !opposed });
    onShow(party.id);
  }

  return (
    <div role="group" aria-label="Opponents" class="flex min-w-0 flex-1 items-center gap-0.5 overflow-x-auto">
      {scene.active === null && (
        <select
          aria-label="Active TAG"
          class="min-h-11 w-24 flex-none truncate rounded-xl bg-accent pl-1 text-sm font-bold text-on-accent"
          style={partyHue(active.party)}
          value={active.party.id}
          onChange={({ currentTarget: { value } }) => roll.send({ type: 'activate', party: value })}
        >
          {scene.parties
            .filter(({ card }) => card.kind === 'tag')
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      )}
      <span class="px-0.5 text-muted">v</span>
      {others.map((party) => {
        const opposed = foes.some((foe) => foe.party === party);
        return (
          <Button
            key={party.id}
            look={opposed ? 'primary' : 'tinted'}
            class={`flex-auto px-1! text-sm! ${party === shown && foes.length > 1 ? 'ring-2 ring-ink ring-inset' : ''}`}
            style={partyHue(party)}
            aria-pressed={opposed}
            onClick={() => tap(party, opposed)}
          >
            <PartyName party={party} />
          </Button>
        );
      })}
    </div>
  );
}
