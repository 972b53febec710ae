import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { chances, rollChart, viewRoll, type Party, type RollView, type Scene } from '../../../../../machines/tag-raid';
import { Button } from '../../../../ui/button';
import { gapWords, percent, RANGES } from '../../wording/dice';
import { partyHue, PartyName } from './parties';
import type { Roll } from './use-roll';

interface Choosing {
  view: RollView;
  scene: Scene;
  roll: Roll;
}

interface Props extends Choosing {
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

const oppose = ({ id }: Party): Parameters<Roll['send']>[0] => ({ type: 'oppose', party: id, opposed: true });

/** The odds of the roll that a tap would begin, or what they still need. */
function outlook(party: Party, { scene, roll }: Choosing): string {
  const begun = roll.begin();
  const lineup = viewRoll(rollChart.apply(begun, oppose(party)) ?? begun, scene);
  const [foe] = lineup.foes;
  const odds = foe && chances(lineup, 0, scene.rulings);
  if (!foe || !odds?.ok) return 'Tap to set up the roll';
  return `${RANGES[foe.range]}: ${percent(odds.value.wound)} to wound, ${percent(odds.value.hurt)} to be hurt`;
}

/** A key for each opponent, before any is chosen. The odds follow after the paint, so no tap on the table waits for them. */
export function Targets(props: Choosing): JSX.Element {
  const { view, scene, roll } = props;
  const text = view.gap && gapWords(view.gap, [view.active]);
  const id = useId();
  const [outlooks, setOutlooks] = useState<Record<string, string>>({});
  useEffect(() => {
    setOutlooks(Object.fromEntries(view.others.map((party) => [party.id, outlook(party, props)])));
  }, [scene, roll.state]);
  return (
    <div role="group" aria-label={text} class="flex flex-auto flex-col gap-1.5 pb-1">
      <p class="px-1 text-xl leading-tight font-bold">{text}</p>
      <div class="grid flex-auto auto-rows-fr grid-cols-1 gap-1.5 low:grid-cols-2">
        {view.others.map((party) => (
          <button
            key={party.id}
            type="button"
            class="press grid min-h-14 grid-cols-1 content-center rounded-2xl bg-wash px-4 py-1 text-left text-2xl leading-tight text-tint"
            style={partyHue(party)}
            aria-label={`Against ${party.name}`}
            aria-describedby={`${id}-${party.id}`}
            onClick={() => roll.send(oppose(party))}
          >
            <PartyName party={party} />
            <span id={`${id}-${party.id}`} class="min-h-lh text-base leading-tight text-ink">
              {outlooks[party.id]}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
