import type { Flaw } from '../../../../machines/kit/check';
import { CORPORATIONS, type Refusal, type SetupGap, type View } from '../../../../machines/tag-raid';
import { flawWords } from '../../../match/flaw-words';
import { count, listed } from '../../../ui/words';
import { nameOf, unitWords } from './names';

const PLAIN = {
  'not-now': 'That can’t be done at this point in the match.',
  'no-such-player': 'That player isn’t in this match.',
  'other-rules': 'This match was made for other rules than these.',
  'one-tag-each': 'Each player needs one TAG.',
  'no-hits': 'Enter at least one hit.',
  'roll-unfinished': 'The roll still needs a die or a figure.',
  'question-open': 'A correction is waiting for an answer. Finish it first.',
  'figure-changed': 'Another phone had just changed that. Look at it again.',
  'no-such-step': 'That step can’t be changed.',
  'not-on-card': 'That card has no such figure.',
  'under-one': 'That figure must be at least 1.',
  'no-free-point': 'No roll led to a free Access Point. Roll again.',
  'same-corporation': 'Each player needs a different corporation.',
  'bad-timeline': 'The Timeline must list every player once.',
  'no-beast': 'This match has no MegaBeast.',
  'beast-not-deployed': 'The MegaBeast isn’t on the table yet. Deploy it first.',
  'beast-dead': 'The MegaBeast is already dead.',
  'no-events-left': 'There are no Events left to draw.',
  'no-loot': 'That Loot isn’t on the table.',
  'unnamed-tool': 'Give the Tool a name first.',
  'container-drawn': 'That TAG has already drawn from this Container this Round.',
  'nothing-to-deposit': 'Choose at least 1 Unit to deposit.',
  unhurt: 'There are no lost Wounds to heal.',
  'not-dead': 'That TAG didn’t die in this Order, so there is nothing to split.',
  'not-half': 'A dead TAG keeps exactly half of its Scoring Zone, rounded up.',
};

const FLAWS: Readonly<Record<string, string>> = {
  'fury-outside-bar': 'Every Fury token must be in the Wounds bar.',
  'fury-shares-place': 'Two Fury tokens can’t share a place.',
  'range-reversed': 'An Access Point’s range must run from low to high.',
  'ranges-overlap': 'Two Access Points can’t share a number.',
};

function flawSentence(flaw: Flaw): string {
  return FLAWS[flaw.code] ?? `That entry can’t be used. ${flawWords(flaw)}.`;
}

export function setupGap(gap: SetupGap): string {
  if (gap.code === 'invalid') return flawSentence(gap.flaw);
  if (gap.code === 'unfinished-point')
    return 'An Access Point lacks a number. Give each one two numbers from 1 to 20, or remove it.';
  const cards = gap.corporations.map((id) => `the ${CORPORATIONS[id].tag}`).concat(gap.beast ? ['the MegaBeast'] : []);
  return `Enter the Wounds, 1 or more, of ${listed(cards)}. Each card shows them.`;
}

export function refusal(refused: Refusal, view: View): string {
  switch (refused.code) {
    case 'invalid':
      return flawSentence(refused.flaw);
    case 'no-fury-token':
      return `The MegaBeast has no Fury token in place ${refused.place}.`;
    case 'bad-fury-place':
      return `The Fury token in place ${refused.place} needs a place of its own in the Wounds bar.`;
    case 'not-held':
      return `That is more than ${nameOf(view, refused.seat)} holds: the Scoring Zone has ${unitWords(refused.held)}.`;
    case 'too-many-wounds':
      return `Its card allows no more than ${count(refused.most, 'Wound')}.`;
    case 'no-access-point':
      return `No Access Point covers ${refused.roll}. Roll again.`;
    case 'occupied':
      return `${nameOf(view, refused.seat)} is already at the Access Point for ${refused.roll}. Roll again.`;
    default:
      return PLAIN[refused.code];
  }
}
