// What is special about a board, in whole sentences of our own, made from its data.
import type { Board, Counter, Effect, Icon, Token, Track } from '../../../../machines/tag-team';
import { listed } from '../../../ui/words';
import { EFFECT_SIGNS, type IconName } from '../table/signs';
import { figure } from './explain';

export interface Rule {
  readonly sign: IconName;
  readonly text: string;
}

function effectWords(effect: Effect, { faces, tokens }: Board): string {
  switch (effect.kind) {
    case 'power':
      return `${effect.to === 'self' ? 'you' : 'your Partner'} ${effect.amount < 0 ? 'lose' : 'gain'}${effect.to === 'self' ? '' : 's'} ${Math.abs(effect.amount)} Power`;
    case 'flip':
      return `the board flips to ${faces[effect.face]?.name}`;
    case 'return':
      return `you return to ${figure(effect.hp)} HP`;
    case 'turn-token':
      return `the ${tokens[effect.token]?.name} turns over`;
    case 'scheme':
      return 'you Unleash a planted Scheme, after both cards';
    case 'reminder':
      return effect.text;
  }
}

/** One rule for each effect, with every space that has it. */
function iconRules(icons: readonly Icon[], board: Board, where: (spaces: string) => string): Rule[] {
  const wordsOf = ({ effect }: Icon): string => effectWords(effect, board);
  return icons
    .filter((icon, index) => icons.findIndex((each) => wordsOf(each) === wordsOf(icon)) === index)
    .map((icon) => {
      const spaces = icons.filter((each) => wordsOf(each) === wordsOf(icon)).map(({ at }) => figure(at));
      return { sign: EFFECT_SIGNS[icon.effect.kind], text: `${where(listed(spaces))}, ${wordsOf(icon)}.` };
    });
}

const rules = (...found: (false | undefined | [IconName, string])[]): Rule[] =>
  found.flatMap((rule) => (rule ? { sign: rule[0], text: rule[1] } : []));

function trackRules(name: string, track: Track | null, board: Board): Rule[] {
  if (!track) return rules(['ko', `${name} has no Health track, and can’t be Knocked Out.`]);
  const { stops, ko, icons, temporaryPower, startsAtPower, max } = track;
  const whose = board.faces.length > 1 ? ` as ${name}` : '';
  const bands = temporaryPower.map(
    ({ low, high, amount }) => `${amount} on ${low === high ? low : `${high} to ${low}`} HP`,
  );
  return [
    ...rules(
      startsAtPower && ['heal', `${name} starts with as much HP as Power, and can heal to ${max}.`],
      stops.length > 0 && ['stop', `Your marker stops on ${listed(stops.map(figure))} HP${whose}, going up or down.`],
      ko.length > 1 && [
        'ko',
        `You are Knocked Out only if a Turn ends on ${listed(ko.map(figure)).replace(' and ', ' or ')}.`,
      ],
      bands.length > 0 && ['attack', `Your Attacks add ${listed(bands)}.`],
    ),
    ...iconRules(icons, board, (spaces) => `On reaching or passing ${spaces} HP${whose}`),
  ];
}

function counterRules(counter: Counter, board: Board): Rule[] {
  const { name, min, max, wrapsTo, countsCards, capsHp, countsSchemes, countsSpentTracks, triggers } = counter;
  const range = `Your ${name} counter runs from ${min} to ${max}${wrapsTo === undefined ? '' : `, then round to ${wrapsTo}`}.`;
  const special = rules(
    countsCards && ['counter', `${name} is how many of your cards have been played this Round.`],
    capsHp && ['mask', `Your maximum HP is the space under the ${name}.`],
    countsSchemes && [
      'scheme',
      `${name} counts those that you have planted. Unleashing reveals one at random, and uses it up.`,
    ],
    countsSpentTracks && ['counter', `${name} goes up by 1 each time that a track runs out.`],
  );
  const icons = iconRules(triggers, board, (steps) => `When ${name} reaches ${steps}`);
  return [...(special.length > 0 ? special : rules(['counter', range])), ...icons];
}

export function tokenRule({ name, count, holders, losesAt, sides, twoSided, shields, exclusive }: Token): Rule {
  const who = { self: 'you hold', opponents: 'only opponents hold', anyone: 'any Fighter can hold' }[holders];
  const text = [
    count === 1 ? `There is one ${name} token, which ${who}.` : `There are ${count} ${name} tokens, which ${who}.`,
    twoSided && (sides ? `It shows ${sides[0]} or ${sides[1]}, at random to begin with.` : 'It has two sides.'),
    shields && 'Away from home it takes the next Attack on its holder, then goes back.',
    exclusive && 'One Fighter has them at a time.',
    losesAt && `A Fighter who holds ${losesAt} loses the Fight.`,
  ];
  return { sign: 'token', text: text.filter(Boolean).join(' ') };
}

export function boardRules(board: Board): Rule[] {
  const { faces, choosesFace, partnerPower, counters, tokens } = board;
  return [
    ...rules(
      choosesFace && [
        'flip',
        'You choose one track at a time, and an unused one when it runs out. With none left, your HP no longer changes.',
      ],
      Boolean(partnerPower) && ['power', `Your Partner starts with ${partnerPower} more Power.`],
    ),
    ...faces.flatMap(({ name, track }) => trackRules(name, track, board)),
    ...counters.flatMap((counter) => counterRules(counter, board)),
    ...tokens.map(tokenRule),
  ];
}

export const LEGEND: readonly Rule[] = rules(
  ['attack', 'Attack: the target loses HP equal to the attacker’s Power.'],
  ['immune', 'Block: every opposing Attack this Turn is stopped. It also marks immunity.'],
  ['flip', 'Deflect, redirect or flip: Attacks are sent elsewhere, or a board or card turns over.'],
  ['ko', 'Cancel: the opposing card does nothing. On a track, it marks the KO space.'],
  ['damage', 'Direct Damage: HP loss that no Block stops.'],
  ['heal', 'Heal: HP is regained.'],
  ['power', 'Power: gained, lost or paid.'],
  ['transfer', 'Transfer: Power passes between Partners.'],
  ['counter', 'A counter moves, such as Rage or Ships.'],
  ['token', 'A token is given, taken back or turned over.'],
  ['scheme', 'A Scheme is Unleashed.'],
  ['tree', 'Merlin’s Trees are activated, or grow.'],
  ['cards', 'The next card is resolved twice, or both cards leave the game.'],
  ['crown', 'The card decides the Fight: a KO, or a loss turned into a win.'],
  ['stop', 'Stop: a marker that reaches this space goes no further. On a card, something is prevented.'],
  ['mask', 'The Greenwood Mask: maximum HP is the space under it.'],
  ['reminder', 'A reminder that you wrote on a board.'],
);

export const PROVENANCE =
  'The rulebook prints no boards or cards. Arthur’s Legacy was model-transcribed from the pictures in the fan database ryanascherr/tag-team. The first box was also compared with two fan transcriptions, forry4/WebProjects and glozlog/tag_team, which give its special rules. None of it has been checked against a printed copy.';
