import type { JSX } from 'preact';
import { SEATS, type TheRaid } from '../../../../../machines/the-raid';
import { PhaseBar } from '../../../../table/phase-bar';
import { WithLog } from '../../../../table/with-log';
import type { Play } from '../../../game';
import { useTableSheets } from '../use-table-sheets';
import { rosterMenu } from './before';
import { PickedCrew } from './crews';
import { Frame } from './frame';

const HELP = {
  text: 'Pick each crew as your scenario says. Nobody Captured or in Recovery can come, and sitting this battle out ends a Recovery. A fighter who arrives later is brought in under Corrections.',
  section: 'A free battle: these rules are borrowed from standard Necromunda',
};

/** The one step before a free battle. */
export function FreeCrews({ play }: { play: Play<TheRaid> }): JSX.Element {
  const sheets = useTableSheets(play);
  return (
    <>
      <WithLog play={play}>
        <Frame
          steps={1}
          place={0}
          title="The crews"
          note={play.view.scenario ?? false}
          lead="Switch off anyone who stays at home."
          footer={null}
        >
          {SEATS.map((seat) => (
            <PickedCrew key={seat} play={play} seat={seat} />
          ))}
        </Frame>
      </WithLog>
      <PhaseBar
        help={HELP}
        menu={rosterMenu(sheets)}
        next={{ label: 'Start round 1', run: () => play.submit({ type: 'next' }) }}
      />
      {sheets.element}
    </>
  );
}
