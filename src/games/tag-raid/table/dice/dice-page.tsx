import type { JSX } from 'preact';
import { GAME_ID, withFigures } from '../../../../../machines/tag-raid/cards';
import { savedParties } from '../../../../../machines/tag-raid/dice/parties';
import type { RollView } from '../../../../../machines/tag-raid/dice/view';
import { useLoaded } from '../../../../ui/loading';
import { Page } from '../../../../ui/page';
import { currentRulings } from '../../library/records';
import { useLibrary } from '../../library/use-library';
import { Resolver } from './resolver';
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
    <Resolver
      roll={roll}
      scene={{ parties: savedParties(library), active: null, weapons: library.weapons, rulings }}
      editor={{
        setFigures: ({ card }, figures) => library.editCard(card, (saved) => withFigures(saved, figures)),
        setWeapon: ({ card }, weapon) => library.editCard(card, (saved) => ({ ...saved, weapon })),
        setTrait: ({ id }, hardToHit) => roll.send({ type: 'declare', party: id, change: { hardToHit } }),
      }}
      finish={(view) => ({ label: 'Next roll', run: () => rollAgain(view) })}
      frame={({ title, body, footer }) => (
        <Page title={title} footer={footer}>
          {body}
        </Page>
      )}
    />
  );
}
