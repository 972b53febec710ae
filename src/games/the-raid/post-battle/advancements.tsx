import type { ComponentProps, JSX } from 'preact';
import {
  GANGER_XP,
  isAvailable,
  isLeaderless,
  offers,
  rollsToAdvance,
  successors,
} from '../../../../machines/the-raid';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { Sheet } from '../../../ui/sheet';
import { useSheets } from '../../../ui/use-sheets';
import { count, listed } from '../../../ui/words';
import { CardFace } from '../library/card-face';
import { Owned } from '../table/own-phone';
import { advancementName } from '../wording/cards';
import type { SideProps } from './sequence';

type RowProps = ComponentProps<typeof Button> & { name: string; note: string };

function Row({ name, note, ...button }: RowProps): JSX.Element {
  return (
    <Button class="flex-wrap justify-between! gap-y-0! py-1.5 text-left!" {...button}>
      <span class="min-w-0">{name}</span> <span class="min-w-0 text-base font-normal">{note}</span>
    </Button>
  );
}

/** Those who can advance, and the XP of those who can't yet. */
export function Advancements({ play, gang, seat, enter }: SideProps): JSX.Element {
  const { rulings } = play.view;
  const fighters = gang.fighters.filter(isAvailable);
  const sheets = useSheets({
    offers(onClose, id: string) {
      const fighter = fighters.find((each) => each.id === id);
      if (!fighter) return null;
      return (
        <Sheet title={fighter.name} onClose={onClose}>
          <CardFace fighter={fighter} />
          <div class="grid grid-cols-1 gap-1">
            {offers(fighter, rulings)
              .toSorted((a, b) => a.xp - b.xp)
              .map(({ advancement, xp, cost }) => (
                <Row
                  key={advancement}
                  name={advancementName(advancement)}
                  note={`${xp > 0 ? `${xp} XP, ` : ''}cost +${cost}`}
                  disabled={xp > fighter.xp}
                  onClick={() => enter({ type: 'advance', seat, id, advancement }) && onClose()}
                />
              ))}
          </div>
        </Sheet>
      );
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
              look="tinted"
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
export function Successor({ play, gang, seat, enter }: SideProps): JSX.Element | null {
  if (!isLeaderless(gang)) return null;
  const { heirs, others } = successors(gang);
  return (
    <Card title={gang.name}>
      <Owned play={play} seat={seat}>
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
                look={isHeir ? 'tinted' : 'plain'}
                onClick={() => enter({ type: 'succeed', seat, id })}
              />
            );
          })}
        </div>
      </Owned>
    </Card>
  );
}
