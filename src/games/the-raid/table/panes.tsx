import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { is, isOnTable, isTest, type FighterView, type View } from '../../../../machines/the-raid';
import { Pane } from '../../../table/pane';
import { Button } from '../../../ui/button';
import { gangName, STATUS } from '../wording/names';
import type { BattleProps } from './battle-pad';
import { WholeCard } from './card-sheet';
import { sideHue } from './look';

const TALLIES: Record<string, (fighter: FighterView) => boolean> = {
  'On the battlefield': isOnTable,
  Ready: (fighter) => isOnTable(fighter) && fighter.ready,
  Broken: (fighter) => isOnTable(fighter) && fighter.broken,
  [STATUS['seriously-injured']]: (fighter) => is(fighter, 'seriously-injured'),
  [STATUS['out-of-action']]: (fighter) => is(fighter, 'out-of-action'),
  'Left the battle': (fighter) => is(fighter, 'withdrawn', 'ran-off'),
};

/** How many of each gang's fighters are in each state. */
function Crews({ view }: { view: View }): JSX.Element {
  const seats = [view.attacker, view.defender];
  return (
    <table class="w-full table-fixed text-center text-lg leading-tight">
      <thead>
        <tr>
          <td class="w-[46%]" />
          {seats.map((seat) => (
            <th key={seat} class="px-1 pb-1 text-base leading-none text-tint" style={sideHue(view, seat)}>
              {gangName(view, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(TALLIES).map(([name, counts]) => (
          <tr key={name} class="border-t border-line">
            <th scope="row" class="py-1.5 text-left text-base font-normal text-muted">
              {name}
            </th>
            {seats.map((seat) => (
              <td key={seat} class="font-bold">
                {view.fighters.filter((fighter) => fighter.seat === seat && counts(fighter)).length}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The card of the fighter who is selected or is next to test, else how the crews stand, and then the log. */
export function Panes({ play, selection: { selected }, sheets }: BattleProps): JSX.Element {
  const { view } = play;
  const testing = isTest(view.step) ? view.due[view.step][0] : undefined;
  const index = selected?.kind === 'fighter' ? selected.index : testing;
  return (
    <>
      {index === undefined ? (
        <Pane title="The crews" class="[grid-area:card]">
          <Crews view={view} />
        </Pane>
      ) : (
        <Pane
          title={`${at(view.fighters, index).name}’s card`}
          action={
            <Button
              look="quiet"
              class="text-tint!"
              aria-haspopup="dialog"
              onClick={() => sheets.open('fighter', index)}
            >
              Edit or correct
            </Button>
          }
          class="[grid-area:card]"
        >
          <WholeCard key={index} play={play} index={index} />
        </Pane>
      )}
      {play.logPane()}
    </>
  );
}
