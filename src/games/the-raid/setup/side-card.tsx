import { UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { at, range } from '../../../../machines/kit/lists';
import { FIGHTER_LIMIT } from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { Stepper } from '../../../ui/stepper';
import { TextField } from '../../../ui/text-field';
import { count } from '../../../ui/words';
import { SeatField } from '../../player-names';
import { GangSources, GangTile } from './gang-picker';
import { DEFAULT_NAMES, type Sides } from './use-sides';

export const WHICH = ['first', 'second'];
/** Neither is the attacker's or the defender's colour, as the roles are still to be settled. */
const HUES = [165, 320];

interface Props {
  setup: Sides;
  seat: number;
  onOpen: (sheet: 'pick' | 'import') => void;
}

/** A figure for each fighter. The words beside them give the number. */
function Crew({ size }: { size: number }): JSX.Element {
  return (
    <div class="flex flex-wrap justify-center *:size-[28px] tablet:py-[5dvh] tablet:*:size-[44px]">
      {range(1, size).map((each) => (
        <UserRound key={each} fill="currentColor" />
      ))}
    </div>
  );
}

/** One gang in setup: its saved roster or its name and size, and its player. */
export function SideCard({ setup, seat, onOpen }: Props): JSX.Element {
  const { name, size, saved, roster, player, isElsewhere } = at(setup.sides, seat);
  const which = at(WHICH, seat);
  if (isElsewhere) {
    const living = roster?.fighters.filter(({ dead }) => !dead).length ?? 0;
    return (
      <section class="plate self-stretch" style={hue(at(HUES, seat))}>
        <h2 class="eyebrow">{player}’s gang</h2>
        <p class="text-2xl leading-tight font-bold wrap-anywhere">{roster?.name ?? 'Not brought yet'}</p>
        <p>
          {roster ? `${count(living, 'fighter')}, from their own phone` : `${player} chooses it on their own phone.`}
        </p>
        {roster && <Crew size={living} />}
      </section>
    );
  }
  return (
    <section class="plate self-stretch" style={hue(at(HUES, seat))}>
      <h2 class="eyebrow">{which} gang</h2>
      {!roster && setup.entrants && (
        <>
          <p class="text-2xl leading-tight font-bold wrap-anywhere">{player}</p>
          {setup.gangs.length > 0 && <Button onClick={() => onOpen('pick')}>Choose a saved gang</Button>}
        </>
      )}
      {!roster && <GangSources which={which} onImport={() => onOpen('import')} />}
      {saved && (
        <>
          <GangTile class="bg-raised" gang={saved} campaigns={setup.campaigns} onClick={() => onOpen('pick')} />
          <p class="text-sm">Tap the gang to change it.</p>
        </>
      )}
      {!setup.campaign && (
        <>
          <div class="plate-name">
            <TextField
              label={`Name of the ${which} gang`}
              hideLabel
              placeholder={at(DEFAULT_NAMES, seat)}
              value={name}
              onInput={(text) => setup.change(seat, { name: text })}
            />
          </div>
          <Stepper
            label="Fighters"
            owner={roster?.name}
            value={size}
            min={1}
            max={FIGHTER_LIMIT}
            onChange={(number) => setup.change(seat, { size: number })}
          />
        </>
      )}
      {roster && <Crew size={saved ? saved.fighters.filter(({ dead }) => !dead).length : size} />}
      {roster && (
        <SeatField
          seat={seat}
          who={`the player of the ${which} gang`}
          label={`Player of the ${which} gang`}
          placeholder="Player’s name (optional)"
          known={setup.knownNames}
          value={player}
          onInput={(text) => setup.typePlayer(seat, text)}
          onPick={(picked) => setup.pickPlayer(seat, picked)}
        />
      )}
    </section>
  );
}
