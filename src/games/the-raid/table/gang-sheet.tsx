import { Eye, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../../../machines/kit/lists';
import { Curtain } from '../../../table/curtain';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { count } from '../../../ui/words';
import { gangName } from '../wording/names';
import { AwardKeys, AwardList } from './awards';
import { Hand } from './hand';
import { sideHue } from './look';
import { mayEnterFor, OwnerNote } from './own-phone';
import type { SeatProps } from './props';

function Tactics({ play, seat }: SeatProps): JSX.Element {
  const { handSizes, handsNamed, players } = play.view;
  const [looking, setLooking] = useState(play.seat === seat);
  const size = at(handSizes, seat);
  const surplus = Math.min(size, at(play.view.surplus, seat));
  const heading = (
    <h3 class="eyebrow text-tint" data-figures={count(size, 'Tactics card')}>
      {count(size, 'Tactics card')} in hand
    </h3>
  );
  if (!mayEnterFor(play, seat))
    return (
      <>
        {heading}
        <OwnerNote play={play} seat={seat} />
      </>
    );
  return (
    <>
      {heading}
      {surplus > 0 && (
        <p class="text-lg leading-tight text-warn">
          A correction changed the Underdog’s bonus, so put back {count(surplus, 'card')}.
        </p>
      )}
      {looking && (
        <Curtain name={at(players, seat).name} secret="their Tactics cards" own={play.seat === seat}>
          {() => <Hand play={play} seat={seat} />}
        </Curtain>
      )}
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button large onClick={() => play.submit({ type: 'draw-card', seat })}>
          <Plus size={20} /> Draw a card
        </Button>
        {!looking && (
          <Button
            large
            disabled={size === 0}
            onClick={() => (handsNamed[seat] ? setLooking(true) : play.submit({ type: 'play-card', seat, card: 0 }))}
          >
            Play a card
          </Button>
        )}
        {!looking && size > 0 && (
          <Button look={surplus > 0 ? 'primary' : 'plain'} onClick={() => setLooking(true)}>
            <Eye size={18} /> {surplus > 0 ? 'Choose what to put back' : 'Name or look at the cards'}
          </Button>
        )}
      </div>
    </>
  );
}

/** What belongs to a whole gang: its Tactics cards, and in a free battle its Victory Points. */
export function GangSheet({ play, seat, onClose }: SeatProps & { onClose: () => void }): JSX.Element {
  const { view } = play;
  return (
    <Sheet title={gangName(view, seat)} onClose={onClose}>
      <div class="grid grid-cols-1 gap-2" style={sideHue(view, seat)}>
        {view.scenario && (
          <>
            <h3 class="eyebrow text-tint">Victory Points</h3>
            <AwardList play={play} seat={seat} />
            <AwardKeys play={play} seat={seat} onDone={onClose} />
          </>
        )}
        <Tactics play={play} seat={seat} />
      </div>
    </Sheet>
  );
}
