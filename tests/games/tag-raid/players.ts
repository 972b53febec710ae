// Players at a table: what really happens there, and how they enter it on a phone. Every card's numbers are made up.
import { at } from '../../../machines/kit/lists';
import {
  BLANK_TOOL,
  canHit,
  commandOf,
  facesEvent,
  hitCommand,
  matchScene,
  rollChart,
  rules,
  viewRoll,
  type Adjustment,
  type Command,
  type EventOf,
  type Hit,
  type Range,
  type RollEvent,
  type RollView,
  type Target,
  type Tool,
  type View,
} from '../../../machines/tag-raid';
import { stepsOf } from '../../../src/match/timeline';
import { begin, oneOf, picker, type Pick } from '../../support/play';
import { driver } from './driver';

/** One thing that happens at the table. `dice` seeds every die that the roll might need. */
export type Deed =
  | { kind: 'hit'; hit: Hit; newOrder: boolean }
  | { kind: 'roll'; foe: Target; weapon: string; range: Range; cover: boolean; dice: number; misread?: boolean }
  | { kind: 'discard'; seat: number; id: string }
  | { kind: 'command'; command: Command };

export interface Cards {
  start: EventOf<'start'>;
  tools: Record<string, Tool>;
}

export function cardsFor(pick: Pick): Cards {
  const [start] = driver.start() as [EventOf<'start'>];
  const seats = 2 + pick(3);
  const tools = start.toolCards!;
  return {
    tools,
    start: {
      ...start,
      players: start.players.slice(0, seats),
      tags: start.tags.slice(0, seats).map((tag) => ({ ...tag, wounds: 2 + pick(3), armor: 2 + pick(4) })),
      timeline: start.timeline.filter((seat) => seat < seats),
      equipment: start.equipment!.slice(0, seats),
      beast: { ...start.beast!, wounds: 9 + pick(4) },
      events: 1 + pick(3),
      target: 9 + pick(6),
    },
  };
}

/** The face that a die of this roll shows, whenever it is asked for. */
export function faceOf(dice: number, slot: string): number {
  const seed = slot.split('').reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2147483646, dice);
  return 1 + picker(seed + 1)(slot.includes('hits') ? 20 : 16);
}

export class Phone {
  readonly match;
  tools: Record<string, Tool>;
  /** What has been worked out for the present state. */
  private seen: { state: unknown; view: View; commands: Map<Deed, Command | undefined> } | undefined;

  constructor({ start, tools }: Cards) {
    this.match = begin(rules, [start]);
    this.tools = tools;
  }

  get view(): View {
    const { state } = this.match;
    if (this.seen?.state !== state) this.seen = { state, view: rules.view(state), commands: new Map() };
    return this.seen.view;
  }

  get steps() {
    return stepsOf(this.match.timeline.value);
  }

  submit(command: Command) {
    const result = this.match.submit(command);
    if (!result.ok) throw new Error(`${JSON.stringify(command).slice(0, 300)} was refused: ${result.error.code}`);
    return result.value;
  }

  /** The dice's screen once every die is in. A misread roll has its first die wrong. */
  roll(deed: Extract<Deed, { kind: 'roll' }>): RollView | undefined {
    const { view } = this;
    const tools = new Map(
      Object.entries({ ...this.tools, bite: { ...BLANK_TOOL, name: 'Bite', melee: true, damage: 14 } }),
    );
    const scene = matchScene(view, { tags: new Map(), beasts: new Map(), tools }, false);
    const foe = scene.parties.find(({ inMatch }) => inMatch?.target === deed.foe)?.id;
    if (!foe) return undefined;
    const { range, cover, weapon } = deed;
    const events: RollEvent[] = [
      { type: 'begin', moment: view.moment },
      { type: 'face', party: foe },
      { type: 'declare', party: scene.active!, change: { weapon } },
      { type: 'declare', party: foe, change: { range, cover, weapon: foe === 'beast' ? 'bite' : 'rifle' } },
      { type: 'choose-order', newOrder: true },
    ];
    let state = events.reduce((before, event) => rollChart.apply(before, event)!, rollChart.initial);
    for (let seen = viewRoll(state, scene); ; seen = viewRoll(state, scene)) {
      if (seen.empty.length === 0) return seen;
      const faces = seen.empty.map((slot) => {
        const face = faceOf(deed.dice, slot);
        return [slot, deed.misread && slot === `at ${foe} 1` ? 21 - face : face];
      });
      state = rollChart.apply(state, facesEvent(seen, Object.fromEntries(faces)))!;
    }
  }

  /** What the players tap for a deed, or undefined if the screen doesn't offer it. */
  commandFor(deed: Deed): Command | undefined {
    const { view } = this;
    const { commands } = this.seen!;
    if (!commands.has(deed)) commands.set(deed, this.tapsFor(deed, view));
    return commands.get(deed);
  }

  private tapsFor(deed: Deed, view: View): Command | undefined {
    if (deed.kind === 'command') return deed.command;
    if (deed.kind === 'roll') {
      const roll = this.roll(deed);
      return roll && commandOf(roll);
    }
    if (deed.kind === 'discard') {
      const { tools } = at(view.miners, deed.seat);
      const place = tools.findIndex(({ id, secured }) => id === deed.id && !secured);
      const entry = { kind: 'tools', seat: deed.seat, zone: 'tools', tools: tools.toSpliced(place, 1) } as const;
      return place < 0 ? undefined : { type: 'enter', entry };
    }
    // They switch the Order only if the question over the keys names the wrong one.
    const { wounds, ...aim } = deed.hit;
    const proposed = hitCommand(view, aim, wounds);
    const isRight = !view.order || ('newOrder' in proposed && proposed.newOrder === true) === deed.newOrder;
    return isRight ? proposed : hitCommand(view, aim, wounds, deed.newOrder);
  }

  /** The owners choose their halves just before the Order closes. */
  private splitsBefore(command: Command): Command[] {
    const deaths = this.view.order?.deaths ?? [];
    const event = deaths.length > 0 && this.match.preview(command);
    const closes =
      event && event.ok && (event.value.newOrder || event.value.within === null || command.type.startsWith('next'));
    return (closes ? deaths : []).flatMap(({ seat, kept, splits }) => {
      // They never take the half that the app proposes, if there is another.
      const units = splits.at(-1)!;
      return units.teseum === kept.teseum ? [] : { type: 'order', hits: [], keeps: [{ seat, units }] };
    });
  }

  canEnter(deed: Deed): boolean {
    const command = this.commandFor(deed);
    if (!command || !this.match.preview(command).ok) return false;
    const trial = this.match.fork();
    return command.type !== 'enter' || [...this.splitsBefore(command), command].every((each) => trial.submit(each).ok);
  }

  enter(deed: Deed) {
    const command = this.commandFor(deed)!;
    for (const split of this.splitsBefore(command)) this.submit(split);
    return this.submit(command);
  }
}

const tap = (command: Command): Deed => ({ kind: 'command', command });
const adjust = (entry: Adjustment): Deed => tap({ type: 'enter', entry });

/** What happens next at this table. */
export function nextDeeds(view: View, pick: Pick): Deed[] {
  const { active, miners, beast, order } = view;
  if (view.step === 'event' && !beast?.deployed) return [tap({ type: 'deploy-beast', deployed: true })];
  if (active === null) {
    const hit = { from: oneOf(['event', 'beast'] as const, pick), to: pick(miners.length), wounds: 1 + pick(2) };
    return view.round > 0 && pick(5) === 0 ? [{ kind: 'hit', hit, newOrder: false }] : [tap({ type: 'next' })];
  }
  const waiting = miners.find(({ respawning, died }) => respawning && died);
  if (waiting && pick(3) === 0) return [tap({ type: 'placed', seat: waiting.seat })];
  const other = (active + 1 + pick(miners.length - 1)) % miners.length;
  const foe = pick(3) === 0 ? 'beast' : other;
  const hit = (from: Target, to: Target): Deed[] => {
    const aim = { from, to };
    const newOrder = 'newOrder' in hitCommand(view, aim, 1) || (order !== null && pick(5) === 0);
    return canHit(view, aim) ? [{ kind: 'hit', hit: { ...aim, wounds: 1 + pick(3) }, newOrder }] : [];
  };
  const move = (entry: Adjustment): Deed[] => [...(order ? [tap({ type: 'next-order' })] : []), adjust(entry)];
  const pile = miners.find(({ loot }) => loot)?.seat ?? other;
  const units = { teseum: pick(2), bezoar: 1 };
  const [weapon, range] = [oneOf(['rifle', 'claw'], pick), oneOf(['short', 'mid', 'long'] as const, pick)];
  const roll: Deed = { kind: 'roll', foe, weapon, range, cover: pick(3) === 0, dice: pick(1e9) };
  const smoke = { id: 'smoke', card: view.toolCards.smoke! };
  return oneOf<() => Deed[]>(
    [
      ...Array(3).fill(() => hit(active, foe)),
      ...Array(2).fill(() => hit(foe, active)),
      ...Array(3).fill(() => [roll]),
      ...Array(3).fill(() => [tap({ type: 'next' })]),
      () => move({ kind: 'pick-up', seat: active, pile }),
      () =>
        oneOf(
          [
            move({ kind: 'draw', seat: active, container: pick(4), tool: smoke }),
            [{ kind: 'discard', seat: active, id: 'claw' }],
          ],
          pick,
        ),
      () => [
        adjust(
          oneOf<Adjustment>(
            [
              { kind: 'deposit', seat: active, units },
              { kind: 'card', seat: other, units },
              { kind: 'heal', target: active, wounds: 1 },
            ],
            pick,
          ),
        ),
      ],
    ],
    pick,
  )();
}

/** Plays a whole match, calling `each` to enter every deed that can happen. */
export function playOut(phone: Phone, pick: Pick, each: (deed: Deed) => void): void {
  while (rules.standing(phone.match.state).status === 'unfinished') {
    for (const deed of nextDeeds(phone.view, pick)) if (phone.canEnter(deed)) each(deed);
  }
}
