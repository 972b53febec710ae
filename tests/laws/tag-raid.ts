import assert from 'node:assert/strict';
import { at, sum } from '../../machines/kit/lists';
import {
  rollAt,
  rollChart,
  hasDice,
  rules,
  scriptOf,
  type Command,
  type Correction,
  type EventOf,
  type Hit,
  type PanelEntry,
  type Question,
  type RollView,
  type View,
} from '../../machines/tag-raid';
import { describe } from '../../src/games/tag-raid/wording/describe';
import { outcomeWords } from '../../src/games/tag-raid/wording/dice';
import { correctedSteps } from '../../src/match/corrected';
import { Match } from '../../src/match/match';
import { cardsFor, faceOf, Phone, playOut, type Cards, type Deed } from '../games/tag-raid/players';
import { oneOf, picker, type Pick } from '../support/play';

type Counts = Record<string, number>;

const tally = (counts: Counts, what: string) => (counts[what] = (counts[what] ?? 0) + 1);
const zeros = (...names: string[]): Counts => Object.fromEntries(names.map((name) => [name, 0]));

/** All that the table shows, but for the optional Respawn rolls. A source that has come back to 0 is no source. */
function figures({ step, round, eventsLeft, miners, beast, order }: View) {
  const tags = miners.map(
    ({ wounds, slowed, scoring, warehouse, loot, tools, lootTools, ledger, orders, tag, rank }) => {
      const sources = Object.fromEntries(Object.entries(ledger).filter(([, amount]) => amount));
      return { wounds, slowed, scoring, warehouse, loot, tools, lootTools, sources, orders, tag, rank };
    },
  );
  const bar = beast && { ...beast, fury: beast.fury.toSorted((a, b) => a - b), corrected: [] };
  return { step, round, eventsLeft, tags, bar, order: order?.report };
}

/** A match entered rightly: each deed, and the figures before it. */
function cleanRun(cards: Cards, pick: Pick) {
  const phone = new Phone(cards);
  const [deeds, before]: [Deed[], ReturnType<typeof figures>[]] = [[], []];
  playOut(phone, pick, (deed) => {
    deeds.push(deed);
    before.push(figures(phone.view));
    phone.enter(deed);
  });
  return { phone, deeds, before: [...before, figures(phone.view)] };
}

/** `entered` gives what is entered for the deed at index `at`. `fix` gets the index in the log of each deed's step. */
interface Mistake {
  name: string;
  cards?: Cards;
  at?: number;
  entered?: Deed[];
  fix(phone: Phone, steps: number[]): Correction;
}

function cardMistakes({ start, tools }: Cards, pick: Pick): Mistake[] {
  const seat = pick(start.tags.length);
  const [tag, beast, rifle] = [at(start.tags, seat), start.beast!, tools.rifle!];
  const off = oneOf([-1, 1, 2], pick);
  const ofTag = (name: string, figure: 'wounds' | 'armor' | 'rangedAttack', by: number): Mistake => ({
    name,
    cards: { tools, start: { ...start, tags: start.tags.with(seat, { ...tag, [figure]: tag[figure]! + by }) } },
    fix: () => ({ kind: 'card', target: seat, figures: { [figure]: tag[figure] } }),
  });
  const ofBeast = (wrong: object, right: object): Mistake => ({
    name: 'MegaBeasts’ cards',
    cards: { tools, start: { ...start, beast: { ...beast, ...wrong } } },
    fix: () => ({ kind: 'card', target: 'beast', figures: {}, ...right }),
  });
  return [
    ofTag('full Wounds', 'wounds', off),
    ofTag('full Wounds', 'wounds', off),
    ofTag('Attributes', oneOf(['armor', 'rangedAttack'] as const, pick), 2 * off),
    oneOf(
      [
        ofBeast({ wounds: beast.wounds + off }, { figures: { wounds: beast.wounds } }),
        ofBeast({ fury: [7] }, { fury: beast.fury }),
      ],
      pick,
    ),
    {
      name: 'Weapons',
      cards: {
        start,
        tools: { ...tools, rifle: { ...rifle, ...oneOf([{ damage: 13 + 3 * off }, { burst: 2 + off }], pick) } },
      },
      fix(phone) {
        phone.tools = tools;
        return { kind: 'tool', id: 'rifle', card: rifle };
      },
    },
  ];
}

function stepMistakes(deeds: readonly Deed[], pick: Pick): Mistake[] {
  const byHand = ({ hit, newOrder }: Extract<Deed, { kind: 'hit' }>): PanelEntry => ({
    type: 'order',
    hits: [hit],
    newOrder,
  });
  const found = deeds.flatMap((deed, index): Mistake[] => {
    const following = deeds[index + 1];
    if (deed.kind === 'roll') {
      const fix: Mistake['fix'] = (phone, steps) => {
        const step = at(steps, index);
        const [entry] = at(scriptOf(phone.steps.map(({ event }) => event)).steps, step).entries;
        assert(entry?.type === 'roll');
        const slot = `at ${entry.roll.foes[0]} 1`;
        const dice = { ...entry.roll.dice, [slot]: faceOf(deed.dice, slot) };
        return { kind: 'step', step, entries: [{ ...entry, roll: { ...entry.roll, dice } }] };
      };
      return [{ name: 'dice', at: index, entered: [{ ...deed, misread: true }], fix }];
    }
    if (deed.kind !== 'hit') return [];
    const change =
      (entries: PanelEntry[], of = index): Mistake['fix'] =>
      (_, steps) => ({ kind: 'step', step: at(steps, of), entries });
    const wrong = (hit: Partial<Hit>): Deed[] => [{ ...deed, hit: { ...deed.hit, ...hit } }];
    const isLast = following?.kind === 'command' && following.command.type === 'next';
    return [
      {
        name: 'hits',
        at: index,
        entered: wrong(oneOf([{ wounds: (deed.hit.wounds % 3) + 1 }, { from: 'event' }], pick)),
        fix: change([byHand(deed)]),
      },
      ...(isLast ? [{ name: 'forgotten hits', at: index, entered: [], fix: change([byHand(deed)], index + 1) }] : []),
    ];
  });
  return ['dice', 'hits', 'hits', 'forgotten hits'].flatMap((name) => {
    const some = found.filter((mistake) => mistake.name === name);
    return some.length > 0 ? [oneOf(some, pick)] : [];
  });
}

/** What the players answer, knowing what really happened. */
function truth(question: Question, deedAt: (step: number) => Deed | undefined): number {
  if (question.kind === 'ending') return 0;
  if (question.kind === 'split') return question.splits.length - 1;
  const deed = deedAt(question.step);
  if (question.kind === 'order' && deed?.kind === 'hit') return Number(deed.newOrder);
  assert('slot' in question && deed?.kind === 'roll', `Nobody can answer ${JSON.stringify(question)}`);
  return faceOf(deed.dice, question.slot);
}

/**
 * Enters a match with one mistake, and corrects it at a random later point, or sooner if the players can't go on.
 * `onQuestion` is called before each answer.
 */
function mistakenRun(seed: number, onQuestion: (phone: Phone, question: Question) => void) {
  const pick = picker(seed);
  const cards = cardsFor(pick);
  const clean = cleanRun(cards, pick);
  const { deeds } = clean;
  const mistake = oneOf([...cardMistakes(cards, pick), ...stepMistakes(deeds, pick)], pick);
  const earliest = mistake.at === undefined ? 0 : mistake.at + (mistake.entered?.length ? 1 : 2);
  const noticed = pick(3) === 0 ? deeds.length : Math.max(earliest + pick(deeds.length - earliest), pick(deeds.length));
  const phone = new Phone(mistake.cards ?? cards);
  const steps: number[] = [];
  let isCorrected = false;

  function correct(index: number): void {
    isCorrected = true;
    phone.submit({ type: 'revise', change: mistake.fix(phone, steps) });
    for (let { question } = phone.view; question; { question } = phone.view) {
      onQuestion(phone, question);
      phone.submit({ type: 'answer', answer: truth(question, (step) => deeds[steps.indexOf(step)]) });
    }
    assert.deepEqual(figures(phone.view), clean.before[index], `Correcting ${mistake.name} before deed ${index}`);
  }

  for (const [index, right] of deeds.entries()) {
    const entered = (index === mistake.at && mistake.entered) || [right];
    const { step, ending } = phone.view;
    const isStuck = () => entered.some((deed) => !phone.canEnter(deed)) || (step === 'endOfRound' && ending.length > 0);
    if (!isCorrected && (index === noticed || isStuck())) {
      // A forgotten hit goes before the end of its Turn, so until then the players just enter it.
      if (index < earliest) return undefined;
      correct(index);
    }
    if (isCorrected && index === deeds.length - 1) {
      // A second correction plays the match again with the first one and its answers.
      phone.submit({ type: 'revise', change: { kind: 'card', target: 0, figures: { slots: 2 } } });
      assert.deepEqual([phone.view.question, figures(phone.view)], [null, clean.before[index]], 'A second correction');
    }
    for (const deed of entered) phone.enter(deed);
    steps.push(entered.length > 0 ? phone.steps.length - 1 : -1);
  }
  if (!isCorrected) correct(deeds.length);
  return { mistake, phone, clean };
}

/** A Unit too many is typed into a Scoring Zone, and taken off again before its owner dies. */
function correctedFigure(seed: number, counts: Counts): void {
  const pick = picker(seed);
  const cards = cardsFor(pick);
  const [phone, clean] = [new Phone(cards), new Phone(cards)];
  const seat = pick(cards.start.tags.length);
  let isWrong = false;
  function type(by: number): void {
    const { scoring } = at(phone.view.miners, seat);
    const figures = { scoring: { ...scoring, teseum: scoring.teseum + by } };
    phone.submit({ type: 'enter', entry: { kind: 'correct', seat, figures } });
    isWrong = by > 0;
  }
  playOut(clean, pick, (deed) => {
    const dies = clean.match.fork();
    dies.submit(clean.commandFor(deed)!);
    const isAtRisk = at(rules.view(dies.state).miners, seat).died || clean.view.step === 'endOfRound';
    if (isWrong && (isAtRisk || deed.kind === 'command' || pick(3) === 0)) {
      if (clean.view.order) tally(counts, 'figures in an open Order');
      type(-1);
      assert.deepEqual(figures(phone.view), figures(clean.view), 'Correcting a Scoring Zone');
    } else if (!isWrong && !isAtRisk && deed.kind !== 'command' && !at(clean.view.miners, seat).died && pick(4) === 0)
      type(1);
    clean.enter(deed);
    phone.enter(deed);
  });
  assert.deepEqual(figures(phone.view), figures(clean.view), 'The end of a match with corrected figures');
}

/** The log's line for every hit and roll that stands. It may give a split before or after its owner has changed it. */
function loggedHits({ match, view: now }: Phone): string[] {
  return correctedSteps(rules, match.timeline.value).flatMap(({ event, state, previous, dropped }: any) => {
    if (dropped || event.type !== 'order' || event.keeps) return [];
    const { title, details = [] } = describe({
      event,
      before: rules.view(previous.state),
      after: rules.view(state),
      now,
    });
    return [
      title,
      ...details
        .filter((detail) => !detail.includes('proposed afresh'))
        .map((detail) => detail.replace(/ dies, keeps half.*/, ' dies.')),
    ].join(' ');
  });
}

function corrected(seed: number): Counts {
  const counts = zeros(
    'full Wounds',
    'Attributes',
    'MegaBeasts’ cards',
    'Weapons',
    'hits',
    'questions asked',
    'figures in an open Order',
  );
  if (seed % 8 === 0) {
    correctedFigure(seed, counts);
    return counts;
  }
  const run = mistakenRun(seed, () => tally(counts, 'questions asked'));
  if (!run) return counts;
  const { mistake, phone, clean } = run;
  assert.deepEqual(figures(phone.view), figures(clean.phone.view), `The end of a match with corrected ${mistake.name}`);
  const reopened = Match.open(rules, JSON.parse(JSON.stringify(phone.match.entries)));
  assert.deepEqual(reopened.ok && figures(rules.view(reopened.value.state)), figures(phone.view), 'The reopened match');
  assert.deepEqual(loggedHits(phone), loggedHits(clean.phone), `The log of a match with corrected ${mistake.name}`);
  tally(counts, mistake.name);
  return counts;
}

const amounts = (text: string, pattern: string) => [...text.matchAll(new RegExp(pattern, 'g'))];

/** The rulebook's Teseum for one attacker, from an Order's hits and the Wounds that each TAG had before it. */
function teseumFor(seat: number, hits: readonly Hit[], had: readonly number[]): number {
  const on = (enemy: number) => sum(hits.map(({ from, to, wounds }) => (from === seat && to === enemy ? wounds : 0)));
  return sum(had.map((wounds, enemy) => Math.min(wounds, on(enemy))));
}

function checkLine(event: EventOf<'order'>, before: View, after: View, had: readonly number[], counts: Counts): void {
  const { title, details = [] } = describe({ event, before, after, now: after });
  const text = [title, ...details].join(' ');
  const earlier = event.newOrder ? [] : (before.order?.hits ?? []);
  const hits = [...earlier, ...event.hits];
  const said = (name: string, cause: string) =>
    sum(
      amounts(text, `${name} (gains|gives back) (\\d+) ${cause}`).map(
        ([, way, n]) => (way === 'gains' ? 1 : -1) * Number(n),
      ),
    );
  for (const { seat, name, wounds, total, scoring, slowed, ledger } of after.miners) {
    const was = at(before.miners, seat);
    assert.equal(
      said(name, 'Teseum for wounding a TAG'),
      teseumFor(seat, hits, had) - teseumFor(seat, earlier, had),
      text,
    );
    assert.equal(
      said(name, 'T-Bezoar for wounding the MegaBeast'),
      (ledger.beast ?? 0) - (was.ledger.beast ?? 0),
      text,
    );
    assert.equal(said(name, 'T-Bezoar from the Hunting Trophy'), (ledger.trophy ?? 0) - (was.ledger.trophy ?? 0), text);
    if (said(name, '') !== 0) tally(counts, 'payouts');
    const taken = (some: readonly Hit[]) => sum(some.map((hit) => (hit.to === seat ? hit.wounds : 0)));
    const [death] = amounts(text, `${name} dies(, keeps half \\(([^)]*)\\))?`);
    if (death) {
      assert(taken(hits) >= at(had, seat), text);
      assert.equal(sum(amounts(death[2] ?? '', '\\d+').map(Number)), scoring.teseum + scoring.bezoar, text);
      tally(counts, 'deaths');
    } else assert.equal(total - was.total, said(name, ''), text);
    if (taken(hits) < at(had, seat)) {
      assert.equal(
        was.wounds - wounds,
        sum(amounts(title, `wounds ${name} for (\\d+)`).map(([, n]) => Number(n))),
        text,
      );
    } else if (taken(earlier) < at(had, seat)) assert(death, text);
    if (taken(event.hits) > 0 && taken(hits) > at(had, seat))
      assert(text.includes(`${name} had only ${had[seat]} Wound`), text);
    if (text.includes(`${name} is Slowed`)) assert(slowed, text);
  }
  const lost = before.beast!.wounds - after.beast!.wounds;
  assert.equal(sum(after.miners.map(({ name }) => said(name, 'T-Bezoar for wounding'))), lost, text);
}

function checkDice(roll: RollView, before: View, after: View, counts: Counts): void {
  const text = outcomeWords(roll);
  for (const { seat, name, wounds, died, slowed } of after.miners) {
    const was = at(before.miners, seat);
    const [[, taken = '0', fate = ''] = []] = amounts(text, `${name} takes (\\d+)?([^.]*)`);
    assert.equal(Number(taken), was.wounds - (died ? 0 : wounds), text);
    assert.equal(fate.includes('dies'), died, text);
    if (fate.includes('Slowed') || (slowed && !was.slowed)) assert(slowed && fate.includes('Slowed'), text);
    if (died && roll.strikes.some(({ to, slows }) => slows && to.name === name))
      tally(counts, 'Slowing hits that killed');
  }
  const [[, taken = '0'] = []] = amounts(text, 'Stoorworm takes (\\d+)');
  assert.equal(Number(taken), before.beast!.wounds - after.beast!.wounds, text);
  tally(counts, 'rolls');
}

function shown(seed: number): Counts {
  const counts = zeros('payouts', 'deaths', 'rolls', 'Slowing hits that killed', 'totals');
  const pick = picker(seed);
  const phone = new Phone(cardsFor(pick));
  let had: number[] = [];
  playOut(phone, pick, (deed) => {
    const roll = deed.kind === 'roll' && phone.roll(deed);
    const event = phone.enter(deed);
    const [before, after] = [rules.view(phone.match.timeline.value.last.previous!.state), phone.view];
    if (event.type === 'order') {
      if (event.newOrder || !before.order) had = before.miners.map(({ wounds }) => wounds);
      checkLine(event, before, after, had, counts);
    } else if (event.type === 'enter') {
      const { entry } = event;
      if (entry.kind === 'heal' && entry.target !== 'beast') had[entry.target] = at(after.miners, entry.target).wounds;
      const text = describe({ event, before, after, now: after }).details?.join(' ') ?? '';
      for (const [, from, to] of amounts(text, 'Total (\\d+) → (\\d+)')) {
        assert.deepEqual(
          [from, to].map(Number),
          [before, after].map(({ miners }) => miners[entry.seat]?.total),
          text,
        );
        tally(counts, 'totals');
      }
    }
    if (roll) checkDice(roll, before, after, counts);
  });
  return counts;
}

const STEPS: Command[] = [
  { type: 'next' },
  { type: 'next-order' },
  { type: 'extra-event' },
  { type: 'order', hits: [{ from: 0, to: 1, wounds: 1 }] },
  { type: 'enter', entry: { kind: 'slowed', seat: 0, slowed: true } },
  { type: 'declare', winners: [0] },
];

/** No roll is dealt with a die missing, no die crosses into the next Order, and a Respawned TAG acts in a new one. */
function checkRolls(seed: number, counts: Counts): void {
  const pick = picker(seed);
  const phone = new Phone(cardsFor(pick));
  playOut(phone, pick, (deed) => {
    const [command, before] = [phone.commandFor(deed), phone.view];
    if (command?.type === 'roll') {
      const dice = Object.fromEntries(Object.entries(command.roll.dice).slice(1));
      assert(
        !phone.match.preview({ ...command, roll: { ...command.roll, dice } }).ok,
        'A roll was dealt without a die',
      );
      tally(counts, 'unfinished rolls refused');
    }
    for (const { seat } of before.miners.filter(({ died, respawning }) => died && !respawning)) {
      const hit = phone.match.preview({ type: 'order', hits: [{ from: seat, to: seat === 0 ? 1 : 0, wounds: 1 }] });
      assert(hit.ok && hit.value.newOrder, 'A TAG that is back on the table joined the Order that killed it');
    }
    const event = phone.enter(deed);
    if (!event.newOrder && !event.dice && !event.type.startsWith('next')) return;
    const begun = rollChart.apply(rollChart.initial, { type: 'begin', moment: before.moment })!;
    const left = rollChart.apply(begun, { type: 'dice', faces: { 'evade 1': 7 } })!;
    assert(!hasDice(rollAt(left, phone.view.moment)), `A die crossed “${event.type}”`);
    tally(counts, 'Orders that no die crossed');
  });
}

function asked(seed: number): Counts {
  const counts = zeros('questions held open', 'unfinished rolls refused', 'Orders that no die crossed');
  if (seed % 5 === 0) {
    checkRolls(seed, counts);
    return counts;
  }
  mistakenRun(seed, ({ match, view }, question) => {
    for (const command of STEPS)
      assert(!match.preview(command).ok, `“${command.type}” passed a question: ${question.kind}`);
    const reopened = Match.open(rules, JSON.parse(JSON.stringify(match.entries)));
    assert(reopened.ok);
    assert.deepEqual(rules.view(reopened.value.state).question, question, 'A reload lost the question');
    assert(reopened.value.submit({ type: 'answer', answer: null }).ok);
    const panel = ({ miners }: View) => miners.map(({ wounds, total }) => [wounds, total]);
    assert.deepEqual(panel(rules.view(reopened.value.state)), panel(view), 'Cancelling changed the panel');
    tally(counts, 'questions held open');
    tally(counts, `questions of kind ${question.kind}`);
  });
  return counts;
}

export const laws = { corrected, shown, asked };
