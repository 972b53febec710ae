import { Layers, PackageOpen, Pencil, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isOnTable, seatsDue, tookPart } from '../../../../machines/the-raid';
import { Key, KeyRow } from '../../../table/keys';
import { PhaseBar } from '../../../table/phase-bar';
import { useReady } from '../../../table/ready';
import { panes } from '../../../table/screen';
import { help } from '../wording/help';
import { nextStep, reminder } from '../wording/prompts';
import { gangName } from '../wording/names';
import { BattlePad } from './battle-pad';
import { Boxes } from './boxes';
import { DueFighters } from './due-fighters';
import { FighterCard, statusWords } from './fighter-card';
import { sideHue } from './look';
import { mayEnterFor } from './own-phone';
import type { PlayProps, SeatProps } from './props';
import { Score } from './score';
import { useSelection, type Selection } from './use-selection';
import { useTableSheets } from './use-table-sheets';

const Panes = panes(async () => (await import('./panes')).Panes);

function Crew({ play, seat, selection }: SeatProps & { selection: Selection }): JSX.Element {
  const { view } = play;
  const { selected, offer, tap } = selection;
  const lit = selected?.kind === 'box' ? selected.carriers : [selected?.index];
  return (
    <ul
      aria-label={gangName(view, seat)}
      class="grid grid-cols-1 gap-[clamp(1px,4dvh-25px,0.25rem)]"
      style={sideHue(view, seat)}
    >
      {view.fighters
        .filter((each) => each.seat === seat && tookPart(each))
        .toSorted((a, b) => Number(isOnTable(b)) - Number(isOnTable(a)))
        .map((fighter) => (
          <FighterCard
            key={fighter.index}
            fighter={fighter}
            words={statusWords(fighter, view)}
            selected={lit.includes(fighter.index)}
            offer={offer(fighter)}
            onTap={() => tap(fighter)}
            onReady={
              mayEnterFor(play, seat)
                ? (ready) => play.submit({ type: 'mark', index: fighter.index, change: { ready } })
                : undefined
            }
          />
        ))}
      {seat === view.defender && view.deck.length > 0 && (
        <li class="flex items-center justify-center gap-1.5 p-2 text-[0.9em] leading-none text-muted">
          <Layers size="1.2em" /> {view.deck.length} in the deck
        </li>
      )}
    </ul>
  );
}

export function Battle({ play }: PlayProps): JSX.Element {
  const { view } = play;
  const { step } = view;
  const selection = useSelection(play);
  const sheets = useTableSheets(play);
  const list = useRef<HTMLDivElement>(null);
  const box = selection.selected?.kind === 'box' ? selection.selected.box : undefined;
  const endBattle = (): void => void play.submit({ type: 'end-battle' });
  const ready = useReady(play, {
    step: `${view.round} ${step}`,
    seats: seatsDue(view),
    next: { label: nextStep(view), run: () => play.submit({ type: 'next' }) },
  });

  // Scroll to the top at each step, as its tests are listed above the gangs.
  useEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [step, view.due.missedTests.length]);

  return (
    <>
      <div class="battle">
        <div class="grid grid-cols-2 gap-1.5 text-[length:clamp(0.875rem,2.1dvh,1.5rem)]">
          {[view.attacker, view.defender].map((seat) => (
            <Score key={seat} view={view} seat={seat} onOpen={() => sheets.open('gang', seat)} />
          ))}
        </div>
        {view.scenario ? (
          <KeyRow class="text-[0.9375rem]">
            {[view.attacker, view.defender]
              .map((seat) => (
                <Key
                  key={seat}
                  look="tinted"
                  caption="Add VP"
                  aria-label={`Add VP: ${gangName(view, seat)}`}
                  style={sideHue(view, seat)}
                  onClick={() => sheets.open('gang', seat)}
                />
              ))
              .toSpliced(1, 0, <Key key="end" caption="End the battle" onClick={endBattle} />)}
          </KeyRow>
        ) : (
          <Boxes
            view={view}
            selected={box}
            onSelect={(index) =>
              selection.select(index === box ? undefined : { kind: 'box', box: index, carriers: [] })
            }
            onManifest={() => sheets.open('manifest')}
          />
        )}
        <div ref={list} data-scrolls class="relative overflow-y-auto rounded-xl [contain:size]">
          <div class="crews">
            <DueFighters play={play} />
            {[view.attacker, view.defender].map((seat) => (
              <Crew key={seat} play={play} seat={seat} selection={selection} />
            ))}
          </div>
        </div>
        <BattlePad play={play} selection={selection} sheets={sheets} />
        <Panes play={play} selection={selection} sheets={sheets} />
      </div>
      <PhaseBar
        reminder={ready.reminder ?? reminder(view)}
        help={help(view)}
        next={ready.next}
        menu={[
          { label: 'Add a fighter', icon: <UserPlus />, onSelect: () => sheets.open('recruit') },
          { label: 'Corrections', icon: <Pencil />, onSelect: () => sheets.open('corrections') },
          { label: 'End the battle', icon: <PackageOpen />, onSelect: endBattle },
        ]}
      />
      {sheets.element}
      {ready.element}
    </>
  );
}
