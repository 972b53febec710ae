import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Party, RollView, Scene } from '../../../../../machines/tag-raid';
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

/** Picks the attacker, outside a Turn, and the opponents. A tap adds or shows an opponent, or removes the shown one. */
export function Opponents({ view: { active, foes, others }, scene, roll, shown, onShow }: Props): JSX.Element {
  function tap(party: Party, opposed: boolean): void {
    if (!opposed || party === shown) roll.send({ type: 'oppose', party: party.id, opposed: !opposed });
    onShow(party.id);
  }

  return (
    <div role="group" aria-label="Opponents" class="flex min-w-0 flex-1 flex-wrap items-center gap-0.5">
      {scene.active === null && (
        <span
          class="relative grid min-h-11 min-w-11 flex-none place-content-center justify-items-center rounded-xl bg-accent px-0.5 text-xs leading-none font-bold text-on-accent outline-offset-2 has-focus-visible:outline-3"
          style={partyHue(active.party)}
        >
          <span aria-hidden="true">Active</span> <ChevronDown size="1.3em" />
          <select
            aria-label="Active TAG"
            class="absolute inset-0 size-full cursor-pointer bg-surface text-base text-ink opacity-0"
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
        </span>
      )}
      <span class="px-0.5 text-muted">vs</span>
      {others.map((party) => {
        const opposed = foes.some((foe) => foe.party === party);
        return (
          <Button
            key={party.id}
            look={opposed ? 'primary' : 'tinted'}
            class={`basis-[2.75rem] px-0.5! ${others.length > 3 && scene.active === null ? 'text-xs!' : 'text-sm!'} ${party === shown && foes.length > 1 ? 'outlined' : ''}`}
            style={{ ...partyHue(party), flexGrow: party.name.length }}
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
