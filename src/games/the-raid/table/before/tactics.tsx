import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../../machines/kit/lists';
import { drawCommand, SEATS } from '../../../../../machines/the-raid';
import { Button } from '../../../../ui/button';
import { roll } from '../../../../ui/chance';
import { Card } from '../../../../ui/page';
import { count } from '../../../../ui/words';
import { gangName } from '../../wording/names';
import { Owned } from '../own-phone';
import { names } from './crews';
import type { StepProps } from './frame';
import { GangFigure } from './tiles';

export function Tactics({ play, sheets }: StepProps): JSX.Element {
  const { view } = play;
  const { defender, drawn, deck, drawsLeft, fighters } = view;
  return (
    <>
      <div class="flex flex-wrap gap-2">
        {SEATS.map((seat) => (
          <GangFigure
            key={seat}
            view={view}
            seat={seat}
            figure={at(view.tacticsCards, seat) - (seat === defender ? drawn.length : 0)}
          >
            {seat === defender ? 'to draw blind' : 'to choose'}
          </GangFigure>
        ))}
      </div>
      <Card title="Cards or fighters">
        <p class="text-lg leading-tight">
          {gangName(view, defender)} may trade each card for a fighter. The Reinforcements deck has{' '}
          {count(deck.length, 'fighter')}.
        </p>
        <Owned play={play} seat={defender}>
          <Button look="tinted" large disabled={drawsLeft === 0} onClick={() => play.submit(drawCommand(view, roll))}>
            <UserPlus /> Trade a card for a fighter
          </Button>
          {drawn.length > 0 && (
            <p class="text-lg font-bold text-good">Joining: {names(drawn.map((index) => at(fighters, index)))}</p>
          )}
          {drawsLeft > 0 && (
            <Button aria-haspopup="dialog" onClick={() => sheets.open('drawnCard')}>
              We drew our own card
            </Button>
          )}
        </Owned>
      </Card>
    </>
  );
}
