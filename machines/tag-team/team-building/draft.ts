import * as v from 'valibot';
import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import { chart } from '../../kit/chart';
import { Name, eventSchema } from '../../kit/events';
import { at } from '../../kit/lists';
import { Box } from '../boards/board';
import { SEATS } from '../teams';
import { Method, MOST_DEALT, obstacle } from './methods';

/** `deck` is the Draft cards of every Fighter owned, already shuffled. */
export const Deal = eventSchema('deal', { method: Method, deck: v.array(v.object({ id: Name, box: Box })) });
export type Deal = v.InferOutput<typeof Deal>;

export const DraftEvent = v.variant('type', [
  Deal,
  eventSchema('end-study', {}),
  /** A tap on a card of the hand. */
  eventSchema('mark', { id: Name }),
  eventSchema('lay', {}),
  eventSchema('take-back', {}),
  eventSchema('reveal', {}),
  eventSchema('give-up', {}),
]);
export type DraftEvent = v.InferOutput<typeof DraftEvent>;

/** What one player does with a hand. */
export const Selection = v.object({ pick: v.optional(Name), discard: v.optional(Name) });
export type Selection = v.InferOutput<typeof Selection>;

/** Fighters go by their boards' ids. Hands, teams and face-down selections are in seat order. */
interface Context {
  readonly competitive: boolean;
  readonly hands: readonly (readonly string[])[];
  /** Each seat's revealed picks. */
  readonly teams: readonly (readonly string[])[];
  readonly faceDown: readonly Selection[];
  /** The cards marked by the player who holds the phone. */
  readonly marked: Selection;
}

const UNDEALT: Context = { competitive: false, hands: [[], []], teams: [[], []], faceDown: [], marked: {} };

function discards({ competitive, teams }: Context): boolean {
  return competitive && at(teams, 0).length === 0;
}

export function isWhole({ pick, discard }: Selection, withDiscard: boolean): boolean {
  return pick !== undefined && (discard !== undefined || !withDiscard);
}

/** A tap on a card marks the pick, then the discard if there is one. A second tap on a card unmarks it. */
export function mark({ pick, discard }: Selection, id: string, withDiscard: boolean): Selection {
  if (id === pick) return { discard };
  if (id === discard) return { pick };
  return withDiscard && pick ? { pick, discard: id } : { pick: id, discard };
}

/** The top of the deck, `size` cards to each seat. */
function cut(deck: readonly { id: string }[], size: number): string[][] {
  return SEATS.map((seat) => deck.slice(seat * size, (seat + 1) * size).map(({ id }) => id));
}

const types: { context?: Context; events?: DraftEvent } = {};

/** Rulebook, Team Building. The simultaneous picks are laid in turn, as when one phone is passed, and revealed together. */
export const draftMachine = setup({
  types,
  guards: {
    isMethodBarred: ({ event }) => event.type === 'deal' && obstacle(event.method, event.deck) !== undefined,
    areTeamsRandom: ({ event }) => event.type === 'deal' && event.method === 'random',
    areThereTooManyToDeal: ({ event }) => event.type === 'deal' && event.deck.length > MOST_DEALT,
    isInHand: ({ context, event }) =>
      event.type === 'mark' && at(context.hands, context.faceDown.length).includes(event.id),
    isSelectionWhole: ({ context }) => isWhole(context.marked, discards(context)),
    isAnyFaceDown: ({ context }) => context.faceDown.length > 0,
    haveBothPicked: ({ context }) => context.faceDown.length === SEATS.length,
    areTeamsWhole: ({ context }) => at(context.teams, 0).length === 2,
  },
  actions: {
    dealTeams: assign(({ event }) => {
      assertEvent(event, 'deal');
      return { teams: cut(event.deck, 2) };
    }),
    // Half each; an odd Fighter stays in the box.
    dealHands: assign(({ event }) => {
      assertEvent(event, 'deal');
      const size = Math.floor(Math.min(event.deck.length, MOST_DEALT) / 2);
      return { competitive: event.method === 'competitive', hands: cut(event.deck, size) };
    }),
    markCard: assign(({ context, event }) => {
      assertEvent(event, 'mark');
      return { marked: mark(context.marked, event.id, discards(context)) };
    }),
    layFaceDown: assign(({ context }) => ({ faceDown: [...context.faceDown, context.marked], marked: {} })),
    returnToHand: assign(({ context }) => ({ faceDown: context.faceDown.slice(0, -1), marked: {} })),
    revealPicks: assign(({ context: { teams, faceDown } }) => ({
      teams: teams.map((team, seat) => team.concat(at(faceDown, seat).pick ?? [])),
    })),
    passHands: assign(({ context: { hands, faceDown } }) => ({
      hands: faceDown
        .map(({ pick, discard }, seat) => at(hands, seat).filter((id) => id !== pick && id !== discard))
        .toReversed(),
      faceDown: [],
    })),
    returnCardsToBox: assign(UNDEALT),
  },
}).createMachine({
  id: 'fighterDraft',
  context: UNDEALT,
  initial: 'undealt',
  states: {
    undealt: {
      on: {
        deal: [
          { guard: 'isMethodBarred' },
          { guard: 'areTeamsRandom', actions: 'dealTeams', target: 'done' },
          { guard: 'areThereTooManyToDeal', actions: 'dealHands', target: 'dealt.study' },
          { actions: 'dealHands', target: 'dealt.select' },
        ],
      },
    },
    dealt: {
      initial: 'select',
      states: {
        // Rulebook, Drafting With Multiple Boxes: twelve lie face up before they are shuffled and dealt.
        study: { on: { 'end-study': 'select' } },
        select: {
          on: {
            mark: { guard: 'isInHand', actions: 'markCard' },
            lay: { guard: 'isSelectionWhole', actions: 'layFaceDown' },
            'take-back': { guard: 'isAnyFaceDown', actions: 'returnToHand' },
          },
          always: [
            { guard: 'areTeamsWhole', target: '#fighterDraft.done' },
            { guard: 'haveBothPicked', target: 'reveal' },
          ],
        },
        // A revealed pick can't be unseen, so it can't be taken back.
        reveal: {
          on: {
            reveal: { actions: ['revealPicks', 'passHands'], target: 'select' },
            'take-back': { actions: 'returnToHand', target: 'select' },
          },
        },
      },
      on: { 'give-up': { actions: 'returnCardsToBox', target: 'undealt' } },
    },
    done: {},
  },
});

export type DraftState = SnapshotFrom<typeof draftMachine>;

export const draftChart = chart(draftMachine, DraftEvent);

/** A draft after both seats have selected at once, each on their own phone. Undefined if a selection isn't allowed. */
export function afterSelections(state: DraftState, selections: readonly Selection[]): DraftState | undefined {
  const events = selections.flatMap(({ pick, discard }): DraftEvent[] => [
    ...[pick, discard].flatMap((id): DraftEvent[] => (id === undefined ? [] : [{ type: 'mark', id }])),
    { type: 'lay' },
  ]);
  return [...events, { type: 'reveal' } as const].reduce<DraftState | undefined>(
    (before, event) => before && draftChart.apply(before, event),
    state,
  );
}

/** What both players may know of a draft. */
export interface DraftView {
  readonly step: 'undealt' | 'study' | 'select' | 'reveal' | 'done';
  /** How many selections lie face down, which is also the seat that selects next. */
  readonly laid: number;
  readonly discards: boolean;
  readonly canLay: boolean;
  readonly teams: readonly (readonly string[])[];
  /** The Fighters on show before the deal, in an order that says nothing of the hands. */
  readonly faceUp: readonly string[];
}

export function viewDraft({ value, context }: DraftState): DraftView {
  const step = typeof value === 'string' ? value : value.dealt;
  return {
    step,
    laid: context.faceDown.length,
    discards: discards(context),
    canLay: isWhole(context.marked, discards(context)),
    teams: context.teams,
    faceUp: step === 'study' ? context.hands.flat().toSorted() : [],
  };
}

/** A seat's hand, by default that of the player who selects next, and what is marked in it. Only they may see it. */
export function secretOf(
  { context }: DraftState,
  seat = context.faceDown.length,
): { hand: readonly string[]; marked: Selection } {
  return { hand: context.hands[seat] ?? [], marked: context.marked };
}

/** Whether every Fighter still in the draft has a board. A home-made one may have been deleted since the deal. */
export function isPlayable({ context }: DraftState, boards: readonly { id: string }[]): boolean {
  return [...context.hands, ...context.teams].flat().every((id) => boards.some((board) => board.id === id));
}
