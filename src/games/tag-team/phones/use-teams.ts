import * as v from 'valibot';
import { at } from '../../../../machines/kit/lists';
import { openingMode, SEATS, Teams, type Board, type Card } from '../../../../machines/tag-team';
import type { Phones } from '../../phones';
import { usePost } from '../../use-post';

/** What a phone brings for the seats that it plays. */
const Brought = v.object({
  /** By seat. */
  teams: v.array(v.nullable(Teams.items[0])),
  hasCards: v.boolean(),
  isReady: v.boolean(),
  /** The last draft that it has finished. */
  draft: v.optional(v.string()),
});

/** The teams as the phones have brought them. */
export interface BroughtTeams {
  /** By seat. A remote seat's is undefined until its phone has sent it, and while that is still drafting. */
  readonly teams: readonly (Teams[number] | undefined)[];
  /** The remote seats whose players haven't said that they are ready. */
  readonly missing: readonly number[];
  /** A Fighter that is on both teams. */
  readonly shared: Board | undefined;
  /** Whether every Fighter has cards on the phone that brought it. */
  readonly hasCards: boolean;
}

interface Own {
  readonly teams: Teams;
  readonly cards: readonly Card[];
  readonly isReady: boolean;
  readonly drafted: string | undefined;
}

/** `draft` is the one that the host has dealt, if any. */
export function useBroughtTeams(phones: Phones | undefined, own: Own, draft: string | undefined): BroughtTeams {
  const remote = phones?.remoteSeats ?? [];
  const local = SEATS.map((seat) => (remote.includes(seat) ? null : at(own.teams, seat)));
  const hasCards =
    openingMode(
      local.flatMap((team) => team ?? []),
      own.cards,
    ) === 'cards';
  usePost(phones, 'teams', { teams: local, hasCards, isReady: own.isReady, draft: own.drafted });

  const brought = SEATS.map((seat) => {
    const posted = remote.includes(seat) ? phones?.read(seat, 'teams', Brought) : undefined;
    return draft === undefined || posted?.draft === draft ? posted : undefined;
  });
  const teams = SEATS.map((seat) => local[seat] ?? brought[seat]?.teams[seat] ?? undefined);
  return {
    teams,
    missing: remote.filter((seat) => !teams[seat] || !brought[seat]?.isReady),
    shared: teams[0]?.find(({ id }) => teams[1]?.some((board) => board.id === id)),
    hasCards: hasCards && remote.every((seat) => brought[seat]?.hasCards),
  };
}
