import { BOX_CREDITS, type Refusal, type View } from '../../../../machines/the-raid';
import { flawWords } from '../../../match/flaw-words';
import { count } from '../../../ui/words';
import { fighterName, gangName } from './names';

type WithFigures =
  | { flaw: object }
  | { seat: number }
  | { index: number }
  | { gang: string }
  | { box: number }
  | { limit: number }
  | { who: string };

/** None of these says what a box holds: the attacker may be looking. */
const PLAIN: Record<Exclude<Refusal, WithFigures>['code'], string> = {
  'not-now': 'That can’t be done at this step.',
  'other-rules': 'That match isn’t one that this version of The Raid can play.',
  'two-players': 'The Raid is for two players.',
  'already-listed': 'That fighter is already listed.',
  'no-deck': 'Only the defender has a Reinforcements deck, once the crews are chosen.',
  'same-gang': 'A gang can’t raid itself. Choose two different gangs.',
  'no-such-fighter': 'That fighter isn’t in this battle.',
  'no-such-box': 'That stash box isn’t in this battle.',
  'manifest-missing': 'The defender must fill in the manifest before the boxes are opened.',
  'manifest-elsewhere': 'Only the phone that sealed the manifest can reveal it.',
  'other-boxes': 'The number of stash boxes has changed. Write the manifest again.',
  'not-in-stash': 'The Stash doesn’t hold that much. Put something else in one of the boxes.',
  'must-fill': `A box may be empty only once the Stash has no items and under ${BOX_CREDITS} credits.`,
  'crew-empty': 'A crew needs at least one fighter.',
  'rolls-missing': 'Roll for every defender first.',
  'deck-empty': 'The Reinforcements deck is empty.',
  'not-in-deck': 'That fighter isn’t in the Reinforcements deck.',
  'no-more-draws': 'No more fighters can be drawn in this step.',
  'roll-off-undecided': 'Nobody has won the roll-off yet. Roll again.',
  'too-early-to-withdraw': 'Nobody can leave the battlefield by choice before round 3.',
  'not-an-enemy': 'Only an enemy fighter can be credited with an Out of Action.',
  'box-gone': 'That box has already left the battlefield.',
  'who-destroyed': 'Say which gang destroyed the box.',
  'one-or-two-carriers': 'A box is carried by one fighter, or by two of the same gang.',
  'no-test-due': 'That gang has no Bottle test to make.',
  'already-met': 'These gangs have met before, so there is no Diversity Incentive.',
  'date-first': 'First answer the question about the last round.',
  'choose-first': 'Choose Reputation or XP before rolling.',
  'no-xp-left': 'There is no more XP to share out.',
  'not-a-participant': 'Only fighters who took part can share this XP.',
  'turf-missing': 'The defender must first name the Turf that can’t be used.',
  'one-off': 'A one-off battle has no saved gangs to update.',
  'already-applied': 'The rewards have been applied. Use Undo to change them.',
  'no-such-card': 'That card isn’t in the hand.',
  'no-such-award': 'Those Victory Points aren’t on the list.',
  'no-such-item': 'That item isn’t there any more.',
  'no-such-face': 'That die has no such face.',
  'not-in-gang': 'That fighter isn’t in the saved gang.',
  'not-a-captive': 'That fighter isn’t a captive.',
  'not-their-captive': 'Only the gang that holds a captive can deal with them.',
  'no-such-entry': 'That entry has been taken back already.',
  unanswered: 'Answer the open question first, or skip it.',
  'not-on-offer': 'That fighter can’t take that Advancement.',
  'too-little-xp': 'That fighter hasn’t enough XP.',
  'other-campaign': 'Both gangs must be in the campaign that the battle is for.',
  'turf-elsewhere': 'Another gang holds that Turf, so these two can’t fight for it.',
  'has-leader': 'The gang has a Leader already. Take that rank off to hire this fighter.',
  'turf-used': 'That Turf gives no more income after this battle.',
  'roll-first': 'Finish the open roll first.',
};

const OF_FIGHTER: Record<Extract<Refusal, { index: number }>['code'], (name: string) => string> = {
  'not-eligible': (name) => `${name} isn’t eligible for that.`,
  'not-broken': (name) => `${name} isn’t Broken, so can’t run off the edge.`,
  'not-bottled': (name) => `${name} flees only once the gang has failed a Bottle test.`,
  'cannot-carry': (name) => `${name} is in no state to carry a box.`,
  'no-wounds-left': (name) => `${name} has no Wounds left to lose.`,
  'no-toughness-left': (name) => `${name} is at Toughness 0. Take off a Flesh Wound, or edit their Toughness.`,
  'cannot-withdraw': (name) => `${name} is Seriously Injured, so can’t withdraw.`,
  'not-out-of-action': (name) => `${name} isn’t Out of Action.`,
  'owes-no-test': (name) => `${name} has no such test to make.`,
};

export function refusal(refused: Refusal, view: View): string {
  switch (refused.code) {
    case 'invalid':
      return `That entry isn’t valid (${flawWords(refused.flaw)}).`;
    case 'too-few-credits':
      return `${refused.gang} is ${count(refused.short, 'credit')} short.`;
    case 'unavailable':
      return `${refused.who} is dead or a captive.`;
    case 'listed-twice':
      return `${refused.gang} lists a fighter twice.`;
    case 'nobody-fit':
      return `${refused.gang} has nobody who can fight. Add a fighter to the gang first.`;
    case 'gang-full':
      return `A gang has at most ${refused.limit} fighters.`;
    case 'box-unfilled':
      return `Say what box ${refused.box + 1} holds.`;
    case 'no-attackers':
      return `${gangName(view, refused.seat)} can’t attack, with no fighter fit for it.`;
    case 'diversity-unfinished':
      return `Finish the Diversity Incentive of ${gangName(view, refused.seat)} first.`;
    default:
      return 'index' in refused ? OF_FIGHTER[refused.code](fighterName(view, refused.index)) : PLAIN[refused.code];
  }
}
