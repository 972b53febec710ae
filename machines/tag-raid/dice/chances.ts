import { ascending, at, clamp, range, sum } from '../../kit/lists';
import { ok, type Result } from '../../kit/result';
import type { Rulings } from '../cards';
import { savingRolls, type Attack } from './damage';
import { isOpposed, plan, type Duel, type Exchange, type Gap } from './exchange';
import { D20_FACES, read, threatFace, type Face, type Successes } from './faces';
import { activeFaces } from './resolve';

/** `burst` dice, each as likely to show any of `faces`. */
interface Pool {
  readonly faces: readonly Face[];
  readonly burst: number;
}

/** One way for a side to win, with its probability. */
interface Win extends Successes {
  readonly chance: number;
}

/** The probability of exactly n, at index n. */
type Spread = readonly number[];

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

function chanceOf(ways: readonly Win[]): number {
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

function atLeast(spread: Spread, least: number): number {
  return sum(spread.slice(least));
}

/** One Fighter's prospects. `kill` and `die` are null while the Wounds that they depend on are unknown. */
interface Chances {
  readonly win: number;
  readonly wound: number;
  readonly kill: number | null;
  readonly hurt: number;
  readonly die: number | null;
}

type Prospect = Record<'active' | 'reactive', { win: number; wounds: Spread }>;

const NO_DICE = pool(0, 0);

function prospect(duel: Duel, dice: readonly number[], rulings: Rulings): Prospect {
  const { active, reactive, threat } = duel;
  const ours: Pool = { faces: activeFaces(duel, dice, rulings), burst: active.burst };
  const theirs =
    threat === null ? pool(reactive.sv, reactive.burst) : { faces: [threatFace(threat, rulings)], burst: 1 };
  const opposed = isOpposed(duel);
  const won = wins(ours, opposed ? theirs : NO_DICE);
  const lost = wins(theirs, opposed ? ours : NO_DICE);
  return {
    active: { win: chanceOf(won), wounds: inflicted(won, active.attack) },
    reactive: { win: chanceOf(lost), wounds: inflicted(lost, reactive.attack) },
  };
}

function all(chances: readonly number[]): number {
  return chances.reduce((product, chance) => product * chance, 1);
}

function any(chances: readonly number[]): number {
  return 1 - all(chances.map((chance) => 1 - chance));
}

function activeChances({ active, foes }: Exchange, duels: readonly Duel[], rulings: Rulings): Chances {
  const evades = active.action === 'evade';
  // One Evade die opposes every attacker, so the duels are independent only once that die is known.
  const worlds = (evades && duels.length > 1 ? D20_FACES.map((die) => [die]) : [D20_FACES]).map((dice) => {
    const each = duels.map((duel) => prospect(duel, dice, rulings));
    const taken = each.map(({ reactive }) => reactive.wounds).reduce(added);
    return {
      win: (evades ? all : any)(each.map((one) => one.active.win)),
      wound: any(each.map((one) => atLeast(one.active.wounds, 1))),
      kill: any(each.map((one, index) => atLeast(one.active.wounds, at(foes, index).wounds || 1))),
      hurt: atLeast(taken, 1),
      die: atLeast(taken, active.wounds),
    };
  });
  const mean = (key: keyof Chances): number => sum(worlds.map((world) => world[key])) / worlds.length;
  const unknown = foes.some(({ wounds }, index) => wounds === 0 && at(duels, index).active.attack);
  return {
    win: mean('win'),
    wound: mean('wound'),
    kill: unknown ? null : mean('kill'),
    hurt: mean('hurt'),
    die: active.wounds ? mean('die') : null,
  };
}

/**
 * The exact chances of the active TAG (`who` 0) or of one opponent (1 onward). Against several opponents, an Attack
 * wins, wounds or kills if it does so to any of them, and an Evade wins if it beats them all.
 */
export function chances(exchange: Exchange, who: number, rulings: Rulings): Result<Chances, Gap> {
  const duels = plan(exchange);
  if (!duels.ok) return duels;
  if (who === 0) return ok(activeChances(exchange, duels.value, rulings));
  const { active, reactive } = prospect(at(duels.value, who - 1), D20_FACES, rulings);
  const { wounds } = at(exchange.foes, who - 1);
  return ok({
    win: reactive.win,
    wound: atLeast(reactive.wounds, 1),
    kill: exchange.active.wounds ? atLeast(reactive.wounds, exchange.active.wounds) : null,
    hurt: atLeast(active.wounds, 1),
    die: wounds ? atLeast(active.wounds, wounds) : null,
  });
}

/** A Fighter's chances if it attacks and if it Evades, the others doing as they declared. */
export function attackOrEvade(exchange: Exchange, who: number, rulings: Rulings): Result<Chances, Gap>[] {
  const { active, foes } = exchange;
  return (['attack', 'evade'] as const).map((action) =>
    chances(
      {
        active: who === 0 ? { ...active, action } : active,
        foes: foes.map((foe, index) => (index === who - 1 ? { ...foe, action } : foe)),
      },
      who,
      rulings,
    ),
  );
}
