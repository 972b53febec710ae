import { ChevronLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { GAME_ID, savedParties, type RollView } from '../../../../../machines/tag-raid';
import { LinkButton } from '../../../../ui/button';
import { useLoaded } from '../../../../ui/loading';
import { currentRulings } from '../../library/records';
import { useLibrary } from '../../library/use-library';
import { Duel } from './duel';
import { SAVED } from './parties';
import { useRoll } from './use-roll';

/** The dice without a match, on the cards that the players have saved. */
export function DicePage(): JSX.Element | null {
  const library = useLibrary();
  const rulings = useLoaded(currentRulings, []);
  const roll = useRoll(GAME_ID, 'roll', 'home');
  if (!library || !rulings) return null;

  function rollAgain({ foes }: RollView): void {
    const opposed = foes.map(({ party }) => ({ type: 'oppose', party: party.id, opposed: true }) as const);
    roll.finish(...opposed);
  }

  return (
    <Duel
      roll={roll}
      library={library}
      scene={{ parties: savedParties(library, library.newBeastId), active: null, tools: library.tools, rulings }}
      editor={{
        canEdit: () => true,
        where: SAVED,
        setFigures: ({ card }, figures) => library.setFigures(card, figures),
        setWeapon: ({ card }, weapon) => library.noteWeapon(card, weapon),
        addAttack: library.addAttack,
        setTool: library.editTool,
        setTrait: ({ id }, hardToHit) => roll.send({ type: 'declare', party: id, change: { hardToHit } }),
      }}
      rolling={{ label: 'Roll for me' }}
      finish={(view) => ({ label: 'Next roll', run: () => rollAgain(view) })}
      frame={(toolbar, body) => (
        <main class="enlarged mx-auto flex max-h-184 min-h-0 w-full max-w-208 flex-1 flex-col overflow-y-auto tall:[--zoom:1.7]!">
          <h1 class="sr-only">Dice and odds</h1>
          <div class="snug flex items-center py-1 pr-2">
            <LinkButton href="#/" label="Back" look="quiet" class="px-0!">
              <ChevronLeft size={28} />
            </LinkButton>
            {toolbar}
          </div>
          {body}
        </main>
      )}
    />
  );
}
