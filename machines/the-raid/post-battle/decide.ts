// Works out each entry of the Post-Battle Sequence, from the gangs as they are saved now.
import * as v from 'valibot';
import type { Lookup } from '../../kit/decide';
import { at } from '../../kit/lists';
import { fail, ok, type Result } from '../../kit/result';
import { Characteristic, type Fighter } from '../gangs/fighter';
import { gangOf, type Gang, type Item, type Roster } from '../gangs/gang';
import { advance, GANGER_XP, offers, rollsToAdvance, type Purchase } from './advancements';
import { answered, hasLapsed, lacks, rolled, type Worked } from './answers';
import { salvage } from './casualties';
import { captivePrice, carried, freeActors, isAvailable, isLeaderless, turfsDue } from './dealings';
import { asksIn, isAbout } from './due';
import { hire, hiredId } from './hiring';
import type { Aftermath, Ask, Effect, PostCommand, PostEvent, PostStep } from './asks';
import type { Refusal } from '../refusals';
import { asksFrom, diceFor, openAsks } from './view';

type Decision = Result<PostEvent, Refusal>;
type CommandOf<T> = Extract<PostCommand, { type: T }>;
type Subject = Pick<Ask, 'step' | 'seat' | 'id' | 'who'>;

const STEP_OF: Record<CommandOf<'ask'>['kind'], PostStep> = {
  injury: 'injuries',
  rarity: 'trading',
  sale: 'trading',
  ganger: 'advancements',
};

/** From 2023, any dealing but a release takes one of the captor's actions, if it has one left. */
function deal(match: Aftermath, gangs: readonly Gang[], command: CommandOf<'deal'>, captive: Fighter): Worked {
  const { seat, id, deal: code, ransom } = command;
  const captor = 1 - seat;
  if (!captive.captured || captive.dead) return fail({ code: 'not-a-captive' });
  if (captive.captor !== at(gangs, captor).id) return fail({ code: 'not-their-captive' });
  const isRelease = code === 'released';
  const price = isRelease ? ransom : captivePrice(captive, code);
  const refusal = isRelease && lacks(at(gangs, seat), ransom);
  if (refusal) return fail(refusal);
  const isFree = isRelease || match.rulings.injuryTable === '2018';
  const actors = isFree ? [] : freeActors(match.outcomes, at(gangs, captor), captor).slice(0, 1);
  return ok({
    code,
    actors: actors.map((actor) => ({ seat: captor, id: actor.id })),
    changes: [
      { id, field: 'captured', by: -1 },
      isRelease ? { field: 'credits', by: -price } : { id, field: 'dead', by: 1 },
      { seat: captor, field: 'credits', by: price },
    ],
  });
}

function buy({ item: name, price }: CommandOf<'buy'>, gang: Roster, fighter: Fighter | undefined): Worked {
  const refusal = lacks(gang, price);
  if (refusal) return fail(refusal);
  const kept = fighter ? carried(fighter, name, price, 1) : [{ field: 'stash', name, by: 1 } as const];
  return ok({ code: 'bought', name, amount: price, changes: [{ field: 'credits', by: -price }, ...kept] });
}

/** The copy with that id, or else one at that price, or else the first. */
function findItem(gang: Gang, holder: string | null, name: string, copy?: string, price?: number): Item | undefined {
  const held = gang.items.filter((its) => its.holder === holder && its.name === name && its.id === (copy ?? its.id));
  return held.find((item) => item.price === price) ?? held[0];
}

function equip({ item: name, copy, price, back }: CommandOf<'equip'>, gang: Gang, fighter: Fighter): Worked {
  const item = findItem(gang, back ? fighter.id : null, name, copy, price);
  if (!item) return fail({ code: 'no-such-item' });
  const by = back ? -1 : 1;
  const changes = [{ field: 'stash', name, by: -by } as const, ...carried(fighter, name, price, by)];
  return ok({ code: back ? 'stashed' : 'equipped', name, copy: item.id, amount: price, changes });
}

function purchase({ rulings }: Aftermath, fighter: Fighter, advancement: Purchase): Worked {
  const offer = offers(fighter, rulings).find((each) => each.advancement === advancement);
  if (!offer) return fail({ code: 'not-on-offer' });
  if (offer.xp > fighter.xp) return fail({ code: 'too-little-xp' });
  const asks: Effect['asks'] = v.is(Characteristic, advancement) ? [] : [{ kind: 'skill' }];
  return ok({ code: 'advanced', changes: advance(fighter, offer), asks });
}

function succeed(gang: Roster, { id, champion }: Fighter): Worked {
  if (!isLeaderless(gang)) return fail({ code: 'not-now' });
  const changes = [
    { id, field: 'leader', by: 1 },
    { id, field: 'champion', by: champion ? -1 : 0 },
  ] as const;
  return ok({ code: 'succeeds', changes });
}

/** An entry that the players make unasked. */
function volunteered(
  match: Aftermath,
  command: Exclude<PostCommand, { ask: unknown } | { type: 'ask' | 'hire' }>,
  gangs: readonly Gang[],
  fighter: Fighter | undefined,
): Worked {
  const gang = at(gangs, command.seat);
  if (command.type === 'collect') {
    const { turf, amount, seat } = command;
    if (turf && !turfsDue(match.outcomes, gang, seat, match.sheets?.[seat]?.unusableTurf ?? null).includes(turf))
      return fail({ code: 'turf-used' });
    return ok({ code: 'income', ...(turf && { name: turf }), changes: [{ field: 'credits', by: amount }] });
  }
  if (fighter && command.type !== 'deal' && !isAvailable(fighter))
    return fail({ code: 'unavailable', who: fighter.name });
  if (command.type === 'buy') return buy(command, gang, fighter);
  if (!fighter) return fail({ code: 'not-in-gang' });
  if (command.type === 'deal') return deal(match, gangs, command, fighter);
  if (command.type === 'equip') return equip(command, gang, fighter);
  return command.type === 'advance' ? purchase(match, fighter, command.advancement) : succeed(gang, fighter);
}

function whyNotAsk(match: Aftermath, ask: Ask, fighter: Fighter | undefined): Refusal | undefined {
  const { kind, copy } = ask;
  const isOpen = asksIn(match, ask.step).some(isAbout(ask));
  const hasRolled = match.outcomes.some(({ code, seat }) => code === 'rarity' && seat === ask.seat);
  if (kind === 'injury') return fighter && !fighter.dead ? undefined : { code: 'not-in-gang' };
  if (isOpen) return { code: 'roll-first' };
  if (kind === 'rarity') return hasRolled || fighter ? { code: 'not-now' } : undefined;
  if (kind === 'sale') return copy && !fighter ? undefined : { code: 'no-such-item' };
  if (!fighter || !isAvailable(fighter) || !rollsToAdvance(fighter, match.rulings)) return { code: 'not-on-offer' };
  return fighter.xp < GANGER_XP ? { code: 'too-little-xp' } : undefined;
}

/** The event for an effect. What it asks next goes before the `open` asks, so that one fighter's rolls come together. */
function recorded(type: PostCommand['type'], subject: Subject, worked: Worked, open: readonly Ask[]): Decision {
  if (!worked.ok) return worked;
  const { changes = [], asks = [], ...effect } = worked.value;
  const made = changes.filter(({ by }) => by !== 0).map((change) => ({ seat: subject.seat, ...change }));
  return ok({
    type,
    outcome: { ...subject, ...effect, changes: made },
    asks: [...asks.map((ask) => ({ ...subject, dice: [], ...ask })), ...open],
  });
}

function reply(
  match: Aftermath,
  command: Extract<PostCommand, { ask: unknown }>,
  step: PostStep,
  gangs: readonly Gang[],
): Decision {
  const { type, ask: named } = command;
  const ask = openAsks(match, step, gangs).find((each, place) =>
    typeof named === 'number' ? place === named : isAbout(named)(each) && each.kind === named.kind,
  );
  if (!ask) return fail({ code: 'not-now' });
  const { kind, dice: _dice, amount: _amount, item: _item, copy: _copy, ...subject } = ask;
  const gang = at(gangs, ask.seat);
  const fighter = gang.fighters.find(({ id }) => id === ask.id);
  const others = match.asks.filter((each) => each !== ask);
  if (type === 'skip') return recorded(type, subject, ok({ code: 'skipped', skipped: kind }), others);
  if (hasLapsed(match, ask, gang, fighter)) return recorded(type, subject, ok({ code: 'lapsed' }), others);
  if ((type === 'salvage') !== (kind === 'salvage')) return fail({ code: 'not-now' });
  if (type === 'salvage') {
    return fighter
      ? recorded(type, subject, ok(salvage(gang, fighter, command.items)), others)
      : fail({ code: 'not-now' });
  }
  const sides = diceFor(match, ask);
  if (type === 'answer') {
    if (!fighter || sides.length > 0) return fail({ code: 'not-now' });
    return recorded(type, subject, answered(match, ask, gang, fighter, command.answer), others);
  }
  const { dice } = command;
  if (dice.some((face, die) => face > (sides[die] ?? 0))) return fail({ code: 'no-such-face' });
  if (dice.length < sides.length) {
    return ok({ type, asks: match.asks.map((each) => (each === ask ? { ...ask, dice } : each)) });
  }
  const worked = rolled(match, { ...ask, dice }, gang, fighter);
  return recorded(type, subject, worked.ok ? ok({ ...worked.value, dice }) : worked, others);
}

/** A match's gangs by seat, as they are saved now. */
export function gangsNow({ gangs }: Pick<Aftermath, 'gangs'>, lookup: Pick<Lookup, 'record'>): Gang[] {
  return gangs.map((roster) => (lookup.record('gang', roster.id) as Gang | undefined) ?? gangOf(roster));
}

/** Whether leaving a step, or with `isEnd` the whole sequence, would pass a question that is open. */
export function passesQuestion(match: Aftermath, step: PostStep, gangs: readonly Gang[], isEnd: boolean): boolean {
  return (isEnd ? asksFrom : openAsks)(match, step, gangs).length > 0;
}

/** `key` is the match's. */
export function postBattle(
  match: Aftermath,
  command: PostCommand,
  step: PostStep,
  gangs: readonly Gang[],
  key: string,
): Decision {
  if ('ask' in command) return reply(match, command, step, gangs);
  const { type, seat } = command;
  const gang = at(gangs, seat);
  if (type === 'hire') {
    const id = hiredId(match, command, key);
    return recorded(type, { step, seat, id, who: command.card.name }, hire(command, gang, id), match.asks);
  }
  const id = 'id' in command ? command.id : undefined;
  const fighter = gang.fighters.find((each) => each.id === id);
  if (id && !fighter) return fail({ code: 'not-in-gang' });
  const subject = { step, seat, ...(fighter && { id: fighter.id, who: fighter.name }) };
  if (type !== 'ask') return recorded(type, subject, volunteered(match, command, gangs, fighter), match.asks);

  const { kind, item, amount = 0 } = command;
  const sold = item && findItem(gang, null, item, command.copy, amount);
  const ask = { ...subject, kind, dice: [], ...(sold && { item, copy: sold.id, amount }) };
  const refusal = STEP_OF[kind] === step ? whyNotAsk(match, ask, fighter) : { code: 'not-now' as const };
  return refusal ? fail(refusal) : ok({ type, asks: [ask, ...match.asks] });
}
