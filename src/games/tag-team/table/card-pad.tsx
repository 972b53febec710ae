import type { JSX } from 'preact';
import type { Card } from '../../../../machines/tag-team';
import { Key, KeyRow } from '../../../table/keys';
import { SeatMark } from '../../../ui/seat-mark';
import { CardSigns, KeyIcon } from './signs';

const FACE =
  'flex min-w-20 flex-[3.4] flex-col items-center justify-center gap-0.5 rounded-xl px-2 text-[1.1em] leading-none font-bold';

interface Props {
  player: string;
  seat: number;
  card: Card;
  faceDown: boolean;
  onExplain: () => void;
  /** Given for a home-made card. */
  onEdit: (() => void) | undefined;
  onOther: () => void;
  onAdjust: () => void;
  onDirect: () => void;
}

/** The card that the large button will play. */
export function CardPad(props: Props): JSX.Element {
  const { player, seat, card, faceDown, onExplain, onEdit, onOther, onAdjust, onDirect } = props;
  return (
    <KeyRow class="min-h-[3.9em]">
      <button
        type="button"
        class={`press ${FACE} ${faceDown ? 'bg-raised text-muted' : 'bg-wash text-tint'}`}
        aria-haspopup="dialog"
        onClick={onExplain}
      >
        <span class="flex max-w-full items-center gap-1 text-[0.65em] font-medium">
          <SeatMark seat={seat} class="size-[0.8em] flex-none" />
          <span class="truncate pb-px">{player}’s next card</span>
        </span>
        <span data-testid="card" class="line-clamp-2 max-w-full pb-0.5 break-words">
          {faceDown ? 'Face down' : card.name} {!faceDown && <CardSigns actions={card.actions} />}
        </span>
        {faceDown && <span class="text-[0.65em] font-medium">Tap to peek</span>}
      </button>
      {onEdit && !faceDown && (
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
