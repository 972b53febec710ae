import type { JSX } from 'preact';
import { at } from '../../../../machines/kit/lists';
import { teamOf, type CardTurn, type Deed, type View } from '../../../../machines/tag-team';
import { hue } from '../../../ui/hue';
import { SeatMark } from '../../../ui/seat-mark';
import { signed } from '../../../ui/words';
import { Emblem } from '../emblem';
import { deedFigures } from '../wording/deeds';
import { explain, explainCards, explainIcons } from '../wording/explain';
import { ActionIcon, CardSigns, SIGNS } from './signs';

const STOPPED = { blocked: 'Blocked', deflected: 'Sent back', denied: 'Denied', unpaid: 'Unpaid' };

function DeedSign({ deed, named }: { deed: Deed; named: boolean }): JSX.Element {
  const { kind, stopped, piece } = deed;
  return (
    <span class={`flex items-center gap-[0.12em] whitespace-nowrap ${stopped ? 'text-bad' : ''}`}>
      <span class={`relative ${stopped ? 'struck' : ''}`}>
        <ActionIcon name={SIGNS[kind]} />
      </span>
      {stopped && <span class="text-[0.75em]">{STOPPED[stopped]}</span>}
      {deedFigures(deed).map(({ taken, worth, times }, index) => (
        <span key={index}>
          {index > 0 && <span class="px-[0.1em] font-medium text-muted">/</span>}
          {worth && <s class="pr-[0.15em] text-[0.75em] font-medium text-muted">{worth}</s>}
          {taken}
          {times > 1 && <span class="pl-[0.12em] text-[0.7em]">×{times}</span>}
        </span>
      ))}
      {named && kind !== 'unleash' && <span class="text-[0.75em] font-medium">{piece}</span>}
    </span>
  );
}

/** What the Turn did to one team, so that the player opposite needn't read its tiles upside down. */
function TeamChanges({ view: { fighters, lastTurn }, seat }: { view: View; seat: number }): JSX.Element {
  const changed = teamOf(seat).flatMap((place) => {
    const [before, after] = [lastTurn?.before[place], lastTurn?.fighters[place]];
    const [hp, power] = before && after ? [after.hp - before.hp, after.power - before.power] : [0, 0];
    return hp || power ? { place, hp, power } : [];
  });
  return (
    <span class="flex h-[1.1em] max-w-full gap-[0.5em] text-[0.75em] text-ink">
      {changed.map(({ place, hp, power }) => (
        <span key={place} class="flex min-w-0 items-center gap-[0.2em] whitespace-nowrap">
          <span class="-my-0.5 truncate py-0.5 font-medium">{at(fighters, place).name.replace(/^The /, '')}</span>
          {hp !== 0 && <span class={hp < 0 ? 'text-bad' : 'text-good'}>{signed(hp)}</span>}
          {power !== 0 && <ActionIcon name="power" class="size-[0.8em] flex-none" />}
          {power !== 0 && signed(power)}
        </span>
      ))}
    </span>
  );
}

interface Props {
  view: View;
  cards: CardTurn;
  /** The reader's seat, whose card comes first. */
  seat: number;
  /** Leaves out the teams' changes, where the grid of cards has the room. */
  brief?: boolean;
  class?: string;
  onExplain?: (seat: number) => void;
}

function PlayedCard({ view, cards, seat, brief, onExplain }: Props): JSX.Element {
  const { place, card } = at(cards.plays, seat);
  const team = teamOf(seat);
  const all = cards.deeds?.[seat];
  const deeds = all?.filter(({ iconOf }) => iconOf === undefined);
  const unleashed = all?.filter(({ iconOf }) => iconOf !== undefined) ?? [];
  const owner = view.fighters[unleashed[0]?.iconOf ?? -1]?.board;
  const noted = (kind: string): boolean => cards.notes.some((note) => note.kind === kind && note.place === place);
  const causes = [...explainCards(view, cards, team), ...explainIcons(view, cards, team)];
  const label = ['Last Turn:', ...causes, ...explain(view, view.lastTurn, team)].join(' ');
  const face = (
    <>
      <span class={`max-w-full truncate text-[0.85em] leading-[1.15] ${noted('cancelled') ? 'line-through' : ''}`}>
        <SeatMark seat={seat} class="mr-[0.3em] inline size-[0.65em] align-baseline" />
        {noted('doubled') && '2 × '}
        {card.name}
      </span>
      <span
        class={`flex max-w-full items-center gap-x-[0.45em] overflow-hidden leading-[1.15] ${owner && (all?.length ?? 0) > 3 ? 'text-[0.65em]' : owner || (all?.length ?? 0) > 2 ? 'text-[0.8em]' : ''}`}
      >
        {deeds ? (
          deeds.map((deed, index) => (
            <DeedSign
              key={index}
              deed={deed}
              named={!owner && deeds.length <= 2 && deeds.filter(({ piece }) => piece).length === 1}
            />
          ))
        ) : (
          <CardSigns actions={card.actions} />
        )}
        {deeds?.length === 0 && (
          <span class={`text-[0.8em] leading-[1.4] ${noted('cancelled') ? 'text-bad' : 'font-medium'}`}>
            {noted('cancelled') ? 'Cancelled' : 'No effect'}
          </span>
        )}
        {owner && (
          <span class="flex items-center gap-x-[0.3em] rounded-md bg-wash px-[0.25em] text-tint" style={hue(owner.hue)}>
            <Emblem board={owner} class="size-[1em] flex-none" />
            <span class="text-[0.8em]">Track</span>
            {unleashed.map(
              (deed, index) => deed.kind !== 'unleash' && <DeedSign key={index} deed={deed} named={false} />,
            )}
          </span>
        )}
      </span>
      {!brief && <TeamChanges view={view} seat={seat} />}
    </>
  );
  const box = { 'aria-label': label, 'data-testid': 'played-card', style: hue(at(view.fighters, place).board.hue) };
  return onExplain ? (
    <button type="button" class="press played-card" aria-haspopup="dialog" {...box} onClick={() => onExplain(seat)}>
      {face}
    </button>
  ) : (
    <div role="img" class="played-card" {...box}>
      {face}
    </div>
  );
}

/** The last Turn's two cards side by side, with what each did. */
export function TurnCards({ class: extra = '', ...props }: Props): JSX.Element {
  return (
    <div class={`grid flex-none grid-cols-2 gap-[0.45em] ${extra}`}>
      <PlayedCard {...props} />
      <PlayedCard {...props} seat={1 - props.seat} />
    </div>
  );
}
