import { BookOpen, Eye, EyeOff, ListOrdered, Timer } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import {
  hasOwnCards,
  hidesOrder,
  instantsFor,
  seatOf,
  SEATS,
  type Card,
  type TagTeam,
} from '../../../../machines/tag-team';
import { changeSettings, settings } from '../../../records/settings';
import { PhaseBar } from '../../../table/phase-bar';
import { panes, useLandscape, useTablet } from '../../../table/screen';
import { lazy } from '../../../ui/loading';
import { FacesFar } from '../../../ui/sheet';
import { useByName } from '../../../ui/use-records';
import { useSheets } from '../../../ui/use-sheets';
import type { Play, TableScreens } from '../../game';
import { ownCards } from '../library/records';
import { seated } from '../phones/seats';
import { UnplayedCard } from '../phones/unplayed-card';
import { useChoosing } from '../phones/use-named-card';
import { useNextStep } from '../phones/use-next-step';
import { gauges } from '../result/gauges';
import { Outcome } from '../result/outcome';
import { changeLabel } from '../wording/corrections';
import { describe } from '../wording/describe';
import { help, nextStep, phase, reminder } from '../wording/phase';
import { refusal } from '../wording/refusals';
import { ClockSheet } from './clock-sheet';
import type { Purpose } from './fighter-sheet';
import { Half } from './half';
import type { Opens } from './half-frame';
import { RulingSheet } from './questions';
import { TreesSheet } from './trees';
import { useTurn } from './use-turn';

const CardBuilder = lazy(async () => (await import('../library/card-builder')).CardBuilder);
const CardSheet = lazy(async () => (await import('./card-sheet')).CardSheet);
const LegendSheet = lazy(async () => (await import('./card-sheet')).LegendSheet);
const FighterSheet = lazy(async () => (await import('./fighter-sheet')).FighterSheet);
const ReviseSheet = lazy(async () => (await import('./revise-sheet')).ReviseSheet);
const Panes = panes(async () => (await import('./panes')).Panes);

/**
 * With enlarged text the Build step is taller than the screen. It then drops its instructions, and scrolls so that the
 * phase bar is in the middle, with both teams' tiles beside it.
 */
function keepTilesInView(halves: HTMLElement | null): (() => void) | undefined {
  const [far, bar] = halves?.children ?? [];
  if (!halves || !far || !bar) return undefined;
  const observer = new ResizeObserver(() => {
    if (halves.scrollHeight <= halves.clientHeight) return;
    // Changing the layout from inside the observer would make it fire again in the same frame.
    requestAnimationFrame(() => {
      halves.toggleAttribute('data-cramped', halves.hasAttribute('data-building'));
      halves.scrollTop = far.clientHeight + (bar.clientHeight - halves.clientHeight) / 2;
    });
  });
  observer.observe(far);
  return () => {
    observer.disconnect();
    halves.removeAttribute('data-cramped');
  };
}

function Table({ play: given }: { play: Play<TagTeam> }): JSX.Element {
  const play = given.phones ? { ...given, phones: seated(given.phones) } : given;
  const { view, phones } = play;
  const remoteSeats = phones?.remoteSeats ?? [];
  const [landscape, tablet] = [useLandscape(), useTablet()];
  const stored = useByName(ownCards);
  const own = stored ?? [];
  const turn = useTurn(play, own, (place) => opens.trees(place));
  const { offers, question, named } = turn;
  const isHidden = (seat: number): boolean =>
    remoteSeats.includes(seat) && !named.isOpen(seat) && (hidesOrder(view, seat, remoteSeats) || named.hasNamed(seat));
  const aimedAt =
    question?.code === 'target-needed' && !remoteSeats.includes(question.seat)
      ? at(view.fighters, question.active).name
      : undefined;
  const ownSeat = phones?.seat ?? undefined;
  const ready = useNextStep(play, turn, offers[ownSeat ?? -1]?.card ?? null, {
    label: aimedAt ? `Aim at ${aimedAt}` : nextStep(view),
    run: turn.advance,
    disabled: view.owed.length > 0 || (question && !aimedAt) || (phones && !stored && view.decks.some(hasOwnCards)),
  });

  const { faceFar, faceDown } = settings.value;
  // The far half is never turned on a player's own phone, or on a phone in landscape, where the halves are side by side.
  const upsideDown = (tablet || !landscape) && faceFar && play.seat === undefined;
  const near = play.seat ?? 0;
  const facing = (seat: number, sheet: ComponentChildren): JSX.Element => (
    <FacesFar.Provider value={upsideDown && seat === 1}>{sheet}</FacesFar.Provider>
  );

  function onCardSaved(place: number, card: Card, isNew: boolean): void {
    sheets.close();
    if (isNew) turn.name({ place, card });
  }

  const sheets = useSheets(
    {
      fighter: (close, place: number, purpose: Purpose) =>
        facing(
          seatOf(place),
          <FighterSheet
            play={play}
            own={own}
            place={place}
            purpose={purpose}
            onTrees={() => opens.trees(place)}
            onBackdate={() => sheets.open('backdate', place, play.past().at(-1)?.id ?? '')}
            onClose={close}
          />,
        ),
      backdate: (close, place: number, id: string) => {
        const past = play.past();
        const step = past.findIndex((each) => each.id === id);
        return (
          step >= 0 &&
          facing(seatOf(place), <ReviseSheet play={play} past={past} step={step} title="" onClose={close} />)
        );
      },
      explain: (close, reader: number, seat: number, which: 'last' | 'next') =>
        facing(
          reader,
          <CardSheet
            view={view}
            seat={seat}
            next={which === 'next' ? offers[seat]?.card : undefined}
            onClose={close}
          />,
        ),
      legend: (close) => <LegendSheet onClose={close} />,
      clock: (close) => <ClockSheet play={play} onClose={close} />,
      trees: (close, place: number) => facing(seatOf(place), <TreesSheet play={play} place={place} onClose={close} />),
      card: (close, place: number, id: string | null) =>
        stored &&
        facing(
          seatOf(place),
          <CardBuilder
            board={at(view.fighters, place).board}
            own={stored}
            id={id ?? undefined}
            starting={view.clock.round === 1}
            builtAt={play.phones && { round: view.clock.round, turn: view.clock.turn }}
            onSaved={(card) => onCardSaved(place, card, card.id !== id)}
            onClose={close}
          />,
        ),
    },
    ['trees', 'card'],
  );
  const opens: Opens = {
    fighter: (place, purpose) => sheets.open('fighter', place, purpose),
    trees: (place) => sheets.open('trees', place),
    card: (place, id) => sheets.open('card', place, id ?? null),
    explain: (...given) => sheets.open('explain', ...given),
  };
  // Only a deck that holds one of the players' own cards has to wait for them to be read.
  if (!stored && view.decks.some(hasOwnCards)) return <></>;

  const building = view.step === 'build' && !landscape;
  const half = (seat: number): Parameters<typeof Half>[0] => ({
    play,
    seat,
    turn,
    opens,
    proposal: at(offers, seat),
    isHidden: isHidden(seat),
    facing: [seat, 1 - seat].flatMap((each) => offers[each]?.card?.card.name ?? []),
    instants: instantsFor(view, seat, own),
  });
  const showsOrder = SEATS.every((seat) => view.showsOrder[seat] || (ownSeat ?? seat) !== seat);
  const order = {
    label: `${showsOrder ? 'Hide' : 'Show'} ${phones ? 'my deck order on every phone' : 'deck order in the Build step'}`,
    icon: <ListOrdered />,
    onSelect: () => play.submit({ type: 'show-order', shown: !showsOrder, ...(phones && { seat: ownSeat }) }),
  };
  return (
    <div class="with-panes">
      <div class="halves" data-building={building || undefined} ref={building ? keepTilesInView : undefined}>
        <Half key={1 - near} {...half(1 - near)} upsideDown={upsideDown} />
        <PhaseBar
          reminder={question ? 'Waiting for an answer' : (ready.reminder ?? reminder(view))}
          help={help(view, ownSeat !== undefined)}
          next={ready.next}
          menu={[
            { label: 'Round length and Turn', icon: <Timer />, onSelect: () => sheets.open('clock') },
            ...(remoteSeats.length < SEATS.length ? [order] : []),
            {
              label: `Keep known cards face ${faceDown ? 'up' : 'down'}`,
              icon: faceDown ? <Eye /> : <EyeOff />,
              onSelect: () => changeSettings({ faceDown: !faceDown }),
            },
            { label: 'Legend', icon: <BookOpen />, onSelect: () => sheets.open('legend') },
          ]}
        />
        <Half key={near} {...half(near)} />
      </div>
      <Panes
        play={play}
        offers={offers.map((offer, seat) => (isHidden(seat) ? undefined : offer))}
        near={near}
        upsideDown={upsideDown}
      />
      {question?.code === 'ruling-needed' ? (
        <RulingSheet ruling={question.ruling} onRule={turn.rule} onClose={turn.cancel} />
      ) : (
        sheets.element
      )}
      {ready.element}
      <UnplayedCard owner={play.key} />
    </div>
  );
}

function FightOutcome({ play }: { play: Play<TagTeam> }): JSX.Element {
  // The last Turn may have gone on without the card that this phone had named.
  useChoosing(play);
  return (
    <>
      <Outcome view={play.view} />
      <UnplayedCard owner={play.key} />
    </>
  );
}

export const screens: TableScreens<TagTeam> = {
  Table,
  Outcome: FightOutcome,
  gauges,
  revision: { label: changeLabel, Sheet: ReviseSheet },
  phase,
  describe,
  refusal,
};
