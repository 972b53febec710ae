import { useContext, useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { sameJson } from '../../../../machines/kit/json';
import {
  draftChart,
  GAME_ID,
  openingLineUp,
  placeFighter,
  PLACES,
  printedBoard,
  teamsOf,
  viewDraft,
  type Board,
  type Box,
  type Deal,
  type DraftEvent,
  type DraftState,
  type Teams,
} from '../../../../machines/tag-team';
import { announce } from '../../../ui/notices';
import { useChartForm } from '../../../ui/use-chart-form';
import { useForm, useText } from '../../../ui/use-form';
import { GivenEntrants } from '../../entrants';
import type { PlayerNames } from '../../player-names';
import { seated } from '../phones/seats';
import { useSharedDraft, type SharedDraft } from '../phones/use-draft';
import { draftNews } from '../wording/draft';
import { lineUpFor } from './start';

const Ids = v.pipe(v.array(v.string()), v.length(PLACES.length));
const Ready = v.boolean();

/** The teams as this phone has chosen or drafted them. It plays only its own seats'. */
interface LineUp {
  readonly teams: Teams;
  /** This phone's boards, and the host's own that are in its draft. */
  readonly boards: readonly Board[];
  /** False while the teams are only suggested. */
  readonly isChosen: boolean;
  readonly isDrafting: boolean;
  /** Whether a guest has said that this is their team. A draft says so for them. */
  readonly isReady: boolean;
  /** The last draft on two phones that these teams came from. */
  readonly drafted: string | undefined;
  /** The draft on one phone that is passed, and the draft on two. */
  readonly draft: { readonly state: DraftState; send(this: void, event: DraftEvent): void; undo(this: void): void };
  readonly shared: SharedDraft;
  deal(this: void, deal: Deal): void;
  place(place: number, id: string): void;
  setReady(isReady: boolean): void;
  discard(): void;
}

export function useLineUp(
  library: readonly Board[],
  boxes: readonly Box[],
  names: PlayerNames,
  onDrafted: () => void,
): LineUp {
  const entrants = useContext(GivenEntrants);
  const key = entrants?.key ?? GAME_ID;
  const phones = seated(entrants?.phones);
  const ids = useForm(key, 'line-up', Ids);
  const ready = useForm(key, 'team-ready', Ready);
  const drafted = useText(key, 'drafted');
  const draft = useChartForm(key, 'draft', draftChart);
  const shared = useSharedDraft(key, phones);

  // The draft is of the host's boxes, so its edited boards stand in for those that this phone has as printed.
  const boards = [
    ...library.map(
      (own) => (sameJson(own, printedBoard(own.id)) && shared.boards.find(({ id }) => id === own.id)) || own,
    ),
    ...shared.boards.filter(({ id }) => !library.some((own) => own.id === id)),
  ];
  const teams = teamsOf(ids.value ?? (entrants ? lineUpFor(entrants, boards, boxes) : openingLineUp(boxes)), boards);

  const sharedView = shared.state && viewDraft(shared.state);
  const isSharing = shared.id !== undefined && drafted.value !== shared.id;
  useEffect(() => {
    if (!isSharing || !shared.id || !sharedView) return;
    // Nobody is handed a phone here, so only the picks are news.
    announce(draftNews({ ...sharedView, step: 'done' }, boards, (seat) => names.shown(seat)));
    if (sharedView.step !== 'done') return;
    ids.set(sharedView.teams.flat());
    ready.set(true);
    drafted.set(shared.id);
    onDrafted();
  }, [isSharing, shared.id, sharedView?.teams.join()]);

  function send(event: DraftEvent): void {
    const next = draftChart.apply(draft.state, event);
    if (!next) return;
    const view = viewDraft(next);
    const news = event.type !== 'mark' && draftNews(view, boards, (seat) => names.shown(seat));
    if (news) announce(news);
    if (view.step !== 'done') return void draft.send(event);
    ids.set(view.teams.flat());
    draft.discard();
    onDrafted();
  }

  return {
    teams,
    boards,
    isChosen: ids.value !== undefined,
    isDrafting: phones ? isSharing : viewDraft(draft.state).step !== 'undealt',
    isReady: ready.value === true,
    drafted: drafted.value,
    draft: { state: draft.state, send, undo: draft.undo },
    shared,
    deal: (deal) => (phones ? shared.deal(deal, library) : send(deal)),
    place(place, id) {
      ids.set(
        placeFighter(
          teams.flat().map((board) => board.id),
          place,
          id,
        ),
      );
      ready.discard();
    },
    setReady: ready.set,
    discard() {
      for (const form of [ids, ready, drafted, draft, shared]) form.discard();
    },
  };
}
