import type { Refusal } from '../../../../machines/tag-raid/refusals';
import type { View } from '../../../../machines/tag-raid/view';
import { flawWords } from '../../../match/flaw-words';
import { count } from '../../../ui/words';
import { nameOf, unitWords } from './names';

const PLAIN = {
  'not-now': 'That can’t be done at this point in the match.',
  'no-such-player': 'That player isn’t in this match.',
  'same-corporation': 'Each player needs a different corporation.',
  'bad-timeline': 'The Timeline must list every player once.',
  'no-beast': 'This match has no MegaBeast.',
  'beast-not-deployed': 'The MegaBeast isn’t on the table yet. Deploy it first.',
  'beast-dead': 'The MegaBeast is already dead.',
  'no-events-left': 'There are no Events left to draw.',
  'no-loot': 'That Loot isn’t on the table.',
  'nothing-to-deposit': 'Choose at least 1 Unit to deposit.',
  unhurt: 'There are no lost Wounds to heal.',
  'not-dead': 'That TAG didn’t die in this Order, so there is nothing to split.',
  'not-half': 'A dead TAG keeps exactly half of its Scoring Zone, rounded up.',
};

export function refusal(refused: Refusal, view: View): string {
  switch (refused.code) {
    case 'invalid':
      return `That entry can’t be used. ${flawWords(refused.flaw)}.`;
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
