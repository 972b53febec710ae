import * as v from 'valibot';
import { check, type Flaw } from '../kit/check';
import { Name } from '../kit/events';
import { fail, ok, type Result } from '../kit/result';
import { AccessPoints } from './arrival';
import {
  beastInPlay,
  beastName,
  BLANK_BEAST,
  blankTag,
  Corporation,
  Count,
  Entered,
  Tag,
  tagInPlay,
  type Beast,
  type SavedBeast,
  type SavedTag,
} from './cards';
import { EVENT_DECK, TARGET } from './context';
import type { CommandOf } from './events';
import { Seat } from './position';
import { HeldTool, ToolCards, type Tool } from './tools';

function isFourDifferent<T>(items: T[]): boolean {
  return items.length === 4 && new Set(items).size === 4;
}

/** What the setup screen asks, blanks included. It names the cards, and holds none of their figures. */
export const Choices = v.object({
  players: v.picklist([2, 3, 4]),
  /** This and the Timeline cover all four seats, so a player who sits out one match loses nothing. */
  corporations: v.pipe(v.array(Corporation), v.check(isFourDifferent)),
  timeline: v.pipe(v.array(Seat), v.check(isFourDifferent)),
  shuffle: v.boolean(),
  hasBeast: v.boolean(),
  beastId: v.optional(Name),
  hasEvents: v.boolean(),
  events: Count,
  target: Count,
  accessPoints: v.array(v.object({ low: Entered, high: Entered })),
});
export type Choices = v.InferOutput<typeof Choices>;

export const FIRST_CHOICES: Choices = {
  players: 2,
  corporations: Corporation.options,
  shuffle: true,
  timeline: [0, 1, 2, 3],
  hasBeast: true,
  hasEvents: true,
  events: EVENT_DECK,
  target: TARGET,
  accessPoints: [],
};

/** The records of the cards, by id. */
export interface SavedCards {
  readonly tags: ReadonlyMap<string, SavedTag>;
  readonly beasts: ReadonlyMap<string, SavedBeast>;
  readonly tools: ReadonlyMap<string, Tool>;
}

export function savedTag({ tags }: SavedCards, corporation: Corporation): SavedTag {
  return tags.get(corporation) ?? blankTag(corporation);
}

export function savedBeast({ beasts }: SavedCards, id: string | undefined): SavedBeast {
  return (id === undefined ? undefined : beasts.get(id)) ?? BLANK_BEAST;
}

/** The id of the record that a log names. Of those that once had the log's id, it is the one most like the log's card. */
export function beastIdIn({ beasts }: SavedCards, id: string, card: Beast): string {
  if (beasts.has(id)) return id;
  const former = [...beasts].filter(([, { formerId }]) => formerId === id);
  const sameName = former.filter(([, saved]) => beastName(saved) === card.name);
  const sameWounds = (sameName.length > 0 ? sameName : former).find(([, { wounds }]) => wounds === card.wounds);
  return (sameWounds ?? sameName[0])?.[0] ?? id;
}

/** A card's Initial Equipment or Attacks, without any whose record has been deleted. */
export function equipmentOf({ tools }: SavedCards, { equipment = [] }: SavedTag | SavedBeast): HeldTool[] {
  return equipment.flatMap(({ id, secured }) => {
    const name = tools.get(id)?.name;
    return name ? { id, name, secured } : [];
  });
}

/** The Timeline as the players have set it. */
export function seatedTimeline({ timeline, players }: Choices): number[] {
  return timeline.filter((seat) => seat < players);
}

export type SetupGap =
  | { readonly code: 'no-wounds'; readonly corporations: readonly Corporation[]; readonly beast: boolean }
  | { readonly code: 'unfinished-point'; readonly index: number }
  | { readonly code: 'invalid'; readonly flaw: Flaw };

type Start = CommandOf<'start'>;

/** All that one player brings to a match. */
export const Brought = v.object({ tag: Tag, equipment: v.array(HeldTool), toolCards: ToolCards });
export type Brought = v.InferOutput<typeof Brought>;

function withCardsOf(tag: Tag, equipment: HeldTool[], cards: Iterable<[string, Tool]>): Brought {
  const toolCards = Object.fromEntries([...cards].filter(([id]) => equipment.some((held) => held.id === id)));
  return { tag, equipment, toolCards };
}

/** A TAG and its Initial Equipment as their records stand now, once it has Wounds. */
export function bring(saved: SavedCards, corporation: Corporation): Brought | undefined {
  const card = savedTag(saved, corporation);
  const tag = tagInPlay(card);
  return tag && withCardsOf(tag, equipmentOf(saved, card), saved.tools);
}

/** By seat, what other phones brought to a match, for those seats that keep their corporation in the next one. */
export function broughtTo(start: Start, corporations: readonly Corporation[]): Map<number, Brought> {
  const cards = Object.entries(start.toolCards ?? {});
  return new Map(
    start.tags.flatMap((tag, seat) =>
      start.brought?.includes(seat) && corporations[seat] === tag.corporation
        ? [[seat, withCardsOf(tag, start.equipment?.[seat] ?? [], cards)] as const]
        : [],
    ),
  );
}

/** The cards that a match starts with: by seat those that other phones have `brought`, and the rest from the records. */
export function dealCards(
  saved: SavedCards,
  corporations: readonly Corporation[],
  hasBeast: boolean,
  beastId: string | undefined,
  brought: ReadonlyMap<number, Brought> = new Map(),
): Result<Pick<Start, 'tags' | 'beast' | 'beastId' | 'equipment' | 'toolCards' | 'brought'>, SetupGap> {
  const bySeat = corporations.map((id, seat) => brought.get(seat) ?? bring(saved, id));
  const beast = hasBeast ? beastInPlay(savedBeast(saved, beastId)) : null;
  const blank = corporations.filter((_, seat) => !bySeat[seat]);
  if (blank.length > 0 || beast === undefined) {
    return fail({ code: 'no-wounds', corporations: blank, beast: beast === undefined });
  }
  const sides = bySeat.flatMap((side) => side ?? []);
  return ok({
    tags: sides.map(({ tag }) => tag),
    beast,
    ...(beast && { beastId }),
    equipment: sides.map(({ equipment }) => equipment),
    toolCards: Object.fromEntries(sides.flatMap(({ toolCards }) => Object.entries(toolCards))),
    ...(brought.size > 0 && { brought: [...brought.keys()] }),
  });
}

/** The choices as a match needs them, or what is still missing. The Timeline is yet to be shuffled. */
export function tableOf(
  choices: Choices,
  saved: SavedCards,
  brought?: ReadonlyMap<number, Brought>,
): Result<Omit<Start, 'type' | 'game' | 'rulesVersion' | 'players' | 'rulings'>, SetupGap> {
  const cards = dealCards(
    saved,
    choices.corporations.slice(0, choices.players),
    choices.hasBeast,
    choices.beastId,
    brought,
  );
  if (!cards.ok) return cards;
  const index = choices.accessPoints.findIndex(({ low, high }) => !low || !high);
  if (index >= 0) return fail({ code: 'unfinished-point', index });
  const points = check(AccessPoints, choices.accessPoints);
  if (!points.ok) return fail({ code: 'invalid', flaw: points.error });
  return ok({
    ...cards.value,
    timeline: seatedTimeline(choices),
    shuffled: choices.shuffle,
    events: choices.hasEvents ? choices.events : null,
    target: choices.target,
    accessPoints: points.value,
  });
}
