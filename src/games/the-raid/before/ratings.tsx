import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Bonus } from '../../../../machines/the-raid/crews';
import { isOnTable, SEATS } from '../../../../machines/the-raid/fighters';
import { Choice } from '../../../ui/choice';
import { Card } from '../../../ui/page';
import { Stepper } from '../../../ui/stepper';
import { count } from '../../../ui/words';
import { gangName } from '../wording/names';
import { names, starters } from './crews';
import { Frame, type StepProps } from './frame';
import { GangFigure } from './tiles';

const BONUSES = [
  { value: 'tactics-cards', label: 'Extra Tactics cards' },
  { value: 'variety-pack', label: 'Variety Pack' },
] as const;

/** Crew Ratings, the Underdog, and who recovers. */
export function Ratings(props: StepProps): JSX.Element {
  const { view } = props.play;
  const due = view.dueUnderdog;
  const [underdog, setUnderdog] = useState(due === 'unknown' ? null : due);
  const [bonus, setBonus] = useState<Bonus>('tactics-cards');
  const recovering = view.fighters.filter(({ recovery, dead }) => recovery && !dead);
  const rested = recovering.filter((each) => !isOnTable(each));
  const roused = recovering.filter(isOnTable);
  const lead =
    due === 'unknown'
      ? 'Compare your Starting Crews, and say if there is an Underdog.'
      : due
        ? `${gangName(view, due.seat)} is the Underdog, and may take a bonus.`
        : 'There is no Underdog.';
  return (
    <Frame {...props} lead={lead} next="Go to Tactics" command={{ type: 'underdog', underdog, bonus }}>
      <div class="flex flex-wrap gap-2">
        {SEATS.map((seat) => (
          <GangFigure key={seat} view={view} seat={seat} figure={view.ratings[seat] ?? null}>
            {view.ratings[seat] === null
              ? 'Not every cost is known'
              : `credits for ${count(starters(view, seat).length, 'fighter')}`}
          </GangFigure>
        ))}
      </div>
      <Card>
        <Choice
          label="The Underdog"
          options={[{ value: -1, label: 'Nobody' }, ...SEATS.map((value) => ({ value, label: gangName(view, value) }))]}
          value={underdog?.seat ?? -1}
          onChange={(seat) => setUnderdog(seat < 0 ? null : { seat, cards: underdog?.cards ?? 1 })}
        />
        {underdog && <Choice label="Its bonus" options={BONUSES} value={bonus} onChange={setBonus} />}
        {underdog &&
          (bonus === 'tactics-cards' ? (
            <Stepper
              label="Extra cards"
              value={underdog.cards}
              onChange={(cards) => setUnderdog({ ...underdog, cards })}
            />
          ) : (
            <p class="text-muted">The phone only notes this. Play it by your campaign’s rules.</p>
          ))}
      </Card>
      {recovering.length > 0 && (
        <Card title="Out of Recovery">
          {rested.length > 0 && <p>Resting now, and fit for the next battle: {names(rested)}.</p>}
          {roused.length > 0 && <p>Fighting now, with a Flesh Wound: {names(roused)}.</p>}
        </Card>
      )}
    </Frame>
  );
}
