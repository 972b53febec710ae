import { range } from '../../../machines/kit/lists';
import { isTest, TESTS } from '../../../machines/the-raid/battle/end-phase';
import { Status } from '../../../machines/the-raid/battle/fighters';
import type { Contents } from '../../../machines/the-raid/battle/stash-boxes';
import { nextCommand } from '../../../machines/the-raid/before/next-command';
import type { Command } from '../../../machines/the-raid/events';
import { blankFighter } from '../../../machines/the-raid/gangs/fighter';
import { blankGang, type Roster } from '../../../machines/the-raid/gangs/gang';
import { RULES_VERSION } from '../../../machines/the-raid/events';
import { Purchase } from '../../../machines/the-raid/post-battle/advancements';
import { DEALS } from '../../../machines/the-raid/post-battle/dealings';
import type { PostStep } from '../../../machines/the-raid/post-battle/asks';
import { viewAsks } from '../../../machines/the-raid/post-battle/view';
import type { View } from '../../../machines/the-raid/view';
import { oneOf, type Pick } from '../../support/play';
import { PLAYERS } from '../../support/rules';

function gang(id: string, name: string, names: string[]): Roster {
  const fighters = names.map((each, place) => ({
    ...blankFighter(`${id}-${place}`, each),
    cost: 150 - 20 * place,
    wounds: place < 2 ? 2 : 1,
    strength: 3,
    toughness: 3,
    cool: 7,
    xp: 4,
    equipment: ['Autogun', 'Flak armour'],
    leader: place === 0,
    champion: place === 1,
    recovery: place === 3,
    hangerOn: place === 5,
  }));
  return { ...blankGang(id, name), fighters, credits: 30, stash: ['Grapnel'], reputation: 2, turf: ['Slag pit'] };
}

/** The Stash fills two boxes. */
export function manifest(view: View, pick: Pick): Command {
  const full: Contents[] = [{ kind: 'credits' }, { kind: 'item', name: 'Grapnel' }];
  const rest = range(0, view.boxes.length - 1).map((box): Contents => full[box] ?? { kind: 'empty' });
  return { type: 'manifest', contents: view.boxes.flatMap(() => rest.splice(pick(rest.length), 1)) };
}

function inBattle(view: View, pick: Pick): Command {
  const anyone = () => pick(view.fighters.length);
  const [index, box, seat] = [anyone(), pick(view.boxes.length || 1), pick(2)];
  const fighter = blankFighter(`extra-${view.fighters.length}`, 'Stray');
  const asides: Command[] = [
    { type: 'edit', index, profile: { name: `Fighter ${index}`, strength: 2 + pick(3) } },
    { type: 'recruit', seat, fighter, inDeck: pick(2) === 0 },
    pick(2) === 0 ? { type: 'underdog', underdog: { seat, cards: pick(3) } } : { type: 'return-card', seat, card: 0 },
    { type: 'set-round', round: view.round + 1 },
    { type: 'set-bottled', seat, bottled: pick(2) === 0 },
    { type: 'condition', index, name: 'Webbed', on: pick(3) > 0 },
    oneOf<Command>(
      [
        { type: 'draw-card', seat },
        { type: 'play-card', seat, card: 0 },
        { type: 'name-card', seat, card: 0, name: 'Feint' },
      ],
      pick,
    ),
    ...(view.scenario ? [{ type: 'award', seat, points: 1 + pick(3) } as const] : []),
    view.round > 3 ? { type: 'end-battle' } : { type: 'draw' },
  ];
  return oneOf<Command>(
    [
      { type: 'mark', index, change: { status: oneOf(Status.options, pick) } },
      { type: 'mark', index, change: { status: 'out-of-action', takenOutBy: anyone() } },
      { type: 'mark', index, change: { status: 'out-of-action' } },
      { type: 'mark', index, change: pick(2) === 0 ? { broken: pick(3) > 0 } : { ready: false } },
      { type: 'mark', index, change: pick(2) === 0 ? { woundsLost: pick(3) } : { fleshWounds: pick(4) } },
      { type: 'hit-box', box, woundsLost: pick(3), by: seat },
      { type: 'carry', box, carriers: pick(3) === 0 ? [index, anyone()] : [index] },
      oneOf(asides, pick),
    ],
    pick,
  );
}

function onSheet(view: View, pick: Pick): Command {
  const [index, seat] = [pick(view.fighters.length), pick(2)];
  return oneOf<Command>(
    [
      { type: 'choose', choice: { kind: 'injury', index, result: oneOf(['fine', 'recovery', 'dead'] as const, pick) } },
      { type: 'choose', choice: { kind: 'diversity', seat, reward: pick(2) === 0 ? 'xp' : 'reputation' } },
      { type: 'choose', choice: { kind: 'diversity-roll', seat, roll: 1 + pick(3) } },
      { type: 'choose', choice: { kind: 'share', index, amount: 1 + pick(2) } },
      { type: 'deed', id: view.deeds[pick(view.deeds.length)]?.id ?? 'none', by: pick(3) > 0 ? index : null },
      { type: 'choose', choice: { kind: 'turf', name: 'Slag pit' } },
      { type: 'choose', choice: { kind: 'payout', seat, credits: 5 * pick(9) } },
      { type: 'apply', sequence: true },
    ],
    pick,
  );
}

/** `gangs` are the saved gangs, where the caller has them. */
export function afterBattle(view: View, pick: Pick, gangs: readonly Roster[] = view.gangs): Command {
  const [ask] = viewAsks(view, view.step as PostStep, gangs);
  // Without the saved gangs, a question that comes from them isn't seen here, so it is skipped blind.
  if (pick(ask ? 20 : 6) === 0) return ask || pick(4) === 0 ? { type: 'skip', ask: 0 } : { type: 'next' };
  if (pick(40) === 0) return { type: 'take-back', outcome: pick(view.outcomes.length) };
  if (ask?.sides.length) {
    const dice = ask.sides.map((sides, die) => ask.dice[die] ?? 1 + pick(sides));
    return { type: 'roll', ask: 0, dice: dice.slice(0, 1 + pick(3)) };
  }
  if (ask?.kind === 'salvage') {
    return {
      type: 'salvage',
      ask: 0,
      items: (gangs[ask.seat]!.items ?? []).flatMap(({ id }) => (pick(3) > 0 ? id : [])),
    };
  }
  if (ask && ask.kind !== 'successor')
    return { type: 'answer', ask: 0, answer: pick(5) > 0 ? oneOf(Purchase.options, pick) : null };
  const seat = pick(2);
  const { id, equipment } = oneOf(gangs[seat]!.fighters, pick);
  const [item, price] = [oneOf(['Grapnel', 'Lasgun', ...equipment], pick), 5 * pick(6)];
  const commands: Partial<Record<View['step'], Command[]>> = {
    injuries: [{ type: 'ask', seat, id, kind: 'injury' }],
    captives: [{ type: 'deal', seat, id, deal: oneOf(DEALS, pick), ransom: price }],
    hiring: [{ type: 'hire', seat, card: { name: `Hand ${pick(3)}`, type: 'Ganger', cost: price } }],
    income: [{ type: 'collect', seat, amount: 2 * price, turf: pick(2) === 0 ? 'Slag pit' : undefined }],
    trading: [
      { type: 'buy', seat, item, price, id: pick(2) === 0 ? id : undefined },
      { type: 'equip', seat, id, item, price, back: pick(2) === 0 },
      { type: 'ask', seat, kind: pick(3) > 0 ? 'sale' : 'rarity', item, amount: price },
    ],
    advancements: [
      { type: 'advance', seat, id, advancement: oneOf(Purchase.options, pick) },
      { type: 'ask', seat, id, kind: 'ganger' },
    ],
    successor: [{ type: 'succeed', seat, id }],
  };
  return oneOf(commands[view.step] ?? [{ type: 'next' }], pick);
}

export const driver = {
  start: (): Command[] => [
    {
      type: 'start',
      game: 'the-raid',
      rulesVersion: RULES_VERSION,
      players: PLAYERS,
      campaign: true,
      gangs: [
        gang('rats', 'Sump Rats', ['Vex', 'Moll', 'Tick', 'Ash', 'Pike', 'Doc']),
        gang('saints', 'Rust Saints', ['Orla', 'Brand', 'Cinder', 'Wick', 'Hob', 'Cook']),
      ],
    },
  ],

  command(view: View, pick: Pick): Command {
    const { step, stage } = view;
    const dice = (sides: number) => 1 + pick(sides);
    if (stage === 'post-battle') return afterBattle(view, pick);
    if (view.scenario && stage === 'after' && !view.rewards) return { type: 'reveal' };
    if (step === 'rewards' || step === 'applied') return onSheet(view, pick);
    if (stage === 'after') return view.hasManifest || pick(4) === 0 ? { type: 'reveal' } : manifest(view, pick);
    if (step === 'manifest' && pick(3) > 0) return manifest(view, pick);
    if ((step === 'attackers' || step === 'defenders') && pick(2) === 0) {
      return { type: 'pick', index: pick(view.fighters.length), picked: pick(2) === 0 };
    }
    if ((step === 'tactics' || step === 'reinforcements') && pick(3) > 0) return { type: 'draw' };
    if (step === 'priority') return { type: 'roll-off', seat: pick(2), roll: dice(6) };
    if (stage === 'before') return nextCommand(view, dice);
    if (view.due.dating) return { type: 'date', earlier: pick(2) === 0 };
    const [missedBottle] = view.due.missedBottleTests;
    if (missedBottle && pick(2) === 0)
      return { type: 'bottle-die', seat: missedBottle.seat, die: pick(2), roll: dice(6) };
    const [missed] = view.due.missedTests;
    if (missed && pick(2) === 0)
      return { type: 'missed-test', index: missed.index, result: oneOf(TESTS[missed.test], pick) };
    const [victim] = view.due.credits;
    if (victim !== undefined && pick(2) === 0)
      return { type: 'credit', index: victim, by: pick(3) > 0 ? pick(view.fighters.length) : null };
    if (isTest(step) && view.due[step].length > 0 && pick(3) > 0) {
      return { type: 'test', index: oneOf(view.due[step], pick), result: oneOf(TESTS[step], pick) };
    }
    if (step === 'bottle' && pick(2) === 0) return { type: 'bottle-die', seat: pick(2), die: pick(2), roll: dice(6) };
    if (step === 'bottle' && pick(3) > 0) {
      return { type: 'bottle', seat: pick(2), rolls: pick(6) === 0 ? [] : [dice(6), dice(6)] };
    }
    return pick(5) < (step === 'action' ? 4 : 1) ? inBattle(view, pick) : { type: 'next' };
  },
};
