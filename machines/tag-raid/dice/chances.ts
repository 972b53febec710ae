import { at, sum } from '../../kit/lists';
import { ok, type Result } from '../../kit/result';
import type { Rulings } from '../cards';
import { isOpposed, plan, type Duel, type Exchange, type Gap } from './exchange';
import { added, atLeast, chanceOf, inflicted, pool, wins, type Pool, type Spread } from './odds';
import { activeFaces } from './resolve';
import { D20_FACES, threatFace } from './faces';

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
