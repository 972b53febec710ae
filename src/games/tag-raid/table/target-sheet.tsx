import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, sum } from '../../../../machines/kit/lists';
import {
  CORPORATIONS,
  NONE,
  type Adjustment,
  type BeastView,
  type MinerView,
  type Target,
} from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { listed, signed } from '../../../ui/words';
import { TraitToggle } from '../library/card-fields';
import { Disclosure } from '../library/tool-fields';
import { KINDS, nameOf, unitWords, withShortNames } from '../wording/names';
import { lootWords } from '../wording/tools';
import { Amounts, enter, revise, setting, submitOnSheet, Wounds, type SheetProps, type Table } from './amounts';
import { CardPage } from './card-page';
import { hueOf } from './tiles';

const PAGES = ['Units', 'Wounds', 'Orders', 'Correct', 'Card'] as const;
const ZONES = [
  ['scoring', 'Scoring Zone'],
  ['warehouse', 'Warehouse'],
  ['loot', 'Loot'],
] as const;

function MinerPages({ play, miner, onTools }: Table & { miner: MinerView; onTools: () => void }): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]>('Units');
  const { seat, tag, orders } = miner;
  const correct = (figures: Extract<Adjustment, { kind: 'correct' }>['figures']): void =>
    submitOnSheet(play, setting(play, { kind: 'correct', seat, figures }));
  return (
    <>
      <p class="tile rounded-2xl px-3 py-2">
        <b class="block">
          {CORPORATIONS[tag.corporation].name} · Total {miner.total} · Wounds {miner.wounds} of {tag.wounds}
        </b>
        Scoring Zone: {unitWords(miner.scoring)}
        <br />
        Warehouse: {unitWords(miner.warehouse)}
      </p>
      <Button look="tinted" aria-haspopup="dialog" onClick={onTools}>
        <span class="min-w-0">Tools{miner.tools.length > 0 && `: ${listed(miner.tools.map(({ name }) => name))}`}</span>
      </Button>
      <Toggle
        label="Slowed"
        checked={miner.slowed}
        onChange={(slowed) => play.submit(enter({ kind: 'slowed', seat, slowed }))}
      />
      <div class="[&_div]:gap-1 [&_label]:px-1.5">
        <Choice
          label="What to change"
          hideLabel
          options={PAGES.map((value) => ({ value, label: value }))}
          value={page}
          onChange={setPage}
        />
      </div>
      {/* As tall as the longest page, so that the tabs stay under the finger. */}
      <div class="grid min-h-102 grid-cols-1 content-start gap-2">
        {page === 'Units' && (
          <>
            {KINDS.map(([kind, name]) => (
              <Amounts
                key={kind}
                play={play}
                label={`Deposit ${name}`}
                command={(amount) => enter({ kind: 'deposit', seat, units: { ...NONE, [kind]: amount } })}
              />
            ))}
            {KINDS.map(([kind, name]) => (
              <Amounts
                key={name}
                play={play}
                label={`${name} from a card`}
                amounts={[-1, 1, 2, 3]}
                figure={signed}
                command={(amount) => enter({ kind: 'card', seat, units: { ...NONE, [kind]: amount } })}
              />
            ))}
            {withShortNames(play.view).miners.map(
              ({ seat: pile, name, loot }) =>
                loot && (
                  <Button
                    key={pile}
                    look="tinted"
                    style={hueOf(play.view, pile)}
                    onClick={() => submitOnSheet(play, enter({ kind: 'pick-up', seat, pile }))}
                  >
                    <span class="min-w-0">
                      Pick up {name}’s Loot: {lootWords(at(play.view.miners, pile))}
                    </span>
                  </Button>
                ),
            )}
          </>
        )}
        {page === 'Wounds' && <Wounds play={play} who={seat} />}
        {page === 'Card' && (
          <>
            <CardPage play={play} target={seat} />
            <TraitToggle
              checked={miner.hardToHit}
              onChange={(hardToHit) => play.submit({ type: 'trait', seat, hardToHit })}
            />
          </>
        )}
        {page === 'Orders' && (
          <>
            <Stepper
              label="Orders spent"
              value={orders.spent}
              max={orders.total}
              onChange={(spent) => play.submit({ type: 'orders', seat, ...orders, spent })}
            />
            <Stepper
              label="Orders each Round"
              value={orders.total}
              onChange={(total) => play.submit({ type: 'orders', seat, ...orders, total })}
            />
          </>
        )}
        {page === 'Correct' && (
          <>
            <p class="leading-tight text-muted">
              If an entry was wrong, change it in the match log, and all that followed from it is worked out again.
            </p>
            <Stepper
              label="Wounds left"
              hint="Pays and kills nobody"
              min={1}
              max={tag.wounds}
              value={miner.wounds}
              onChange={(wounds) => correct({ wounds })}
            />
            {ZONES.map(([zone, place]) => {
              const units = miner[zone];
              return (
                units &&
                KINDS.map(([kind, name]) => (
                  <Stepper
                    key={zone + kind}
                    label={`${place} ${name}`}
                    value={units[kind]}
                    onChange={(amount) => correct({ [zone]: { ...units, [kind]: amount } })}
                  />
                ))
              );
            })}
            <Toggle
              label="Loot Token on the table"
              checked={miner.loot !== null}
              onChange={(on) => correct({ loot: on ? NONE : null })}
            />
          </>
        )}
      </div>
    </>
  );
}

function BeastPage({ play, beast }: Table & { beast: BeastView }): JSX.Element {
  const { card, fury } = beast;
  // Once it has been won, a corrected Trophy goes to whoever won it.
  const isWon = beast.wounds === 0 && beast.trophy === 0;
  const won = sum(play.view.miners.map(({ ledger }) => ledger.trophy ?? 0));
  const correct = (figures: Extract<Adjustment, { kind: 'correct-beast' }>['figures']): void =>
    submitOnSheet(play, setting(play, { kind: 'correct-beast', figures }));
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
        value={isWon ? won : beast.trophy}
        onChange={(trophy) => (isWon ? revise(play, { kind: 'trophy', trophy }) : correct({ trophy }))}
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

interface Props extends SheetProps {
  who: Target;
  onTools: (seat: number) => void;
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
