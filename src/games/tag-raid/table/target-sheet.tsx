import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { at, range } from '../../../../machines/kit/lists';
import type { TagRaid } from '../../../../machines/tag-raid';
import type { Entry } from '../../../../machines/tag-raid/entries';
import type { Command } from '../../../../machines/tag-raid/events';
import type { Hit, Target } from '../../../../machines/tag-raid/order';
import { CORPORATIONS } from '../../../../machines/tag-raid/profiles';
import { NONE } from '../../../../machines/tag-raid/units';
import type { BeastView, MinerView } from '../../../../machines/tag-raid/view';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import { Stepper } from '../../../ui/stepper';
import { Toggle } from '../../../ui/toggle';
import { signed } from '../../../ui/words';
import type { Play } from '../../game';
import { KINDS, nameOf, unitWords } from '../wording/names';
import { hueOf } from './look';

const PAGES = ['Units', 'Wounds', 'Orders', 'Correct'] as const;
const ZONES = [
  ['scoring', 'Scoring Zone'],
  ['warehouse', 'Warehouse'],
  ['loot', 'Loot'],
] as const;

type Table = { play: Play<TagRaid> };

function enter(entry: Entry): Command {
  return { type: 'enter', entry };
}

interface AmountsProps extends Table {
  label: string;
  amounts?: readonly number[];
  figure?: (amount: number) => string;
  command: (amount: number) => Command;
}

/** One tap an entry. An amount that the rules would refuse is greyed out. */
function Amounts({ play, label, amounts = range(1, 4), figure = String, command }: AmountsProps): JSX.Element {
  return (
    <div class="flex flex-wrap items-center justify-end gap-1">
      <span class="min-w-20 flex-1 text-lg leading-tight">{label}</span>
      {amounts.map((amount) => (
        <Button
          key={amount}
          look="tinted"
          aria-label={`${label}: ${figure(amount)}`}
          disabled={!play.preview(command(amount)).ok}
          onClick={() => play.submit(command(amount))}
        >
          {figure(amount)}
        </Button>
      ))}
    </div>
  );
}

function Wounds({ play, who }: Table & { who: Target }): JSX.Element {
  const hit =
    (from: Hit['from']) =>
    (wounds: number): Command => ({ type: 'order', hits: [{ from, to: who, wounds }] });
  return (
    <>
      <Amounts play={play} label="Heal" command={(wounds) => enter({ kind: 'heal', target: who, wounds })} />
      <Amounts play={play} label="Event damage" command={hit('event')} />
      {who !== 'beast' && play.view.beast && <Amounts play={play} label="MegaBeast damage" command={hit('beast')} />}
      {play.view.miners.map(
        ({ seat, name }) =>
          seat !== who && <Amounts key={seat} play={play} label={`Hit by ${name}`} command={hit(seat)} />,
      )}
    </>
  );
}

function MinerPages({ play, miner }: Table & { miner: MinerView }): JSX.Element {
  const [page, setPage] = useState<(typeof PAGES)[number]>('Units');
  const { seat, tag, orders } = miner;
  const correct = (figures: Extract<Entry, { kind: 'correct' }>['figures']): unknown =>
    play.submit(enter({ kind: 'correct', seat, figures }));
  return (
    <>
      <p class="tile rounded-2xl px-3 py-2">
        <b class="block text-lg">
          {CORPORATIONS[tag.corporation].name} · Total {miner.total} · Wounds {miner.wounds} of {tag.wounds}
        </b>
        Scoring Zone: {unitWords(miner.scoring)}
        <br />
        Warehouse: {unitWords(miner.warehouse)}
      </p>
      <Toggle
        label="Slowed"
        checked={miner.slowed}
        onChange={(slowed) => play.submit(enter({ kind: 'slowed', seat, slowed }))}
      />
      <Choice
        label="What to change"
        hideLabel
        options={PAGES.map((value) => ({ value, label: value }))}
        value={page}
        onChange={setPage}
      />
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
            {play.view.miners.map(
              ({ seat: pile, name, loot }) =>
                loot && (
                  <Button
                    key={pile}
                    look="tinted"
                    style={hueOf(play.view, pile)}
                    onClick={() => play.submit(enter({ kind: 'pick-up', seat, pile }))}
                  >
                    <span class="min-w-0">
                      Pick up {name}’s Loot: {unitWords(loot)}
                    </span>
                  </Button>
                ),
            )}
          </>
        )}
        {page === 'Wounds' && <Wounds play={play} who={seat} />}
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
  const correct = (figures: Extract<Entry, { kind: 'correct-beast' }>['figures']): unknown =>
    play.submit(enter({ kind: 'correct-beast', figures }));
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
    </>
  );
}

/** Everything about one player, or the MegaBeast, that has no key on the table. */
export function TargetSheet({ play, who, onClose }: Table & { who: Target; onClose: () => void }): JSX.Element {
  const { view } = play;
  return (
    <Sheet title={nameOf(view, who)} onClose={onClose}>
      <div class="contents" style={hueOf(view, who)}>
        {who === 'beast' ? (
          view.beast && <BeastPage play={play} beast={view.beast} />
        ) : (
          <MinerPages play={play} miner={at(view.miners, who)} />
        )}
      </div>
    </Sheet>
  );
}
