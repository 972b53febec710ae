import { UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { SEATS } from '../../../../machines/the-raid/fighters';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/page';
import { count } from '../../../ui/words';
import { gangName } from '../wording/names';
import { names } from './crews';
import { Frame, type StepProps } from './frame';
import { GangFigure } from './tiles';

export function Tactics(props: StepProps): JSX.Element {
  const { play } = props;
  const { view } = play;
  const { defender, drawn, deck, drawsLeft, fighters } = view;
  return (
    <Frame {...props} lead="Put up to 10 cards aside, then take your hands." next="Deploy crews">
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
        <Button look="tinted" large disabled={drawsLeft === 0} onClick={() => play.submit({ type: 'draw' })}>
          <UserPlus /> Trade a card for a fighter
        </Button>
        {drawn.length > 0 && (
          <p class="text-lg font-bold text-good">Joining: {names(drawn.map((index) => at(fighters, index)))}</p>
        )}
        {drawsLeft > 0 && (
          <details>
            <summary class="cursor-pointer py-3 text-muted">I drew from my own fighter cards</summary>
            <div class="flex flex-wrap gap-1.5">
              {deck.map((index) => (
                <Button key={index} class="flex-auto" onClick={() => play.submit({ type: 'draw', index })}>
                  <span class="min-w-0">Drew {at(fighters, index).name}</span>
                </Button>
              ))}
            </div>
          </details>
        )}
      </Card>
    </Frame>
  );
}
