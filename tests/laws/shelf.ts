import assert from 'node:assert/strict';
import { range, sum } from '../../machines/kit/lists';
import { rules, RULES_VERSION, type Command, type View } from '../../machines/own';
import { SHELF } from '../../machines/own/shelf';
import { entriesAt } from '../games/own/entries';
import { start } from '../machines/own/support';
import { begin, oneOf, picker, type Pick } from '../support/play';

const GAMES = [...SHELF.values()];

function table(opening: Command) {
  const match = begin(rules, [opening]);
  const view = () => rules.view(match.state);
  const enter = (command: Command) => assert.ok(match.submit(command).ok, `refused ${JSON.stringify(command)}`);
  return { match, view, enter };
}

/** Each game in turn, with any number of players that it takes. */
function cleanMatch(seed: number, pick: Pick) {
  const definition = GAMES[seed % GAMES.length]!;
  const opening = {
    ...start(definition, oneOf(range(...definition.players), pick)),
    rulesVersion: RULES_VERSION,
  } as Command;
  const clean = table(opening);
  const steps: { command: Command; before: View; after: View }[] = [];
  for (let before = clean.view(); before.step !== 'finished';)
    for (const command of entriesAt(before, pick)) {
      // An entry may have raised a question, which is answered first.
      if (!clean.match.submit(command).ok) break;
      const after = clean.view();
      steps.push({ command, before, after });
      before = after;
    }
  return { opening, steps, end: clean.view() };
}

const plain = (view: View) => JSON.parse(JSON.stringify(view));
const placeOf = ({ step, round }: View) => `${step} ${step === 'filling' ? '' : round}`;

/** Writes a wrong figure, or gives a held one to the wrong player. */
function mistake(right: Extract<Command, { type: 'enter' }>, { definition, turnOrder }: View, pick: Pick): Command {
  const { kind } = definition.fields[right.field]!;
  if (kind === 'held') return { ...right, seat: oneOf(turnOrder, pick) };
  return { ...right, value: kind === 'number' ? oneOf([null, 0, right.value! * 10 + 7], pick) : pick(2) };
}

export const laws = {
  corrected(seed: number) {
    const pick = picker(seed);
    const { opening, steps, end } = cleanMatch(seed, pick);
    const written = steps.flatMap(({ command }, index) => (command.type === 'enter' ? index : []));
    if (written.length === 0) return { 'figures corrected': 0 };
    const [wrong, played] = [oneOf(written, pick), table(opening)];
    const right = steps[wrong]!.command as Extract<Command, { type: 'enter' }>;
    const noticed = Math.min(steps.length, wrong + 1 + pick(steps.length));
    let done = 0;
    // The players go on until they notice, or until the app does something else than they expect.
    for (; done < noticed && (done <= wrong || placeOf(played.view()) === placeOf(steps[done]!.before)); done++) {
      const { command, before } = steps[done]!;
      if (!played.match.submit(done === wrong ? mistake(right, before, pick) : command).ok) break;
    }
    played.enter(right);
    if (['ended-sooner', 'not-over'].includes(played.view().question?.code ?? ''))
      played.enter({ type: 'follow-target' });
    for (const { command } of steps.slice(done)) played.enter(command);
    assert.deepEqual(plain(played.view()), plain(end), end.definition.name);
    return { 'figures corrected': 1 };
  },

  shown(seed: number) {
    const { steps, end } = cleanMatch(seed, picker(seed));
    const counts = { totals: 0, rounds: 0, 'linked moves': 0 };
    for (const { lines, rounds, total, joined } of end.seats) {
      assert.equal(sum(lines) + (joined?.total ?? 0), total);
      assert.equal(sum(rounds), sum(lines.filter((_, line) => end.definition.scores[line]!.when === 'round')));
      counts.totals++;
      counts.rounds += rounds.length;
    }
    for (const { command, before, after } of steps) {
      if (command.type !== 'move' || command.from === undefined) continue;
      const [was, now] = [before, after].map(({ seats }) => seats[command.seat]!);
      const damage = [was!, now!].map(({ counters }) => sum(Object.values(counters[command.track]!)));
      assert.equal(was!.tracks[0]! - now!.tracks[0]!, damage[1]! - damage[0]!, 'the life that a commander took');
      counts['linked moves']++;
    }
    return counts;
  },

  asked(seed: number) {
    const { opening, steps } = cleanMatch(seed, picker(seed));
    const [played, counts] = [table(opening), { questions: 0 }];
    for (const { command, after } of steps) {
      played.enter(command);
      if (!after.question && !['ordering', 'choosing'].includes(after.step)) continue;
      for (const type of ['next', 'end'] as const) assert.ok(!played.match.preview({ type }).ok, `${type} passed it`);
      counts.questions++;
    }
    return counts;
  },
};
