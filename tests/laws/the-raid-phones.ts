// Two players, each entering for their own gang on their own phone, with their taps crossing on the way to the host.
import { expect } from 'vitest';
import { conflicts, gangsNow, isPostEntry, nextCommand, rules, viewAsks, withRecruits } from '../../machines/the-raid';
import { Match } from '../../src/match/match';
import { afterBattle, driver } from '../games/the-raid/driver';
import { diceFor } from '../games/the-raid/table';
import { reasons, table } from '../sharing/table';
import type { Pick as Picker } from '../support/play';
import type { Law } from './run';

/** A random command as a seat's own phone would send it. It may well be the other seat's to enter. */
function commandFor(play: Pick<Match, 'state' | 'record'>, seat: number, pick: Picker): any {
  const view = rules.view(play.state as any);
  if (view.stage !== 'post-battle') {
    const command: any = driver.command(view, pick);
    if (command.type === 'recruit') command.fighter.id = `extra ${pick(1e6)}`;
    return withRecruits(view, command);
  }
  const gangs = gangsNow(view, play);
  const own = { ...view, asks: view.asks.filter((ask) => ask.seat === seat) };
  const command: any = afterBattle(own, pick, gangs);
  if (pick(12) === 0) return { type: 'take-back', seat, outcome: view.outcomeCounts[seat]! - 1 };
  if (!isPostEntry(command)) return { type: 'next' };
  const [ask] = viewAsks(own, view.step as any, gangs);
  const named = 'ask' in command && ask && { ask: { seat: ask.seat, kind: ask.kind, id: ask.id } };
  return { ...command, step: view.step, ...named };
}

/** Entries that concern both gangs, so that their order rightly matters. */
function isAboutBoth(command: any, seat: number, view: any): boolean {
  const isCarriedTwice = command.type === 'carry' && command.box % 2 !== seat;
  const isAskedOfBoth = command.type === 'date' || (command.type === 'take-back' && view.step === 'captives');
  return isCarriedTwice || isAskedOfBoth || ['absent', 'deck'].includes(command.change?.status) || command.ransom > 0;
}

/** Moves on briskly: the battle is round 4 alone, and a step may be left with questions open. */
function nextStep(play: Pick<Match, 'state' | 'record'>, pick: Picker): any {
  const view = rules.view(play.state as any);
  const { stage, step, round, due } = view;
  const isAsked = due.dating || due.missedTests.length + due.missedBottleTests.length > 0;
  if (stage === 'post-battle') return { type: 'next', anyway: pick(2) === 0 };
  if (stage === 'before') return nextCommand(view, (sides) => 1 + pick(sides));
  if (step === 'rewards') return { type: 'apply', sequence: true };
  if (stage === 'after' || isAsked) return commandFor(play, 0, pick);
  return round < 4 ? { type: 'set-round', round: 4 } : { type: round > 4 ? 'end-battle' : 'next' };
}

const withoutSheets = (play: Pick<Match, 'state' | 'record'>) =>
  gangsNow(rules.view(play.state as any), play).map(({ battles: _, ...gang }) => gang);

const crossed: Law = async (seed) => {
  const pick = diceFor(seed, 'phones');
  const { world, host, guest, settle } = await table('the-raid', [0, 1], driver.start());
  const phones = [host, guest];
  const alone = (Match.open(rules, host.log) as any).value as Match;
  const counts = { before: 0, battle: 0, after: 0, 'post-battle': 0, recruits: 0, corrections: 0 };
  const enterAlone = (command: any) =>
    expect(alone.submit(command, { isSeparate: true } as any), JSON.stringify(command)).toMatchObject({ ok: true });

  for (let turn = 0; turn < 400 && host.view.step !== 'applied'; turn++) {
    const { stage, round, step } = host.view;
    const entered: any[][] = [[], []];
    const isCut = pick(2) === 0;
    if (isCut) world.setOnline(guest, false);
    for (let tries = 0; tries < (stage === 'before' ? 2 : 12); tries++) {
      const seat = pick(2);
      const { play, view } = phones[seat]!;
      const command = commandFor(play, seat, pick);
      const event: any = conflicts.owner!(play.state as any, command) === seat && play.preview(command);
      if (!event?.ok || isAboutBoth(command, seat, view)) continue;
      const after = rules.view(rules.apply(play.state as any, event.value)!);
      if (after.step !== step || after.round !== round) continue;
      expect(play.submit(command), JSON.stringify(command)).toMatchObject({ ok: true });
      entered[seat]!.push(command);
      world.pass(pick(3) * 6);
    }
    if (isCut) world.setOnline(guest, true);
    settle();
    expect([reasons(guest), guest.declined, host.declined]).toEqual([[], [], []]);
    entered.toReversed().flat().forEach(enterAlone);
    if (entered.every((each) => each.length > 0)) {
      counts[stage as 'battle']++;
      counts.recruits += Number(entered.flat().some(({ type }) => type === 'recruit'));
      counts.corrections += Number(entered.flat().some(({ type }) => type === 'take-back'));
    }

    // Then whoever may takes any step, having seen everything.
    const command = nextStep(host.play, pick);
    const { play } = phones[conflicts.owner!(host.play.state as any, command) ?? pick(2)]!;
    if (play.submit(command).ok) enterAlone(command);
    settle();
  }
  expect(host.view.step).toBe('applied');
  expect([withoutSheets(host.play), withoutSheets(guest.play)]).toEqual([withoutSheets(alone), withoutSheets(alone)]);
  const { before: _, ...checked } = counts;
  return checked;
};

export const laws = { 'two seats’ entries all count, in any order': crossed };
