import * as v from 'valibot';
import { check } from '../../../../machines/kit/check';
import { fail, ok, type Result } from '../../../../machines/kit/result';
import { EVENT_DECK, TARGET } from '../../../../machines/tag-raid/context';
import type { CommandOf } from '../../../../machines/tag-raid/events';
import { AccessPoints, Corporation, CORPORATIONS, GAME_ID, Tag } from '../../../../machines/tag-raid/profiles';
import { SetupDraft } from '../../../../machines/tag-raid/setup-draft';
import { flawWords } from '../../../match/flaw-words';
import { records } from '../../../storage/records';
import { shuffled } from '../../../ui/chance';
import { listed } from '../../../ui/words';
import { savedTags } from '../stored';

/** A TAG's card while it is being typed. */
export type TagDraft = Omit<Tag, 'wounds'> & { wounds: number | null };

export interface Draft extends SetupDraft {
  tags: Partial<Record<Corporation, TagDraft>>;
}

export interface DraftProps {
  draft: Draft;
  change: (part: Partial<Draft>) => void;
}

type Choices = Pick<
  CommandOf<'start'>,
  'tags' | 'timeline' | 'shuffled' | 'beast' | 'events' | 'target' | 'accessPoints'
>;

const setups = records(GAME_ID, 'setup', SetupDraft);

const FIRST: SetupDraft = {
  players: 2,
  corporations: Corporation.options,
  shuffle: true,
  timeline: [0, 1, 2, 3],
  hasBeast: true,
  beast: { name: '', wounds: null, fury: [], threat: { front: null, side: null, rear: null } },
  hasEvents: true,
  events: EVENT_DECK,
  target: TARGET,
  accessPoints: [],
};

export async function loadDraft(): Promise<Draft> {
  return { ...((await setups.get('last')) ?? FIRST), tags: Object.fromEntries(await savedTags.all()) };
}

/** Called on every change, so leaving the screen loses nothing. Cards have records of their own, which the dice read. */
export function remember({ tags, ...setup }: Draft, before: Draft): void {
  setups.put('last', setup);
  for (const [id, tag] of Object.entries(tags)) {
    if (v.is(Tag, tag) && tag !== before.tags[tag.corporation]) savedTags.put(id, tag);
  }
}

export function cardOf({ tags }: Draft, corporation: Corporation): TagDraft {
  return (
    tags[corporation] ?? { corporation, wounds: null, armor: null, rangedAttack: null, closeCombat: null, evade: null }
  );
}

/** By seat. */
export function cardsInPlay(draft: Draft): TagDraft[] {
  return draft.corporations.slice(0, draft.players).map((corporation) => cardOf(draft, corporation));
}

export function handSetTimeline({ timeline, players }: Draft): number[] {
  return timeline.filter((seat) => seat < players);
}

/** Two items change places. */
export function swapped<T>(items: readonly T[], a: T, b: T): T[] {
  return items.map((item) => (item === a ? b : item === b ? a : item));
}

/** The draft as a match needs it, or what is still missing. */
export function choices(draft: Draft): Result<Choices, string> {
  const { hasBeast, beast, shuffle } = draft;
  const { wounds } = beast;
  const cards = cardsInPlay(draft);
  const blank = cards.filter((card) => !card.wounds).map(({ corporation }) => `the ${CORPORATIONS[corporation].tag}`);
  if (hasBeast && !wounds) blank.push('the MegaBeast');
  if (blank.length > 0) return fail(`Enter the Wounds, 1 or more, of ${listed(blank)}. Each card shows them.`);

  const unfinished = draft.accessPoints.findIndex(({ low, high }) => !low || !high);
  if (unfinished >= 0) return fail(`Give Access Point ${unfinished + 1} two numbers from 1 to 20, or remove it.`);
  const points = check(AccessPoints, draft.accessPoints);
  if (!points.ok) return fail(flawWords(points.error));

  const timeline = handSetTimeline(draft);
  const name = beast.name.trim() || 'MegaBeast';
  return ok({
    tags: cards.filter((card) => v.is(Tag, card)),
    timeline: shuffle ? shuffled(timeline) : timeline,
    shuffled: shuffle,
    beast: hasBeast && wounds ? { ...beast, name, wounds, fury: beast.fury.filter((place) => place <= wounds) } : null,
    events: draft.hasEvents ? draft.events : null,
    target: draft.target,
    accessPoints: points.value,
  });
}
