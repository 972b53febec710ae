import type { JSX } from 'preact';
import type { Card } from '../../../../machines/tag-team/cards/card';
import { Key, KeyRow } from '../../../table/keys';
import { CardSigns, KeyIcon } from './signs';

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
    <KeyRow class="min-h-[4.2em]">
      <p class="flex min-w-20 flex-[3.4] flex-col items-center justify-center gap-1 rounded-xl bg-wash px-1 text-center text-[1.15em] leading-none font-bold text-tint">
        <span data-testid="card" class="line-clamp-2 max-w-full pb-0.5 break-words">
          {card.name}
        </span>
        <CardSigns actions={card.actions} />
      </p>
      {onEdit && (
        <Key caption="Edit" aria-label={`Edit ${card.name}`} onClick={onEdit}>
          <KeyIcon name="more" />
        </Key>
      )}
      <span class="flex min-w-16 flex-[1.5]">
        <Key caption="Other card" aria-label={`${player}: other card`} onClick={onOther}>
          <KeyIcon name="cards" />
        </Key>
      </span>
      <Key caption="Adjust" aria-label={`${player}: adjust this Turn`} onClick={onAdjust}>
        ±
      </Key>
      <Key caption="By hand" aria-label={`${player}: enter by hand`} onClick={onDirect}>
        <KeyIcon name="keys" />
      </Key>
    </KeyRow>
  );
}
