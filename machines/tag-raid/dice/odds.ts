import { ascending, clamp, range, sum } from '../../kit/lists';
import { savingRolls, type Attack } from './damage';
import { D20_FACES, read, type Face, type Successes } from './faces';

/** `burst` dice, each as likely to show any of `faces`. */
export interface Pool {
  readonly faces: readonly Face[];
  readonly burst: number;
}

/** One way for a side to win, with its probability. */
interface Win extends Successes {
  readonly chance: number;
}

/** The probability of exactly n, at index n. */
export type Spread = readonly number[];

export function pool(sv: number, burst: number): Pool {
  return { faces: D20_FACES.map((die) => read(die, sv)), burst };
}

function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

function share({ faces }: Pool, counts: (face: Face) => boolean): number {
  return faces.filter(counts).length / faces.length;
}

/**
 * Every way for `own` to win. Only the enemy's best die matters, and it must not be a Critical. Given that die, each
 * of our own is independently a Critical, a hit or nothing, so the counts are multinomial.
 */
export function wins(own: Pool, enemy: Pool): Win[] {
  const critical = share(own, (face) => face.critical);
  let below = 0;
  const bars = ascending([...new Set([0, ...enemy.faces.map(({ value }) => value)])]).map((bar) => {
    const atMost = share(enemy, (face) => !face.critical && face.value <= bar) ** enemy.burst;
    const chance = atMost - below;
    below = atMost;
    const hit = share(own, (face) => !face.critical && face.value > bar);
    return { chance, hit, miss: share(own, (face) => !face.critical && face.value <= bar) };
  });
  return range(0, own.burst)
    .flatMap((criticals) =>
      range(criticals ? 0 : 1, own.burst - criticals).map((hits) => {
        const rest = own.burst - criticals;
        const ways = choose(own.burst, criticals) * choose(rest, hits) * critical ** criticals;
        const chances = bars.map(({ chance, hit, miss }) => chance * hit ** hits * miss ** (rest - hits));
        return { criticals, hits, chance: ways * sum(chances) };
      }),
    )
    .filter(({ chance }) => chance > 0);
}

export function chanceOf(ways: readonly Win[]): number {
  return sum(ways.map(({ chance }) => chance));
}

/** The Wounds that a side's wins cause, uncapped. An Evade has no attack and causes none. */
export function inflicted(ways: readonly Win[], attack: Attack | null): Spread {
  if (!attack) return [1];
  const wound = attack.damage === null ? 1 : clamp(attack.damage, 0, 20) / 20;
  const spread = [1 - chanceOf(ways)];
  for (const win of ways) {
    const rolls = savingRolls(win, attack);
    let arrangements = 1;
    for (let failed = 0; failed <= rolls; failed++) {
      const chance = arrangements * wound ** failed * (1 - wound) ** (rolls - failed);
      spread[failed] = (spread[failed] ?? 0) + win.chance * chance;
      arrangements = (arrangements * (rolls - failed)) / (failed + 1);
    }
  }
  return spread;
}

/** The spread of the sum of two independent counts. */
export function added(first: Spread, second: Spread): Spread {
  const spread: number[] = [];
  first.forEach((a, i) => second.forEach((b, j) => (spread[i + j] = (spread[i + j] ?? 0) + a * b)));
  return spread;
}

export function atLeast(spread: Spread, least: number): number {
  return sum(spread.slice(least));
}
