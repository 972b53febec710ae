import type { JSX } from 'preact';
import { SEATS, type TheRaid } from '../../../../machines/the-raid';
import { Card } from '../../../ui/page';
import type { Play } from '../../game';
import { AwardKeys, AwardList } from '../table/awards';
import { sideHue } from '../table/look';
import { gangName } from '../wording/names';

/** A free battle's Victory Points, gang by gang. More can be added until they are counted. */
export function Awards({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const isOpen = view.step === 'reveal';
  return (
    <>
      {SEATS.filter((seat) => view.scenario && (isOpen || view.points[seat])).map((seat) => (
        <div key={seat} style={sideHue(view, seat)} data-figures={`${gangName(view, seat)}: ${view.points[seat]} VP`}>
          <Card title={`${gangName(view, seat)}: ${view.points[seat]} VP`}>
            <AwardList play={play} seat={seat} />
            {isOpen && <AwardKeys play={play} seat={seat} />}
          </Card>
        </div>
      ))}
    </>
  );
}
