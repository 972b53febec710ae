import type { Choice, Revision, TheRaid, View } from '../../../../machines/the-raid';
import { count, listed, signed } from '../../../ui/words';
import type { Line, LogStep } from '../../game';
import { stakeWords } from './campaigns';
import { conditionName } from './cards';
import { deedQuestion, WHY } from './prompts';
import { fighterName, gangName, STATUS, TEST_RESULTS } from './names';
import { outcomeLine } from './outcomes';
import { phase } from './phase';

const FIELDS = { 'zone-mortalis': 'Zone Mortalis', 'sector-mechanicus': 'Sector Mechanicus', hybrid: 'hybrid' };
const INJURIES = { fine: 'fine', recovery: 'in Recovery', captured: 'Captured', dead: 'dead', clear: 'result cleared' };

function line(title: string, ...details: (string | false | null | undefined)[]): Line {
  return { title, details: details.flatMap((each) => each || []) };
}

function score(view: View): string {
  return `Victory Points: ${view.points.map((points, seat) => `${gangName(view, seat)} ${points}`).join(', ')}.`;
}

/** What changed about one fighter: "Pinned, 1 Flesh Wound". */
function changes(index: number, before: View, after: View): string {
  const [was, now] = [before.fighters[index], after.fighters[index]];
  if (!was || !now) return 'no change';
  const moved = was.status !== now.status;
  const parts = [
    moved && STATUS[now.status],
    was.takenOutBy !== now.takenOutBy &&
      (now.takenOutBy === null ? !moved && 'credited to nobody' : `credited to ${fighterName(after, now.takenOutBy)}`),
    was.woundsLost !== now.woundsLost && `${count(now.woundsLost, 'Wound')} lost`,
    was.fleshWounds !== now.fleshWounds && count(now.fleshWounds, 'Flesh Wound'),
    !moved && was.broken !== now.broken && (now.broken ? 'Broken' : 'rallied'),
    !moved && was.ready !== now.ready && (now.ready ? 'Ready' : 'has acted'),
  ];
  return parts.filter(Boolean).join(', ') || 'no change';
}

/** What each gang does with its Tactics cards, given by seat how many it has gained. */
export function drawWords(gains: readonly number[], view: View): string[] {
  return gains.flatMap((gain, seat) =>
    gain === 0 ? [] : `${gangName(view, seat)} ${gain > 0 ? 'draws' : 'puts back'} ${count(Math.abs(gain), 'card')}.`,
  );
}

function revised({ underdog, bonus, cards }: Revision, view: View): string[] {
  const reward = bonus === 'variety-pack' ? 'the Variety Pack' : count(underdog?.cards ?? 0, 'extra Tactics card');
  return [
    underdog ? `${gangName(view, underdog.seat)} is the Underdog, with ${reward}.` : 'There is no Underdog.',
    ...drawWords(cards, view),
  ];
}

/** What followed from an entry, apart from the change to the fighter whom it names. */
function followed({ event, before, after }: LogStep<TheRaid>, named?: number): string[] {
  const others = after.fighters.flatMap(({ index, name, status, takenOutBy, displaced }) => {
    const was = before.fighters[index];
    if (was?.status === status) {
      const lostCredit = index !== named && was.takenOutBy !== takenOutBy;
      return lostCredit ? `Nobody is credited with taking ${name} Out of Action now.` : [];
    }
    if (displaced?.cause === 'toughness') return `${name} is at Toughness 0, which is Out of Action.`;
    if (!was || index === named || after.stage === 'after') return [];
    if (displaced?.cause === 'carried') return [];
    if (status === 'removed') return `${name} is Broken, and so leaves the battlefield.`;
    if (status === 'fled') return `${name} has fled after all.`;
    if (status === 'deck') return `${name} goes back in the Reinforcements deck.`;
    return after.stage === 'battle' ? `${name} is ${STATUS[status]} again.` : [];
  });
  const boxes = before.boxes.flatMap(({ carriers }, box) => {
    const now = after.boxes[box];
    if (named === undefined || !carriers.includes(named) || !now || now.carriers.includes(named)) return [];
    if (now.fate === 'stays') return [`Box ${box + 1} is back on the battlefield.`, score(after)];
    return `${fighterName(after, named)} no longer gains XP for box ${box + 1}.`;
  });
  const lifted = before.extraRound && !after.extraRound;
  return [
    ...boxes,
    ...(lifted ? [`${gangName(after, after.defender)} wasn’t Wiped Out, so this isn’t the last round.`] : []),
    ...(after.extraRound && !before.extraRound
      ? [`${gangName(after, after.defender)} was Wiped Out last round, so this is the extra round.`]
      : []),
    ...after.bottleRolls.flatMap(({ seat, passed, casualties }) => {
      if (!before.bottleRolls.some((roll) => roll.seat === seat && roll.passed !== passed)) return [];
      const gang = gangName(after, seat);
      if (casualties === 0) return `${gang} had no casualty, and so no Bottle test to fail.`;
      return `With ${casualties} down, the same roll ${passed ? 'passes' : 'fails'} the Bottle test of ${gang}.`;
    }),
    ...('revision' in event && event.revision ? revised(event.revision, after) : []),
    ...(('retested' in event && event.retested) || []).map((seat) =>
      event.type === 'set-round'
        ? `The Bottle test of ${gangName(after, seat)} was too early, and is taken back.`
        : `${gangName(after, seat)} counted a casualty too many, so the failed Bottle test is taken back.`,
    ),
    ...others,
  ];
}

function chosen(choice: Choice, view: View): string {
  if (choice.kind === 'turf') return `Unusable Turf: ${choice.name}`;
  const who = 'index' in choice ? fighterName(view, choice.index) : gangName(view, choice.seat);
  switch (choice.kind) {
    case 'injury':
      return choice.off ? `${who}: not ${INJURIES[choice.result]} after all` : `${who}: ${INJURIES[choice.result]}`;
    case 'note':
      return `${who}: note changed`;
    case 'xp':
      return `${who}: XP adjusted by ${signed(choice.adjustment)}`;
    case 'reputation':
      return `${who}: Reputation adjusted by ${signed(choice.adjustment)}`;
    case 'diversity':
      return `${who}: Diversity Incentive taken as ${choice.reward === 'xp' ? 'XP' : 'Reputation'}`;
    case 'payout':
      return `${who}: a reward of ${count(choice.credits, 'credit')}`;
    case 'spoils':
      return `${who}: a reward of ${listed(choice.items) || 'no items'}`;
    case 'diversity-roll':
      return `${who}: rolled ${choice.roll} for the Diversity Incentive`;
    default:
      return `${who}: ${choice.amount} XP of the Diversity Incentive`;
  }
}

function movedOn(before: View, after: View): Line {
  const { wipedOut, why } = before.due.verdict;
  if (before.step === 'manifest') return line('Manifest left for later');
  if (after.step === 'applied') return line('Post-Battle Sequence finished');
  if (before.step !== 'check') return line(`On to ${phase(after)}`);
  return line(
    after.stage === 'battle' ? `On to ${after.extraRound ? 'the extra round' : phase(after)}` : 'The battle ends',
    ...wipedOut.map((seat) => `Wiped Out: ${gangName(after, seat)}.`),
    WHY[why],
  );
}

export function describe(step: LogStep<TheRaid>): Line {
  const { event, before, after } = step;
  const gang = (seat: number): string => gangName(after, seat);
  const name = (index: number): string => fighterName(after, index);
  const rolledOff = (rolls?: readonly number[]): string | undefined =>
    rolls && `${listed(rolls.map((roll, seat) => `${gang(seat)} rolled ${roll}`))}.`;
  const place = (index: number): string => {
    const status = after.fighters[index]?.status;
    return status === 'active' ? 'in the crew' : status === 'deck' ? 'in the Reinforcements deck' : 'left out';
  };

  if ('outcome' in event && event.outcome) {
    const told = outcomeLine(event.outcome, after);
    return step.now.takenBack.includes(after.outcomes.at(-1)?.number ?? -1) ? line(`Taken back: ${told.title}`) : told;
  }
  switch (event.type) {
    case 'next':
      return movedOn(before, after);
    case 'roles':
      return line(`${gang(after.attacker)} to attack, ${gang(after.defender)} to defend`, rolledOff(event.rolls));
    case 'boxes':
      return line(`${after.boxes.length} stash boxes`, `The D3 came up ${event.roll}.`);
    case 'manifest':
      if (event.isReplacement)
        return line('Manifest entered again', 'The phone that held the last one couldn’t reveal it.');
      return line(before.hasManifest ? 'Manifest rewritten' : 'Manifest written');
    case 'battlefield':
      return line(`Battlefield: ${FIELDS[event.battlefield]}`, !!event.roll && `The D6 came up ${event.roll}.`);
    case 'pick':
      return line(`${name(event.index)}: ${place(event.index)}`);
    case 'muster':
      return line(
        `Crew roll for ${count(event.rolls.length, 'defender')}`,
        ...event.rolls.map(({ index, roll }) => `${name(index)} rolled ${roll} and is ${place(index)}.`),
      );
    case 'shuffle':
      return line('Crews chosen', `The Reinforcements deck has ${count(after.deck.length, 'card')}.`);
    case 'underdog':
      if (!event.underdog) return line('No Underdog');
      return line(
        `Underdog: ${gang(event.underdog.seat)}`,
        `The bonus is ${event.bonus === 'variety-pack' ? 'the Variety Pack' : count(event.underdog.cards, 'extra Tactics card')}.`,
      );
    case 'revise-underdog':
      return line('Underdog corrected', ...followed(step));
    case 'date':
      return line(event.earlier ? 'Already down last round' : 'Down only this round', ...followed(step));
    case 'deed': {
      const deed = after.deeds.find(({ id }) => id === event.id);
      return line(
        event.by === null ? 'XP credited to nobody' : `XP credited to ${name(event.by)}`,
        deed && deedQuestion(after, deed),
      );
    }
    case 'return-card':
      return line(`${gang(event.seat)} puts a Tactics card back`);
    case 'draw':
      return line(`${name(event.index)} ${before.step === 'tactics' ? 'joins in place of a Tactics card' : 'arrives'}`);
    case 'priority':
      return line(`Priority: ${gang(event.seat)}`, rolledOff(event.rolls));
    case 'mark':
      return line(
        `${name(event.index)}: ${changes(event.index, before, after)}`,
        ...followed(step, event.index),
        event.force && 'This was a correction.',
      );
    case 'credit':
      return line(`${name(event.index)}: credited to ${event.by === null ? 'nobody' : name(event.by)}`);
    case 'test':
    case 'missed-test':
      return line(
        `${name(event.index)}: ${TEST_RESULTS[event.result]}`,
        event.earnsXp && 'Rallying earns 1 XP.',
        ...followed(step, event.index),
      );
    case 'roll-off':
      return line(
        `${gang(event.seat)} rolled ${event.roll}`,
        after.rollOffTied && 'That is a tie, so both roll again.',
      );
    case 'bottle-die':
      return line(`${gang(event.seat)}: Bottle die ${event.die + 1} is ${event.roll}`);
    case 'hit-box': {
      const box = `Box ${event.box + 1}`;
      if (event.becomes.by !== null)
        return line(`${box} destroyed by ${gang(event.becomes.by)}`, score(after), ...followed(step));
      if (before.boxes[event.box]?.fate !== 'stays') return line(`${box} put back`, score(after), ...followed(step));
      return line(`${box}: ${count(event.woundsLost, 'Wound')} lost`);
    }
    case 'carry':
      return line(
        `Box ${event.box + 1} carried off by ${listed(event.becomes.carriers.map(name))}`,
        score(after),
        ...followed(step),
      );
    case 'bottle':
    case 'missed-bottle':
      return line(
        `${gang(event.seat)}: ${event.type === 'bottle' ? '' : 'last round’s '}Bottle test ${event.passed ? 'passed' : 'failed'}`,
        event.rolls.length > 0 ? `They rolled ${listed(event.rolls.map(String))}.` : 'They chose to fail.',
        event.passed
          ? !after.scenario && 'They may draw a Tactics card.'
          : 'Their fighters may flee in each End phase.',
      );
    case 'recruit':
      return line(
        `${event.fighter.name} added to ${event.inDeck ? 'the Reinforcements deck' : gang(event.seat)}`,
        ...followed(step),
      );
    case 'edit':
      return line(
        `${name(event.index)}: card edited`,
        fighterName(before, event.index) !== name(event.index) && `The name was ${fighterName(before, event.index)}.`,
        ...followed(step),
      );
    case 'set-round':
      return line(`Round corrected to ${event.round}`, ...followed(step));
    case 'set-bottled':
      return line(`${gang(event.seat)}: corrected to ${event.bottled ? 'bottled' : 'not bottled'}`, ...followed(step));
    case 'end-battle':
      return line('Battle ended by the players');
    case 'reveal':
      return line(
        after.scenario ? 'Victory Points counted' : 'Boxes revealed',
        score(after),
        event.contents &&
          !event.salt &&
          'They were revealed before the match was shared, so no other phone checked them.',
      );
    case 'choose':
      return line(chosen(event.choice, after));
    case 'stake':
      return line(event.turf ? `The battle was for ${event.turf.name}` : 'The battle was for no Turf');
    case 'apply':
      return line('Rewards applied to both gangs', stakeWords(after));
    case 'condition':
      return line(`${name(event.index)}: ${event.on ? '' : 'no longer '}${conditionName(event.name)}`);
    case 'draw-card':
      return line(`${gang(event.seat)} draws a Tactics card`);
    case 'name-card':
      return line(`${gang(event.seat)} names a Tactics card`);
    case 'play-card':
      return line(`${gang(event.seat)} plays ${event.name.trim() || 'a Tactics card'}`);
    case 'award':
      return line(`${gang(event.seat)} scores ${event.points}${event.reason ? `: ${event.reason}` : ''}`, score(after));
    case 'withdraw-award':
      return line('Victory Points taken back', score(after));
    case 'rule':
      return line('Post-Battle rules changed');
    case 'ask':
      return line(`A roll for ${after.asks[0]?.who ?? gang(after.asks[0]?.seat ?? 0)}`);
    case 'roll':
      return line('First die rolled');
    case 'go-back': {
      const going = before.outcomes.filter(({ number }) => event.outcomes.includes(number));
      const [first, ...rest] = going.map((outcome) => outcomeLine(outcome, before).title);
      if (!first) return line(`Back to ${phase(after)}`);
      return line(`Correcting “${first}”`, ...rest.map((title) => `“${title}” is taken back with it.`));
    }
    case 'reopen-sheet':
      return line('Rewards and Post-Battle Sequence taken back', 'The reward sheet is open again.');
    case 'end-sequence':
      return line('The rest of the Post-Battle Sequence skipped');
    default:
      return line(phase(after));
  }
}
