import type { JSX } from 'preact';
import { is, isOnTable, type FighterView, type View } from '../../../../../machines/the-raid';
import { Card } from '../../../../ui/page';
import { Toggle } from '../../../../ui/toggle';
import { count, listed } from '../../../../ui/words';
import { sideHue } from '../look';
import { Owned } from '../own-phone';
import type { SeatProps } from '../props';
import type { StepProps } from './frame';
import { DieCard, GangFigure } from './tiles';

export function starters({ fighters }: View, seat: number): FighterView[] {
  return fighters.filter((each) => each.seat === seat && isOnTable(each));
}

export function names(fighters: readonly FighterView[]): string {
  return listed(fighters.map(({ name }) => name));
}

function eligible({ fighters }: View, seat: number): FighterView[] {
  return fighters.filter((each) => each.seat === seat && each.eligible);
}

function Barred({ view, seat }: { view: View; seat: number }): JSX.Element | null {
  const barred = view.fighters.filter((each) => each.seat === seat && !each.eligible && !each.dead);
  const reasons = barred.map(
    ({ name, captured, toughness }) =>
      `${name} (${captured ? 'Captured' : toughness === 0 ? 'Toughness 0' : 'in Recovery'})`,
  );
  return barred.length > 0 ? <p class="px-2 text-muted">Can’t fight: {listed(reasons)}.</p> : null;
}

/** A crew that its player picks. */
export function PickedCrew({ play, seat }: SeatProps): JSX.Element {
  const { view } = play;
  const fighters = eligible(view, seat);
  const rating = view.ratings[seat];
  return (
    <div class="grid grid-cols-1 gap-2" style={sideHue(view, seat)}>
      <GangFigure view={view} seat={seat} figure={starters(view, seat).length}>
        of {count(fighters.length, 'fighter')}
        {rating ? ` · Crew Rating ${rating}` : ''}
      </GangFigure>
      <Owned play={play} seat={seat}>
        <Card>
          {fighters.map((fighter) => (
            <Toggle
              key={fighter.index}
              label={fighter.name}
              hint={[fighter.type, fighter.cost !== null && count(fighter.cost, 'credit')].filter(Boolean).join(' · ')}
              checked={isOnTable(fighter)}
              onChange={(picked) => play.submit({ type: 'pick', index: fighter.index, picked })}
            />
          ))}
        </Card>
      </Owned>
      <Barred view={view} seat={seat} />
    </div>
  );
}

function outcome(fighter: FighterView): string {
  const { least, most } = fighter.joinsOn;
  if (fighter.crewRoll === null) return `Starts on ${most === 6 ? `${least}+` : `${least}–${most}`}`;
  if (isOnTable(fighter)) return fighter.fleshWounds > 0 ? 'Starts with a Flesh Wound' : 'Starts';
  if (fighter.toughnessLeft === 0) return 'Out of Action: Toughness 0';
  return is(fighter, 'deck') ? 'Reinforcements' : 'Sits out';
}

export function Defenders({ play }: StepProps): JSX.Element {
  const { view } = play;
  const seat = view.defender;
  const fighters = eligible(view, seat);
  return (
    <div class="grid grid-cols-1 gap-2" style={sideHue(view, seat)}>
      <GangFigure view={view} seat={seat} figure={starters(view, seat).length}>
        starting · {view.deck.length} in the Reinforcements deck
      </GangFigure>
      <Owned play={play} seat={seat}>
        {fighters.map((fighter) => {
          const { index, name, crewRoll, recovery, hangerOn } = fighter;
          return (
            <DieCard
              key={index}
              label={`${name} rolls`}
              sides={6}
              value={crewRoll}
              onRoll={(roll) => play.submit({ type: 'muster', rolls: [{ index, roll }] })}
            >
              <p class="flex flex-wrap items-baseline justify-between gap-x-2">
                <span class="min-w-0">
                  <b>{name}</b>{' '}
                  <span class="text-sm text-muted">{hangerOn ? 'Hanger-on' : recovery && 'in Recovery'}</span>
                </span>
                <span class={`text-right text-base ${isOnTable(fighter) ? 'font-bold text-good' : 'text-muted'}`}>
                  {outcome(fighter)}
                </span>
              </p>
              {hangerOn && play.preview({ type: 'pick', index, picked: true }).ok && (
                <Toggle
                  label={`Keep ${name} in the deck`}
                  checked={is(fighter, 'deck')}
                  onChange={(picked) => play.submit({ type: 'pick', index, picked })}
                />
              )}
            </DieCard>
          );
        })}
      </Owned>
      <Barred view={view} seat={seat} />
    </div>
  );
}
