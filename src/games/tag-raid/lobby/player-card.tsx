import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { Corporation, CORPORATIONS } from '../../../../machines/tag-raid/profiles';
import { Button } from '../../../ui/button';
import { FigureField } from '../../../ui/figure-field';
import { hue } from '../../../ui/hue';
import { PlayerField, type PlayerNames } from '../../player-names';
import { count } from '../../../ui/words';
import { Disclosure } from './disclosure';
import { cardOf, cardsInPlay, swapped, type DraftProps, type TagDraft } from './draft';

const ATTRIBUTES = [
  ['rangedAttack', 'Ranged'],
  ['closeCombat', 'Close'],
  ['evade', 'Evade'],
  ['armor', 'Armor'],
] as const;

export function PlayerCard({
  draft,
  change,
  names,
  seat,
}: DraftProps & { names: PlayerNames; seat: number }): JSX.Element {
  const cards = cardsInPlay(draft);
  const card = at(cards, seat);
  const { corporation, wounds } = card;
  const { tag, hue: degrees } = CORPORATIONS[corporation];

  function save(...edited: TagDraft[]): void {
    change({ tags: { ...draft.tags, ...Object.fromEntries(edited.map((each) => [each.corporation, each])) } });
  }

  const offersWounds = cards.find((each) => each.wounds) === card && cards.some((each) => !each.wounds);
  return (
    <section
      aria-label={names.shown(seat)}
      class="grid grid-cols-1 content-start gap-2 rounded-3xl bg-wash px-3 pt-3"
      style={hue(degrees)}
    >
      <PlayerField names={names} seat={seat} />
      <div key={corporation} class="flex flex-wrap items-end gap-2 *:last:w-18">
        <p class="tile min-h-12 min-w-0 flex-auto content-center self-stretch rounded-xl px-3 text-xl leading-none font-bold">
          {tag}
        </p>
        <FigureField label="Wounds" value={wounds} max={99} onChange={(value) => save({ ...card, wounds: value })} />
      </div>
      {offersWounds && (
        <Button
          look="primary"
          onClick={() =>
            save(
              ...Corporation.options
                .map((id) => cardOf(draft, id))
                .map((each) => ({ ...each, wounds: each.wounds || wounds })),
            )
          }
        >
          Give the other TAGs {count(wounds ?? 0, 'Wound')} too
        </Button>
      )}
      <div role="group" aria-label="Corporation" class="flex flex-wrap gap-1">
        {Corporation.options.map((id) => (
          <Button
            key={id}
            look={id === corporation ? 'primary' : 'plain'}
            class="min-w-min! flex-1 px-0.5! text-sm!"
            style={hue(CORPORATIONS[id].hue)}
            aria-pressed={id === corporation}
            onClick={() => change({ corporations: swapped(draft.corporations, corporation, id) })}
          >
            {CORPORATIONS[id].name}
          </Button>
        ))}
      </div>
      <Disclosure title="Attributes for the dice (optional)">
        <div key={corporation} class="grid grid-cols-[repeat(auto-fit,minmax(2.75rem,1fr))] gap-2 pb-3">
          {ATTRIBUTES.map(([id, label]) => (
            <FigureField
              key={id}
              label={label}
              value={card[id]}
              max={99}
              onChange={(value) => save({ ...card, [id]: value })}
            />
          ))}
        </div>
      </Disclosure>
    </section>
  );
}
