import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { TagTeam } from '../../../../machines/tag-team';
import type { Card } from '../../../../machines/tag-team/cards/card';
import type { RulingId } from '../../../../machines/tag-team/turn/hp-loss';
import { seatOf } from '../../../../machines/tag-team/teams';
import type { Play } from '../../game';
import { CardBuilder } from '../library/card-builder';
import { TreesSheet } from './trees-sheet';
import { ClockSheet } from './clock-sheet';
import { FighterSheet, type Purpose } from './fighter-sheet';
import { RulingSheet } from './ruling-sheet';
import { TargetSheet } from './target-sheet';

/** By seat: the answers given so far for this Turn's cards. */
export type Targets = (number | null)[];

export type Open =
  | { sheet: 'fighter'; place: number; purpose: Purpose }
  | { sheet: 'clock' }
  | { sheet: 'ruling'; ruling: RulingId; targets: Targets }
  | { sheet: 'target'; seat: number; targets: Targets }
  | { sheet: 'card'; place: number; card?: Card }
  | { sheet: 'trees'; place: number };

interface Props {
  play: Play<TagTeam>;
  open: Open;
  onOpen: (open: Open) => void;
  onAdvance: (targets: Targets) => void;
  onClose: () => void;
}

/** Whichever of the table's sheets is open. They are loaded together, when the first is needed. */
export function OpenSheet({ play, open, onOpen, onAdvance, onClose }: Props): JSX.Element {
  const { view } = play;
  const common = { play, onClose };
  switch (open.sheet) {
    case 'fighter': {
      const { place, purpose } = open;
      return (
        <FighterSheet {...common} place={place} purpose={purpose} onTrees={() => onOpen({ sheet: 'trees', place })} />
      );
    }
    case 'clock':
      return <ClockSheet {...common} />;
    case 'ruling':
      return <RulingSheet {...common} ruling={open.ruling} onRuled={() => onAdvance(open.targets)} />;
    case 'target': {
      const { seat, targets } = open;
      return (
        <TargetSheet key={seat} view={view} seat={seat} onTarget={(place) => onAdvance(targets.with(seat, place))} />
      );
    }
    case 'trees':
      return <TreesSheet key={view.treesDue.length} {...common} place={open.place} />;
    case 'card':
      return (
        <CardBuilder
          board={at(view.fighters, open.place).board}
          card={open.card}
          starting={view.clock.round === 1}
          onSave={(card) => {
            onClose();
            play.submit({ type: 'pick', seat: seatOf(open.place), play: { place: open.place, card } });
          }}
          onClose={onClose}
        />
      );
  }
}
