// The three laws, over the Post-Battle Sequence of a seeded battle between two seeded gangs.
import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import {
  Characteristic,
  CHARACTERISTICS,
  DEALS,
  POST_BATTLE,
  Purchase,
  tally,
  type AskView,
  type Gang,
  type PostStep,
} from '../../machines/the-raid';
import { injuryOn } from '../../machines/the-raid/post-battle/injuries';
import { CHARACTERISTIC_NAMES, injuryName } from '../../src/games/the-raid/wording/cards';
import { outcomeLine } from '../../src/games/the-raid/wording/outcomes';
import { Campaign } from '../machines/the-raid/campaign';
import { gang, mark, next } from '../machines/the-raid/support';
import { oneOf, picker, type Pick } from '../support/play';

const PRICES: Record<string, number> = { Autogun: 15, Knife: 10, Lasgun: 20, Boltgun: 55, 'Mesh armour': 15 };
/** Results that lead to further rolls come up more often than the dice would bring them. */
const EVENTFUL = [11, 12, 13, 14, 54, 55, 55, 55, 56, 56, 61, 63, 66, 66];

/** A battle whose sheet has been applied. The last fighter of a gang may have been marked as a captive by hand. */
function battleOf(seed: number, credits: readonly number[]): Campaign {
  const pick = picker(seed);
  const gangs = ['a', 'd'].map((id) => {
    const cards = [0, 1, 2, 3, 4].map((place) => ({
      movement: 1 + pick(5),
      weaponSkill: 2 + pick(5),
      ballisticSkill: 4,
      leadership: 6 + pick(3),
      cool: 7,
      cost: oneOf(credits.length > 1 ? [10, 100, null] : [200], pick),
      xp: pick(16),
      equipment: ['Autogun', 'Mesh armour'],
      skills: pick(3) === 0 ? ['Fearsome'] : [],
      captured: place === 4 && pick(2) === 0,
    }));
    const holdings = { credits: oneOf(credits, pick), turf: ['Pit', 'Still'], stash: ['Lasgun'], prices: PRICES };
    return gang(id, holdings, cards);
  });
  const fallen = [0, 1, 2, 3, 5, 6, 7, 8].flatMap((index) => {
    const takenOutBy = (index < 5 ? 5 : 0) + pick(4);
    if (pick(5) < 2) return mark(index, { status: 'out-of-action', takenOutBy });
    return pick(4) === 0 ? mark(index, { status: 'seriously-injured' }) : [];
  });
  const injuryTable = oneOf(['2023', '2023', '2018', '2026'] as const, pick);
  const leavers = injuryTable === '2018' ? [0, 1, 2, 3, 4].filter((index) => !gangs[0]!.fighters[index]!.captured) : [];
  const left = leavers.filter((index) => !fallen.some((each: any) => each.index === index));
  return new Campaign(gangs, { injuryTable }).freeBattle([
    ...fallen,
    ...left.map((index) => mark(index, { status: 'withdrawn' })),
  ]);
}

const stepOf = ({ view }: Campaign) => view.step as PostStep;

function randomReply(game: Campaign, { kind, sides, seat, id }: AskView, pick: Pick): any {
  const d66 = oneOf(id && game.fighter(id).captured ? [55, 56, 61] : EVENTFUL, pick);
  if (kind === 'injury' && pick(3) > 0) return { type: 'roll', ask: 0, dice: [Math.floor(d66 / 10), d66 % 10] };
  if (sides.length > 0) return { type: 'roll', ask: 0, dice: sides.map((faces) => 1 + pick(faces)) };
  const { fighters, items } = game.gangs[seat]!;
  if (kind === 'salvage') {
    const kept = items.filter((item) => item.holder === id && pick(3) > 0);
    return { type: 'salvage', ask: 0, items: kept.map((item) => item.id) };
  }
  // A player who has forgotten a hire couldn't choose that fighter, so the choice is among those who fought.
  if (kind === 'successor') return { type: 'succeed', seat, id: oneOf(fighters.slice(0, 5), pick).id };
  const answers: Record<string, (string | null)[]> = {
    captor: [game.gangs[1 - seat]!.id, game.gangs[1 - seat]!.id, 'elsewhere', null],
    escort: [fighters[0]!.id, fighters[1]!.id, null],
    pay: ['pay', 'pay', null],
    skill: ['Dodge', 'Sprint', null],
  };
  return { type: 'answer', ask: 0, answer: oneOf(answers[kind] ?? Characteristic.options, pick) };
}

/** Something that the players do unasked in this step. The rules may refuse it. */
function randomDeed(game: Campaign, pick: Pick): any {
  const seat = pick(2);
  const { fighters } = game.gangs[seat]!;
  const { id } = oneOf(fighters, pick);
  const [item, price] = oneOf(Object.entries(PRICES), pick);
  const captive = fighters.find(({ captured, dead }) => captured && !dead)?.id ?? id;
  const casualties = game.view.outcomes.filter((each) => each.seat === seat);
  const deeds: Partial<Record<PostStep, unknown[]>> = {
    injuries: [
      {
        type: 'ask',
        kind: 'injury',
        seat,
        id: (casualties.find(({ name }) => name === 'captured') ?? casualties[0])?.id,
      },
    ],
    captives: [{ type: 'deal', seat, id: captive, deal: oneOf(DEALS, pick), ransom: price }],
    income: [{ type: 'collect', seat, amount: 10 + 10 * pick(3), turf: ['Pit', 'Still'][pick(3)] }],
    hiring: [
      {
        type: 'hire',
        seat,
        card: { name: `${'ad'[seat]} ${10 + pick(1e6)}`, type: 'Ganger', cost: price, movement: 4 },
      },
    ],
    trading: [
      { type: 'buy', seat, item, price, id: pick(2) === 0 ? id : undefined },
      { type: 'equip', seat, id, item, price, back: pick(2) === 0 },
      { type: 'ask', kind: 'sale', seat, item, amount: price },
      { type: 'ask', kind: 'rarity', seat },
    ],
    advancements: [
      { type: 'advance', seat, id, advancement: oneOf(Purchase.options, pick) },
      { type: 'ask', kind: 'ganger', seat, id },
    ],
  };
  return oneOf(deeds[stepOf(game)] ?? [next], pick);
}

/** A reply to the open question that the rules will take. */
function validReply(game: Campaign, ask: AskView, pick: Pick): any {
  for (let tries = 0; tries < 40; tries++) {
    const reply = randomReply(game, ask, pick);
    if (!game.refusal(reply)) return reply;
  }
  return { type: 'skip', ask: 0 };
}

/** The next entry of a player who does several things in each step. */
function randomEntry(game: Campaign, pick: Pick): any {
  const [ask] = game.asks;
  if (ask) return validReply(game, ask, pick);
  while (pick(stepOf(game) === 'injuries' ? 2 : 5) > 0) {
    const deed = randomDeed(game, pick);
    if (!game.refusal(deed)) return deed;
  }
  return next;
}

/** Names a question, or a deed. A roll that the players call for has the name of the question that it raises. */
const keyOf = ({ type, kind, seat, id, item, ...rest }: any): string =>
  JSON.stringify(kind ? [kind, seat, id, item] : [type, seat, id, item, rest]);

/** What happened at the table: each question's answers in turn, and the deeds of each step. */
interface Script {
  readonly replies: Map<string, any[]>;
  readonly deeds: { step: PostStep; command: any; nth: number }[];
}

/** A player who enters a script, as much of it as the phone doesn't show as entered. */
class Player {
  /** By the number of each outcome, the question or deed that it was entered for. */
  private readonly keys = new Map<number, string>();
  /** Deeds that the player has forgotten. */
  readonly forgotten = new Set<unknown>();
  /** The further injuries that have been called for. A correction asks for their dice again by itself. */
  private readonly calledFor = new Set<unknown>();

  constructor(
    readonly game: Campaign,
    private readonly script: Script,
    private readonly pick: Pick,
  ) {}

  entered(key: string): number {
    return this.game.view.outcomes.filter(({ number }) => this.keys.get(number) === key).length;
  }

  /** The entry that is due, and the question or deed that it is for. */
  due(): { key: string; command: any } {
    const { game, script } = this;
    const [ask] = game.asks;
    if (ask) {
      const key = keyOf(ask);
      const reply = script.replies.get(key)?.[this.entered(key)];
      return { key, command: reply && !game.refusal(reply) ? reply : validReply(game, ask, this.pick) };
    }
    const step = stepOf(game);
    const isDue = ({ command: deed, nth }: Script['deeds'][number]) =>
      step === 'injuries' ? !this.calledFor.has(deed) : !this.forgotten.has(deed) && this.entered(keyOf(deed)) <= nth;
    const { command = next } =
      script.deeds.find((deed) => deed.step === step && isDue(deed) && !game.refusal(deed.command)) ?? {};
    return { key: keyOf(command), command };
  }

  /** It returns the number of the outcome, if the entry has one. */
  enter({ key, command } = this.due()): number | undefined {
    const before = this.game.view.outcomes.length;
    const number = this.game.enter(command).view.outcomes[before]?.number;
    if (command.kind === 'injury') this.calledFor.add(command);
    if (number !== undefined) this.keys.set(number, key);
    return number;
  }

  playOn(entries = Infinity): void {
    for (let left = entries; left > 0 && this.game.view.step !== 'applied'; left--) this.enter();
  }
}

function playClean(game: Campaign, pick: Pick): Script & { length: number } {
  const script: Script = { replies: new Map(), deeds: [] };
  const player = new Player(game, script, pick);
  let length = 0;
  for (; game.view.step !== 'applied'; length++) {
    const [[ask], step, command] = [game.asks, stepOf(game), randomEntry(game, pick)];
    const key = keyOf(ask ?? command);
    if (ask) script.replies.set(key, [...(script.replies.get(key) ?? []), command]);
    else if (command !== next) script.deeds.push({ step, command, nth: player.entered(key) });
    player.enter({ key, command });
  }
  return { ...script, length };
}

/** The gangs, apart from the ids of items and the order of lists. */
function figuresOf({ gangs }: Campaign): unknown {
  return gangs.map(({ credits, reputation, items, fighters, battles }) => ({
    credits,
    reputation,
    items: items.map(({ name, price, holder }) => `${name} at ${price} with ${holder}`).toSorted(),
    fighters: fighters
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .map((fighter) =>
        Object.entries(fighter).map(([key, value]) => [
          key,
          Array.isArray(value) ? value.map(String).toSorted() : value,
        ]),
      ),
    lapses: battles.map(({ lapses }) => lapses),
  }));
}

function mistakeFor(game: Campaign, command: any, pick: Pick): any {
  const [ask] = game.asks;
  if (ask) return pick(6) === 0 ? { type: 'skip', ask: 0 } : validReply(game, ask, pick);
  const wrong = pick(2) === 0 ? randomDeed(game, pick) : { ...command, amount: 400, price: 5, ransom: 60 };
  return wrong.type === 'ask' || game.refusal(wrong) ? command : wrong;
}

function corrected(seed: number) {
  const counts = { rolls: 0, choices: 0, deeds: 0, 'deeds forgotten': 0, 'later entries taken back': 0 };
  const pick = picker(seed + 1e6);
  const [clean, game] = [battleOf(seed, [2000]), battleOf(seed, [2000])];
  const script = playClean(clean, pick);
  const player = new Player(game, script, pick);
  player.playOn(pick(script.length));
  const isErrable = ({ type }: any) => type !== 'next' && type !== 'ask';
  while (game.view.step !== 'applied' && !isErrable(player.due().command)) player.enter();

  if (game.view.step !== 'applied') {
    const [{ key, command }, step, isAsked] = [player.due(), stepOf(game), game.asks.length > 0];
    const isForgotten = !isAsked && pick(3) === 0;
    if (isForgotten) player.forgotten.add(command);
    const outcome = isForgotten ? undefined : player.enter({ key, command: mistakeFor(game, command, pick) });
    player.playOn(pick(40));
    // A player who forgot a deal first takes back the captive's visit to the Doc.
    const visit = game.view.outcomes.find((each) => each.step === 'escort' && each.id === command.id);
    if (isForgotten && step === 'captives' && visit) game.enter({ type: 'take-back', outcome: visit.number });
    const [wrong, standing] = [figuresOf(game), game.view.outcomes.length];
    player.forgotten.clear();
    if (!isForgotten || game.view.step !== step) {
      game.enter(isForgotten ? { type: 'revisit', step } : { type: 'take-back', outcome });
      deepStrictEqual(figuresOf(game.undo()), wrong, 'Undo of the correction gives other gangs');
      game.redo();
    }
    // A step that has no casualty is left out, so the player goes back to it for a further injury.
    if (step === 'succumbing' && script.deeds.some((deed) => deed.step === 'injuries')) {
      while (game.view.step === step) player.enter();
      if (game.view.step !== 'injuries') game.enter({ type: 'revisit', step: 'injuries' });
    }
    counts[isForgotten ? 'deeds forgotten' : !isAsked ? 'deeds' : command.dice ? 'rolls' : 'choices']++;
    counts['later entries taken back'] += Math.max(0, standing - game.view.outcomes.length - 1);
    player.playOn();
  }
  deepStrictEqual(figuresOf(game), figuresOf(clean), 'The corrected sequence differs from the clean one');
  deepStrictEqual(game.phone.fold.questions, [], 'The correction left a question between two versions');
  if (seed % 4 > 0) return { ...counts, 'whole sequences taken back': 0 };

  const unapplied = battleOf(seed, [2000]).undo();
  deepStrictEqual(figuresOf(game.enter({ type: 'reopen-sheet' })), figuresOf(unapplied), 'The sequence left a trace');
  deepStrictEqual(figuresOf(game.undo()), figuresOf(clean), 'Undo doesn’t bring the sequence back');
  new Player(game.redo().enter({ type: 'apply', sequence: true }), script, pick).playOn();
  deepStrictEqual(figuresOf(game), figuresOf(clean), 'The sequence comes out differently the second time');
  return { ...counts, 'whole sequences taken back': 1 };
}

/** What the gangs took in one entry, in the words that the screen should have for it. */
function differences(before: Gang[], after: Gang[]): string[] {
  const moved = (was: string[], now: string[], gains: (name: string) => string, loses: typeof gains) =>
    [...new Set([...was, ...now])].flatMap((name) => {
      const by = (tally(now).get(name) ?? 0) - (tally(was).get(name) ?? 0);
      return Array<string>(Math.abs(by)).fill(by > 0 ? gains(name) : loses(name));
    });
  const figure = (was: number | null, now: number | null, up: string, down: string) =>
    was === now ? [] : [(now! > was! ? up : down).replace('#', String(Math.abs(now! - was!)))];
  return after.flatMap(({ name, credits, stash, fighters }, seat) => [
    ...[
      ...figure(before[seat]!.credits, credits, 'gains # credits', 'pays # credits'),
      ...moved(
        before[seat]!.stash,
        stash,
        (item) => `puts ${item} in the Stash`,
        (item) => `takes ${item} from the Stash`,
      ),
    ].map((words) => `${name}: ${words}`),
    ...fighters.flatMap((now, place) => {
      const was = before[seat]!.fighters[place] ?? now;
      const steps = Characteristic.options.flatMap((each) => {
        const words = [`gains # ${CHARACTERISTIC_NAMES[each]}`, `loses # ${CHARACTERISTIC_NAMES[each]}`];
        const [up, down] = CHARACTERISTICS[each].sign === '+' ? words.toReversed() : words;
        return figure(was[each], now[each], up!, down!);
      });
      return [
        ...steps,
        ...figure(was.xp, now.xp, 'gains # XP', 'spends # XP'),
        ...figure(was.cost, now.cost, 'costs # more', 'costs # less'),
        ...moved(
          [...was.skills, ...was.equipment],
          [...now.skills, ...now.equipment],
          (each) => `gains ${each}`,
          (each) => `loses ${each}`,
        ),
        ...(now.recovery && !was.recovery ? ['goes into Recovery'] : []),
        ...(now.captured && !was.captured ? ['is Captured'] : []),
        ...(now.dead && !was.dead ? ['is struck off the roster'] : []),
      ].map((words) => `${now.name}: ${words}`);
    }),
  ]);
}

function shown(seed: number) {
  const counts = { changes: 0, injuries: 0, escapes: 0, 'second captures': 0, deals: 0, 'captors named': 0, hires: 0 };
  const [game, pick] = [battleOf(seed, [0, 60, 300]), picker(seed + 1e6)];
  /** By fighter, the gang that captured them here or that the players said holds them. */
  const holders = new Map<string, unknown>();
  while (game.view.step !== 'applied') {
    const [before, known, [ask], command] = [game.gangs, game.view.outcomes.length, game.asks, randomEntry(game, pick)];
    const { view, gangs } = game.enter(command);
    const outcome = view.outcomes[known];
    const { title, details = [] } = outcome ? outcomeLine(outcome, view) : { title: '' };
    const cards = gangs.flatMap(({ fighters }) => fighters);
    const wasOf = (id: string) => before.flatMap(({ fighters }) => fighters).find((each) => each.id === id)!;
    const card = cards.find(({ id }) => id === outcome?.id);
    const told = details.flatMap((sentence) => {
      const [, doer, doings] =
        /^([ad](?: \d+)?) ((?:gains|loses|pays|spends|costs|puts|takes|goes|is [Cs][at]).*)\.$/.exec(sentence) ?? [];
      return doings?.split(/, | and /).map((words) => `${doer}: ${words}`) ?? [];
    });
    // A Recovery that begins again is told again.
    const news = told.filter((words) => !(words.endsWith('into Recovery') && wasOf(card!.id).recovery));
    deepStrictEqual(news.toSorted(), differences(before, gangs).toSorted(), `“${title}” tells other changes`);
    counts.changes += told.length;

    for (const { id, captured } of cards)
      if (captured && !wasOf(id).captured) holders.set(id, id[0] === 'a' ? 'd' : 'a');
    if (ask?.kind === 'captor' && command.answer) counts['captors named'] += holders.set(ask.id!, command.answer) && 1;
    for (const { id, captured, captor } of cards) equal(captor ?? undefined, captured ? holders.get(id) : undefined);
    if (command.type === 'deal') {
      equal(holders.get(command.id), gangs[1 - command.seat]!.id, `“${title}” by a gang that didn’t hold them`);
      counts.deals++;
    }
    if (command.type === 'hire') {
      deepStrictEqual(
        [wasOf(card!.id), title, card!.cost],
        [undefined, `${gangs[command.seat]!.name} hires ${card!.name}`, command.card.cost],
      );
      counts.hires++;
    }
    if (ask?.kind === 'escape') {
      equal(card!.captured, !title.endsWith('escapes'), `“${title}”, but the card says otherwise`);
      counts.escapes++;
    }
    if (outcome?.code === 'injury') {
      const rolled = injuryName(injuryOn(view.rulings.injuryTable, outcome.amount!).name);
      ok([title, ...details].join().includes(rolled), `“${title}” doesn’t say that ${outcome.amount} is ${rolled}`);
      counts.injuries++;
      counts['second captures'] += Number(rolled === 'Captured' && wasOf(card!.id).captured);
    }
  }
  return counts;
}

function asked(seed: number) {
  const counts = { 'steps held up': 0, 'questions skipped': 0, casualties: 0, captives: 0, successions: 0 };
  const [game, pick] = [battleOf(seed, [0, 60, 300]), picker(seed + 1e6)];
  const came = game.gangs.flatMap(({ fighters }) => fighters.filter(({ captured }) => captured));
  while (game.view.step !== 'applied') {
    const [ask] = game.asks;
    for (const type of ask ? ['next', 'end-sequence'] : []) {
      ok(game.refusal({ type }), `“${type}” passes the question “${ask!.kind}” about ${ask!.who}`);
      counts['steps held up']++;
    }
    const skips = ask && pick(8) === 0;
    game.enter(skips ? { type: 'skip', ask: 0 } : randomEntry(game, pick));
    counts['questions skipped'] += Number(!!skips);
  }

  // Whatever the rules call for has its answer in the log, if only that it was skipped.
  const { outcomes, fighters } = game.view;
  const answers = (step: PostStep, id: string) => outcomes.filter((each) => each.step === step && each.id === id);
  for (const { id, name, status } of fighters) {
    const results = answers('injuries', id).map((each) => each.name);
    const due: Partial<Record<PostStep, boolean>> = {
      succumbing: status === 'seriously-injured',
      injuries: status === 'out-of-action' || answers('succumbing', id).some(({ code }) => code === 'succumbs'),
      captives: results.includes('captured') || came.some((each) => each.id === id),
      escort: results.includes('critical-injury'),
    };
    for (const step of POST_BATTLE.filter((each) => due[each] && !game.fighter(id).dead)) {
      ok(answers(step, id).length > 0, `Nothing was asked about ${name} in the step “${step}”`);
      counts[step === 'captives' ? 'captives' : 'casualties']++;
    }
  }
  for (const [seat, { name, fighters: cards }] of game.gangs.entries()) {
    if (!cards[0]!.dead || cards.every(({ dead, captured }) => dead || captured)) continue;
    ok(
      outcomes.some((each) => each.step === 'successor' && each.seat === seat),
      `Nobody was asked who leads ${name}`,
    );
    counts.successions++;
  }
  return counts;
}

export const laws = { corrected, shown, asked };
