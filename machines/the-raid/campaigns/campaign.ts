// A named campaign. Its gangs name it, and so do their battles, so it lists neither.
import * as v from 'valibot';
import { Name } from '../../kit/events';
import type { RecordKind } from '../../kit/records';
import type { GameRecord } from '../../kit/rules';
import type { Battle, Gang, Roster } from '../gangs/gang';
import { isClaimedBy, newTurf, turfNamed, type Turf } from './turf';

/** The value of a record of kind `campaign`. */
export const Campaign = v.object({
  id: Name,
  name: Name,
  /** `{ [ruling id]: value }`, for the battles between its gangs. */
  rulings: v.record(v.string(), v.string()),
  /** By id, the name of each Turf that was typed on its page, or null for one that was removed there. */
  turf: v.record(v.string(), v.nullable(Name)),
  /** Whether it counts the battles that its gangs fought against each other outside any campaign. */
  countsEarlier: v.optional(v.boolean()),
});
export type Campaign = v.InferOutput<typeof Campaign>;

export const CAMPAIGN: RecordKind<Campaign> = { schema: Campaign, lastUsed: ['turf'] };

export function blankCampaign(id: string, name: string, rulings: Campaign['rulings'] = {}): Campaign {
  return { id, name, rulings, turf: {} };
}

/** The id of the campaign that both gangs are in, if there is one. */
export function sharedCampaign(gangs: readonly (Pick<Roster, 'campaignId'> | undefined)[]): string | undefined {
  const [first, second] = gangs;
  return first?.campaignId === second?.campaignId ? first?.campaignId : undefined;
}

export function membersOf({ id }: Pick<Campaign, 'id'>, gangs: readonly Gang[]): Gang[] {
  return gangs.filter(({ campaignId }) => campaignId === id);
}

/** Whether a campaign's league or Turf can depend on a gang: it is in the campaign, or has been. */
function hasPartIn({ campaignId, handovers = [], renames = [], battles }: Gang, id: string): boolean {
  return (
    campaignId === id ||
    [...handovers, ...renames].some(({ turf }) => turf.campaignId === id) ||
    battles.some(({ sheet }) => sheet.result?.campaignId === id)
  );
}

/** Whether a record goes wherever a whole campaign does. */
export function goesWithCampaign(campaignId: string, { kind, id, value }: GameRecord): boolean {
  return kind === 'gang' ? !!value && hasPartIn(value as Gang, campaignId) : kind === 'campaign' && id === campaignId;
}

/** Whether a record goes wherever a gang does: its campaign's own does, and so does a gang that claims the same Turf. */
export function goesWithGang(gang: Pick<Roster, 'id' | 'campaignId'>, { kind, id, value }: GameRecord): boolean {
  if (kind !== 'gang') return kind === 'campaign' && id === gang.campaignId;
  const turfs = (value as Gang | null | undefined)?.campaignTurf ?? [];
  return id === gang.id || turfs.some((turf) => isClaimedBy(turf, id) && isClaimedBy(turf, gang.id));
}

/** Every Turf of a campaign. One that was removed stays for as long as a gang holds it. */
export function turfOf(campaign: Campaign, gangs: readonly Gang[]): Turf[] {
  const known = membersOf(campaign, gangs)[0]?.campaignTurf ?? [];
  const unheld = Object.entries(campaign.turf).flatMap(([id, name]) =>
    name && !turfNamed(known, name) ? { ...newTurf(campaign.id, name), id } : [],
  );
  return [...known.filter(({ id, holder }) => holder || campaign.turf[id] !== null), ...unheld];
}

/** The gangs, each with only those of its battles that the campaign counts. */
export function withinCampaign(campaign: Campaign, gangs: readonly Gang[]): Gang[] {
  const members = new Set(membersOf(campaign, gangs).map(({ id }) => id));
  const counts = ({ sheet: { result, gangId, opponent } }: Battle): boolean =>
    result?.campaignId
      ? result.campaignId === campaign.id
      : !!campaign.countsEarlier && members.has(gangId) && members.has(opponent.id);
  return gangs.map((gang) => ({ ...gang, battles: gang.battles.filter(counts) }));
}

/** Each battle once, as its winner had it, or in a draw the first gang. Every gang's own battles keep their order. */
export function battlesOf(gangs: readonly Gang[]): { gang: Gang; battle: Battle }[] {
  const places = new Map<string, number>();
  // Battles on two phones have one order in the fold, so this ends within a pass for each battle.
  for (let isMoving = true, passes = 0; isMoving && passes <= places.size; passes++) {
    isMoving = false;
    for (const { battles } of gangs) {
      battles.reduce((least, { key }) => {
        const place = Math.max(least, places.get(key) ?? 0);
        isMoving ||= place !== places.get(key);
        places.set(key, place);
        return place + 1;
      }, 0);
    }
  }
  const sides = gangs.flatMap((gang) => gang.battles.map((battle) => ({ gang, battle })));
  const winners = sides.filter(({ battle }) => battle.sheet.result?.outcome === 'won');
  const once = new Map([...sides.toReversed(), ...winners].map((side) => [side.battle.key, side]));
  return [...once.values()].toSorted((a, b) => (places.get(a.battle.key) ?? 0) - (places.get(b.battle.key) ?? 0));
}

/** The pairs of gangs that have met least often, and how often that is. */
export function pairsDue(gangs: readonly Gang[]): { pairs: [Gang, Gang][]; met: number } {
  const pairs = gangs.flatMap((gang, place) => gangs.slice(place + 1).map((other): [Gang, Gang] => [gang, other]));
  const meetings = ([gang, other]: [Gang, Gang]): number =>
    gang.battles.filter(({ sheet }) => sheet.opponent.id === other.id).length;
  const met = Math.min(...pairs.map(meetings));
  return { pairs: pairs.filter((pair) => meetings(pair) === met), met };
}
