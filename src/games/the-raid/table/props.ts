import type { TheRaid } from '../../../../machines/the-raid';
import type { Play } from '../../game';

export interface PlayProps {
  play: Play<TheRaid>;
}

export interface SeatProps extends PlayProps {
  seat: number;
}

export interface SheetProps extends PlayProps {
  onClose: () => void;
}
