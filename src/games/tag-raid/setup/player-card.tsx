import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import {
  Corporation,
  CORPORATIONS,
  equipmentOf,
  figuresOf,
  savedTag,
  withFigures,
} from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { count, listed } from '../../../ui/words';
import { PlayerField, type PlayerNames } from '../../player-names';
import { DiceFigures, Disclosure } from '../library/card-fields';
import { TagFace } from '../library/tag-face';
import { Equipment } from '../library/tool-list';
import { swapped, type SetupForm } from './use-setup';

interface Props {
  setup: SetupForm;
  names: PlayerNames;
  seat: number;
}

export function PlayerCard({ setup: { choices, library, change }, names, seat }: Props): JSX.Element {
  const cards = choices.corporations.slice(0, choices.players).map((id) => savedTag(library, id));
  const card = at(cards, seat);
  const { corporation, wounds } = card;
  const { tag, hue: degrees } = CORPORATIONS[corporation];
  const record = { kind: 'tag', id: corporation } as const;

  function shareWounds(): void {
    for (const id of Corporation.options) {
      library.editCard({ kind: 'tag', id }, (other) => ({ ...other, wounds: other.wounds || wounds }));
    }
  }

  const equipment = listed(equipmentOf(library, card).map(({ name }) => name));
  const offersWounds = cards.find((each) => each.wounds) === card && cards.some((each) => !each.wounds);
  return (
    <section aria-label={names.shown(seat)} class="plate pb-0" style={hue(degrees)}>
      <PlayerField names={names} seat={seat} />
      <TagFace key={corporation} library={library} id={corporation} />
      {offersWounds && (
        <Button look="primary" onClick={shareWounds}>
          Give the other TAGs {count(wounds ?? 0, 'Wound')} too
        </Button>
      )}
      <div role="group" aria-label="Corporation" class="flex flex-wrap gap-1">
        {Corporation.options.map((id) => (
          <Button
            key={id}
            look={id === corporation ? 'primary' : 'tinted'}
            class="min-w-min! flex-1 px-0.5! text-sm!"
            style={hue(CORPORATIONS[id].hue)}
            aria-pressed={id === corporation}
            onClick={() => change({ corporations: swapped(choices.corporations, corporation, id) })}
          >
            {CORPORATIONS[id].name}
          </Button>
        ))}
      </div>
      <Disclosure title={equipment ? `Attributes, and ${equipment}` : 'Attributes and Tools (optional)'}>
        <DiceFigures
          key={corporation}
          owner={tag}
          figures={figuresOf(card)}
          onChange={(figures) => library.editCard(record, (saved) => withFigures(saved, figures))}
        />
        <Equipment library={library} card={record} />
      </Disclosure>
    </section>
  );
}
