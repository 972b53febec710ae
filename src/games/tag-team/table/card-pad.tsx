import type { JSX } from 'preact';
import type { Card } from '../../../../machines/tag-team/cards/card';
import { CardSigns } from './signs';
import { Key } from './key';

interface Props {
  player: string;
  card: Card;
  /** Given for a home-made card. */
  onEdit: (() => void) | undefined;
  onOther: () => void;
  onAdjust: () => void;
  onDirect: () => void;
}

/** The card that the large button will play. */
export function CardPad({ player, card, onEdit, onOther, onAdjust, onDirect }: Props): JSX.Element {
  return (
    <div class="flex min-h-[4.2em] flex-wrap gap-[0.2em]">
      <p class="flex min-w-20 flex-[3.4] flex-col items-center justify-center gap-1 rounded-xl bg-wash px-1 text-center text-[1.15em] leading-none font-bold text-tint">
        <span data-testid="card" class="line-clamp-2 max-w-full pb-0.5 break-words">
          {card.name}
        </span>
        <CardSigns actions={card.actions} />
      </p>
      {onEdit && <Key icon="more" caption="Edit" aria-label={`Edit ${card.name}`} onClick={onEdit} />}
      <span class="flex min-w-16 flex-[1.5]">
        <Key icon="cards" caption="Other card" aria-label={`${player}: other card`} onClick={onOther} />
      </span>
      <Key caption="Adjust" aria-label={`${player}: adjust this Turn`} onClick={onAdjust}>
        ±
      </Key>
      <Key icon="keys" caption="By hand" aria-label={`${player}: enter by hand`} onClick={onDirect} />
    </div>
  );
}
