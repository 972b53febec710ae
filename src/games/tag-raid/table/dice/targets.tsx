import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { chances, rollChart, viewRoll, type Party, type RollView, type Scene } from '../../../../../machines/tag-raid';
import { gapWords, percent, RANGES } from '../../wording/dice';
import { partyHue, PartyName } from './parties';
import type { Roll } from './use-roll';

interface Props {
  view: RollView;
  scene: Scene;
  roll: Roll;
}

const oppose = ({ id }: Party): Parameters<Roll['send']>[0] => ({ type: 'oppose', party: id, opposed: true });

/** The odds of the roll that a tap would begin, or what they still need. */
function outlook(party: Party, { scene, roll }: Props): string {
  const begun = roll.begin();
  const lineup = viewRoll(rollChart.apply(begun, oppose(party)) ?? begun, scene);
  const [foe] = lineup.foes;
  const odds = foe && chances(lineup, 0, scene.rulings);
  if (!foe || !odds?.ok) return 'Tap to set up the roll';
  return `${RANGES[foe.range]}: ${percent(odds.value.wound)} to wound, ${percent(odds.value.hurt)} to be hurt`;
}

/** A key for each opponent, before any is chosen. The odds follow after the paint, so no tap on the table waits for them. */
export function Targets(props: Props): JSX.Element {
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
