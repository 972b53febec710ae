import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import type { Adjustment, BeastView, Target } from '../../../../machines/tag-raid';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { Disclosure } from '../library/card-fields';
import { nameOf } from '../wording/names';
import { enter, submitOnSheet, Wounds, type Table } from './amounts';
import { CardPage } from './card-page';
import { hueOf } from './tiles';
import { MinerPages } from './miner-pages';

function BeastPage({ play, beast }: Table & { beast: BeastView }): JSX.Element {
  const { card, fury } = beast;
  const correct = (figures: Extract<Adjustment, { kind: 'correct-beast' }>['figures']): void =>
    submitOnSheet(play, enter({ kind: 'correct-beast', figures }));
  return (
    <>
      <Toggle
        label="Deployed"
        checked={beast.deployed}
        onChange={(deployed) => play.submit({ type: 'deploy-beast', deployed })}
      />
      <Stepper
        label="Wounds left"
        hint="A correction pays nobody"
        max={card.wounds}
        value={beast.wounds}
        onChange={(wounds) => correct({ wounds })}
      />
      <Stepper
        label="Hunting Trophy"
        hint="T-Bezoar for its killer"
        value={beast.trophy}
        onChange={(trophy) => correct({ trophy })}
      />
      <Wounds play={play} who="beast" />
      {card.fury.map((place) => (
        <Toggle
          key={place}
          label={`Fury token at ${place} is active`}
          checked={fury.includes(place)}
          onChange={(on) => correct({ fury: on ? [...fury, place] : fury.filter((each) => each !== place) })}
        />
      ))}
      <Disclosure title="Correct its card">
        <CardPage play={play} target="beast" />
      </Disclosure>
    </>
  );
}

interface Props extends Table {
  who: Target;
  onTools: (seat: number) => void;
  onClose: () => void;
}

/** Everything about one player, or the MegaBeast, that has no key on the table. */
export function TargetSheet({ play, who, onTools, onClose }: Props): JSX.Element {
  const { view } = play;
  return (
    <Sheet title={nameOf(view, who)} onClose={onClose}>
      <div class="contents" style={hueOf(view, who)}>
        {who === 'beast' ? (
          view.beast && <BeastPage play={play} beast={view.beast} />
        ) : (
          <MinerPages play={play} miner={at(view.miners, who)} onTools={() => onTools(who)} />
        )}
      </div>
    </Sheet>
  );
}
