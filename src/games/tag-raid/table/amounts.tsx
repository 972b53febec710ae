import type { JSX } from 'preact';
import { range } from '../../../../machines/kit/lists';
import {
  figuresReplaced,
  hitCommand,
  type Adjustment,
  type Command,
  type Correction,
  type Hit,
  type TagRaid,
  type Target,
  type Tool,
} from '../../../../machines/tag-raid';
import { Button } from '../../../ui/button';
import { notify } from '../../../ui/notices';
import type { Play } from '../../game';
import { withShortNames } from '../wording/names';
import { CLOSED } from '../wording/order';

export type Table = { play: Play<TagRaid> };
export type SheetProps = Table & { onClose: () => void };

export function enter(entry: Adjustment): Command {
  return { type: 'enter', entry };
}

/** An entry that sets figures. On several phones it says what it replaces, so that it wipes out no unseen entry. */
export function setting({ phones, view }: Play<TagRaid>, entry: Adjustment): Command {
  return { type: 'enter', entry, ...(phones && { saw: figuresReplaced(view, entry) }) };
}

/** Corrects something earlier. On several phones, any question that this raises is put to this phone's player. */
export function revise(play: Play<TagRaid>, change: Correction): void {
  play.submit({ type: 'revise', change, ...(play.phones && { by: play.seat ?? null }) });
}

/** Whether this phone makes a player's own choices, such as where their TAG arrives. */
export function choosesFor({ phones }: Play<TagRaid>, seat: number): boolean {
  return phones?.mayEnterFor(seat) ?? true;
}

/** Whether a correction's question is for this phone. On the others, play goes on. */
export function isAsked({ view, phones, seat = null }: Play<TagRaid>): boolean {
  return view.question !== null && (!phones || view.askedBy === undefined || view.askedBy === seat);
}

/** Submits a command, and shows a notice if it closes the Order, as the sheet hides the table's explanation. */
export function submitOnSheet(play: Play<TagRaid>, command: Command): void {
  const result = play.submit(command);
  if (!result.ok || !play.view.order) return;
  if ('within' in result.value ? !result.value.within : 'newOrder' in result.value) notify(CLOSED);
}

/** A Tool's card has been edited, so the rolls that used it are judged again. */
export function correctTool(play: Play<TagRaid>, id: string, card: Tool): void {
  if (play.view.rolledWith.includes(id)) revise(play, { kind: 'tool', id, card });
}

interface AmountsProps extends Table {
  label: string;
  amounts?: readonly number[];
  figure?: (amount: number) => string;
  command: (amount: number) => Command;
}

/** One tap an entry. An amount that the rules would refuse is greyed out. */
export function Amounts({ play, label, amounts = range(1, 4), figure = String, command }: AmountsProps): JSX.Element {
  return (
    <div class="flex flex-wrap items-center justify-end gap-1">
      <span class="min-w-[5.25em] flex-1 text-lg leading-tight">{label}</span>
      <div class="flex flex-wrap gap-1">
        {amounts.map((amount) => (
          <Button
            key={amount}
            look="tinted"
            aria-label={`${label}: ${figure(amount)}`}
            disabled={!play.preview(command(amount)).ok}
            onClick={() => submitOnSheet(play, command(amount))}
          >
            {figure(amount)}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Wounds({ play, who }: Table & { who: Target }): JSX.Element {
  const hit =
    (from: Hit['from']) =>
    (wounds: number): Command =>
      hitCommand(play.view, { from, to: who }, wounds);
  return (
    <>
      <Amounts play={play} label="Heal" command={(wounds) => enter({ kind: 'heal', target: who, wounds })} />
      <Amounts play={play} label="Event damage" command={hit('event')} />
      {who !== 'beast' && play.view.beast && <Amounts play={play} label="MegaBeast damage" command={hit('beast')} />}
      {withShortNames(play.view).miners.map(
        ({ seat, name }) =>
          seat !== who && <Amounts key={seat} play={play} label={`Hit by ${name}`} command={hit(seat)} />,
      )}
    </>
  );
}
