import type { JSX } from 'preact';
import {
  GANGER_XP,
  isAvailable,
  isLeaderless,
  offers,
  rollsToAdvance,
  successors,
  type Fighter,
} from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { count, listed } from '../../../ui/words';
import { CardFace } from '../library/card-face';
import { advancementName } from '../wording/cards';
import type { SideProps } from './sequence';

interface RowProps {
  name: string;
  note: string;
  primary?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

function Row({ name, note, primary, ...button }: RowProps): JSX.Element {
  return (
    <Button
      look={primary ? 'tinted' : 'plain'}
      class="flex-wrap justify-between! gap-y-0! py-1.5 text-left!"
      {...button}
    >
      <span class="min-w-0">{name}</span> <span class="min-w-0 text-base font-normal">{note}</span>
    </Button>
  );
}

function Offers({
  play,
  seat,
  enter,
  fighter,
  onClose,
}: SideProps & { fighter: Fighter; onClose: () => void }): JSX.Element {
  return (
    <Sheet title={fighter.name} onClose={onClose}>
      <CardFace fighter={fighter} />
      <div class="grid grid-cols-1 gap-1">
        {offers(fighter, play.view.rulings)
          .toSorted((a, b) => a.xp - b.xp)
          .map(({ advancement, xp, cost }) => (
            <Row
              key={advancement}
              name={advancementName(advancement)}
              note={`${xp > 0 ? `${xp} XP, ` : ''}cost +${cost}`}
              disabled={xp > fighter.xp}
              onClick={() => enter({ type: 'advance', seat, id: fighter.id, advancement }) && onClose()}
            />
          ))}
      </div>
    </Sheet>
  );
}

/** Those who can advance, and the XP of those who can't yet. */
export function Advancements(props: SideProps): JSX.Element {
  const { play, gang, seat, enter } = props;
  const { rulings } = play.view;
  const fighters = gang.fighters.filter(isAvailable);
  const sheets = useSheets({
    offers(onClose, id: string) {
      const fighter = fighters.find((each) => each.id === id);
      return fighter && <Offers {...props} fighter={fighter} onClose={onClose} />;
    },
  });
  const able = fighters.filter((each) =>
    rollsToAdvance(each, rulings) ? each.xp >= GANGER_XP : offers(each, rulings).some(({ xp }) => xp <= each.xp),
  );
  const waiting = fighters.filter((each) => !able.includes(each));
  return (
    <Card>
      <div class="grid grid-cols-1 gap-1 empty:hidden">
        {able.map((fighter) => {
          const { id, name, xp } = fighter;
          return rollsToAdvance(fighter, rulings) ? (
            <Row
              key={id}
              name={name}
              note={`${xp} XP, must roll`}
              primary
              onClick={() => enter({ type: 'ask', kind: 'ganger', seat, id })}
            />
          ) : (
            <Row key={id} name={name} note={`${xp} XP`} onClick={() => sheets.open('offers', id)} />
          );
        })}
      </div>
      {waiting.length > 0 && (
        <p class="text-muted">Too little XP: {listed(waiting.map(({ name, xp }) => `${name} (${xp})`))}.</p>
      )}
      {sheets.element}
    </Card>
  );
}

/** Who could take a dead Leader's place, those with the best claim first. */
export function Successor({ gang, seat, enter }: SideProps): JSX.Element | null {
  if (!isLeaderless(gang)) return null;
  const { heirs, others } = successors(gang);
  return (
    <Card title={gang.name}>
      <div class="grid grid-cols-1 gap-1">
        {[...heirs, ...others].map((fighter) => {
          const { id, name, champion, leadership, advancements } = fighter;
          const isHeir = heirs.includes(fighter);
          const claim = [
            isHeir && 'Next in line',
            champion && 'Champion',
            leadership && `Ld ${leadership}+`,
            count(advancements.length, 'Advancement'),
          ];
          return (
            <Row
              key={id}
              name={name}
              note={claim.filter(Boolean).join(' · ')}
              primary={isHeir}
              onClick={() => enter({ type: 'succeed', seat, id })}
            />
          );
        })}
      </div>
    </Card>
  );
}
