// Whole Fights as two players with real decks would play them.
import { rules } from '../../../machines/tag-team';
import type { Play } from '../../../machines/tag-team/cards/card';
import { cardsOf } from '../../../machines/tag-team/cards/catalogue';
import type { Command } from '../../../machines/tag-team/events';
import type { State } from '../../../machines/tag-team/machine';
import { SEATS, teamOf } from '../../../machines/tag-team/teams';
import { advance, play, start } from '../../machines/tag-team/support';
import { oneOf, picker, type Pick } from '../../support/play';

export type Copy = Play & { starred: boolean };

export function decksOf(ids: readonly string[], seat: number, pick: Pick) {
  const copies = teamOf(seat).flatMap((place) =>
    cardsOf(ids[place]!, []).flatMap((card) =>
      Array.from({ length: card.copies }, (_, copy) => ({ place, card, starred: card.starting && copy === 0 })),
    ),
  );
  const shuffled = (cards: Copy[]) => [...cards].flatMap(() => cards.splice(pick(cards.length), 1));
  return {
    fight: shuffled(copies.filter(({ starred }) => starred)),
    build: shuffled(copies.filter(({ starred }) => !starred)),
  };
}

/** The `advance` command with every question about these cards answered. */
function answered(state: State, cards: readonly Copy[], pick: Pick) {
  const command: Extract<Command, { type: 'advance' }> = { type: 'advance' };
  for (let decided = rules.decide(state, command); !decided.ok; decided = rules.decide(state, command)) {
    const { error } = decided;
    if (error.code === 'scheme-needed') command.schemes = [...error.known, oneOf(error.options, pick)];
    else if (error.code === 'star-needed') command.starred = cards.map(({ starred }) => starred);
    else if (error.code === 'target-needed') command.targets = cards.map(({ place }) => place).toReversed();
    else throw new Error(`The Turn was refused: ${JSON.stringify(error)}`);
  }
  return command;
}

/** Every command of a Fight after its start, each with the state that it led to. Both cards of each Turn are picked. */
export function dealtFight(ids: readonly string[], seed: number) {
  const pick = picker(seed);
  const decks = SEATS.map((seat) => decksOf(ids, seat, pick));
  const steps: { command: Command; state: State }[] = [];
  let state = play([{ ...start(ids), entry: 'cards' }]);
  const take = (command: Command) => steps.push({ command, state: (state = play([command], state)) });

  while (state.matches('round')) {
    const { fighters, clock, step, treesDue } = rules.view(state);
    const owing = fighters.find(({ facesOnOffer }) => facesOnOffer.length > 0);
    const tossing = fighters.find(({ tokens }) => tokens.some(({ unseen }) => unseen));
    if (treesDue.length > 0) take({ type: 'trees', place: treesDue[0]!, spaces: [] });
    else if (owing) take({ type: 'track', place: owing.place, face: oneOf(owing.facesOnOffer, pick) });
    else if (tossing)
      take({ type: 'correct', correction: { field: 'side', target: tossing.place, token: 0, turned: pick(2) === 0 } });
    else if (step === 'build') {
      for (const deck of decks) {
        const drawn = deck.build.splice(0, 3);
        const { starred: _, ...added } = drawn[0]!;
        deck.fight.splice(pick(deck.fight.length + 1), 0, drawn[0]!);
        deck.build.push(...drawn.slice(1));
        if (added.card.actions.some(({ instant }) => instant)) take({ type: 'instant', play: added });
      }
      take(advance);
    } else {
      const cards = decks.map(({ fight }) => fight.shift()!);
      for (const [seat, { place, card }] of cards.entries()) take({ type: 'pick', seat, play: { place, card } });
      take(answered(state, cards, pick));
      if (!state.context.lastTurn?.cards?.removed) decks.forEach(({ fight }, seat) => fight.push(cards[seat]!));
      // The app's count of Turns must be the real decks'.
      const length = state.context.clock.nextTurns - 1;
      if (clock.turn === clock.turns && decks.some(({ fight }) => fight.length !== length))
        throw new Error(`The decks aren't ${length} cards`);
    }
  }
  return steps;
}
