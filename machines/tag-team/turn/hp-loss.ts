import * as v from 'valibot';
import { at, update } from '../../kit/lists';
import type { Tally } from './tally';
import { landingsOn, type Landings } from './landing';
import { isSpent, trackOf } from '../fighters/fighter';
import { pass } from '../fighters/pieces';
import { partnerOf } from '../teams';

/** The two questions that only the Fighters' Guide could settle. One that is missing is asked when it first matters. */
export const Rulings = v.object({
  scales: v.optional(v.picklist(['none', 'discard', 'reduce'])),
  brokenBlade: v.optional(v.picklist(['ignored', 'partner'])),
});
export type Rulings = v.InferOutput<typeof Rulings>;
export type RulingId = keyof Rulings;

/** The HP loss aimed at one Fighter in one movement. Several Attacks are one (rulebook, Multiple Attacks). */
interface Loss {
  readonly hit: number;
  readonly damage: number;
  /** The part of `damage` that passes a shelter. */
  readonly piercing: number;
}

const NO_LOSS: Loss = { hit: 0, damage: 0, piercing: 0 };

/** A shielding token on the Fighter takes the Attack, and goes home. An Attack worth nothing doesn't use it up. */
export function shield(tallies: readonly Tally[], { place, report }: Tally, loss: Loss): Loss {
  if (loss.hit === 0) return loss;
  for (const { board, now, place: owner } of tallies) {
    const index = board.tokens.findIndex(({ shields }, each) => shields && at(now.tokens, each).held[place]);
    const token = board.tokens[index];
    if (!token || owner === place) continue;
    now.tokens = update(now.tokens, index, (holding) => {
      const returned = pass(token, holding, place, -1);
      return token.startsHeld ? pass(token, returned, owner, 1) : returned;
    });
    report.hit += loss.hit;
    report.notes.push({ kind: 'shielded', name: token.name });
    return { ...loss, hit: 0 };
  }
  return loss;
}

/** Loss aimed at a face with no track is ignored, or goes to the Partner, as the `brokenBlade` ruling says. */
export function redirect(
  tallies: readonly Tally[],
  aimed: readonly Loss[],
  rulings: Rulings,
  landings: Landings,
): Loss[] {
  let losses = [...aimed];
  for (const { board, start, place, report, immune, rulings: used } of tallies) {
    const { hit, damage } = at(aimed, place);
    if (trackOf(board, start) || hit + damage === 0) continue;
    const partner = at(tallies, partnerOf(place));
    const couldPass = start.face !== null && !immune && trackOf(partner.board, partner.start) !== null;
    const passes = couldPass && rulings.brokenBlade === 'partner';
    if (couldPass) used.add('brokenBlade');
    report.hit += hit;
    report.damage += damage;
    report.notes.push({ kind: passes ? 'passed-on' : 'ignored' });
    losses = losses.with(place, NO_LOSS);
    if (!passes) continue;
    losses = update(losses, partner.place, (own) => ({ ...own, hit: own.hit + hit, damage: own.damage + damage }));
    for (const landing of landingsOn(landings, place, ({ kind }) => kind === 'attack' || kind === 'damage'))
      landing.target = partner.place;
  }
  return losses;
}

/** The HP that a Fighter loses after immunity and the `scales` ruling. Scales gained this Turn don't protect yet. */
export function suffer(fighter: Tally, aimed: Loss, { scales }: Rulings): number {
  const { board, start, now, report } = fighter;
  report.hit += aimed.hit;
  report.damage += aimed.damage;
  if (aimed.hit + aimed.damage === 0) return 0;
  if (fighter.immune) {
    report.notes.push({ kind: 'immune' });
    return 0;
  }
  if (isSpent(board, start)) {
    report.notes.push({ kind: 'no-track-left' });
    return 0;
  }
  const [hit, loss] = fighter.sheltered ? [0, aimed.piercing] : [aimed.hit, aimed.hit + aimed.damage];
  if (loss < aimed.hit + aimed.damage) report.notes.push({ kind: 'sheltered' });
  if (loss === 0) return 0;

  const index = board.counters.findIndex(({ mayProtect }) => mayProtect);
  const counter = board.counters[index];
  if (!counter) return loss;
  const held = Math.min(at(now.counters, index), at(start.counters, index) - fighter.discarded) - counter.min;
  if (held <= 0) return loss;

  fighter.rulings.add('scales');
  const amount = Math.min(held, { none: 0, discard: loss, reduce: hit }[scales ?? 'none']);
  if (amount > 0) report.notes.push({ kind: 'protected', amount, name: counter.name });
  if (scales === 'discard') {
    fighter.discarded += amount;
    now.counters = update(now.counters, index, (value) => value - amount);
  }
  return loss - amount;
}
