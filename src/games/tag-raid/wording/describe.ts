import { at } from '../../../../machines/kit/lists';
import {
  reportSince,
  type Adjustment,
  type EventOf,
  type TagRaid,
  type Target,
  type View,
} from '../../../../machines/tag-raid';
import { count, signed } from '../../../ui/words';
import type { Line, LogStep } from '../../game';
import { changedFigures, figureWords, panelOf, revisionLine } from './corrections';
import { nameOf, namesOf, placeName, unitWords } from './names';
import { CLOSED, diceWords, hitWords, reportWords } from './order';
import { endingWords, phase } from './phase';
import { lootWords, pinWords, surplusWords, toolChange } from './tools';

const COUNTERS = { round: 'Round', target: 'Target', eventsLeft: 'Events left' };

function line(title: string, ...details: (string | false | null)[]): Line {
  return { title, details: details.filter((each) => typeof each === 'string') };
}

function woundsOf({ miners, beast }: View, target: Target): number {
  return target === 'beast' ? (beast?.wounds ?? 0) : at(miners, target).wounds;
}

function changeWords(before: View, after: View, target: Target): string[] {
  return changedFigures(panelOf(before), panelOf(after), target).map(({ was, now }) => `Was ${was}, now ${now}.`);
}

/** What correcting the MegaBeast back to life has taken from its killer. */
function trophyWords(before: View, after: View): string[] {
  return after.miners.flatMap(({ seat, name, ledger }) =>
    at(before.miners, seat).ledger.trophy && !ledger.trophy
      ? `The MegaBeast lives, so ${name} gives back the Hunting Trophy.`
      : [],
  );
}

function cardLine(event: EventOf<'correct-card'>, before: View, after: View): Line {
  const { target } = event;
  const [was, now] = [woundsOf(before, target), woundsOf(after, target)];
  const order = JSON.stringify(before.order?.report) !== JSON.stringify(after.order?.report) && after.order;
  return line(
    `${nameOf(after, target)}’s card changed`,
    ...figureWords(event),
    was !== now && `Wounds left ${was} → ${now}.`,
    ...trophyWords(before, after),
    ...(order ? ['The open Order is decided again.', ...reportWords(after, order.report)] : []),
  );
}

function orderLine({ hits, report, newOrder, dice, slows = [] }: EventOf<'order'>, before: View, after: View): Line {
  const joined = newOrder ? null : before.order;
  const news = joined ? reportSince(joined.report, report) : report;
  const overtaken =
    after.order?.deaths.filter(
      (death) => death.overtaken && !joined?.deaths.some((old) => old.seat === death.seat && old.overtaken),
    ) ?? [];
  return line(
    hitWords(after, hits) || (dice ? 'A roll deals no Wounds' : slows.length > 0 ? 'A TAG is Slowed' : 'Split changed'),
    ...reportWords(after, news),
    ...slows.map(
      (seat) => at(after.miners, seat).slowed && !at(after.miners, seat).died && `${nameOf(after, seat)} is Slowed.`,
    ),
    news.payouts.length === 0 &&
      hits.some(({ from }) => typeof from !== 'number') &&
      'Only Wounds dealt by an enemy TAG pay Units.',
    ...overtaken.map(({ seat }) => `${nameOf(after, seat)}’s Units have changed, so the split is proposed afresh.`),
    ...(dice ?? []).map((rolled) => diceWords(after, rolled)),
    before.order &&
      (hits.length > 0 || dice !== undefined) &&
      (newOrder ? 'This is a new Order.' : 'It joins the open Order.'),
  );
}

function adjustmentLine(entry: Adjustment, before: View, after: View): Line {
  const who = entry.kind === 'heal' ? entry.target : entry.kind === 'correct-beast' ? 'beast' : entry.seat;
  const name = nameOf(after, who);
  const total = who !== 'beast' && `Total ${at(before.miners, who).total} → ${at(after.miners, who).total}.`;
  switch (entry.kind) {
    case 'pick-up':
      return line(
        `${name} picks up ${entry.pile === who ? 'their own' : `${nameOf(after, entry.pile)}’s`} Loot`,
        `It holds ${lootWords(at(before.miners, entry.pile))}.`,
        total,
        surplusWords(after, entry.seat),
      );
    case 'draw': {
      const { container, tool } = entry;
      const title =
        container === null
          ? `${name} takes ${tool?.card.name ?? 'no Tool'}`
          : `${name} draws ${tool?.card.name ?? 'a card'} from Container ${container + 1}`;
      return line(title, surplusWords(after, entry.seat));
    }
    case 'tools':
      return line(
        `${name}’s ${entry.zone === 'tools' ? 'Tools' : 'Loot'}: ${toolChange(at(before.miners, entry.seat)[entry.zone], entry.tools)}`,
      );
    case 'deposit':
      return line(`${name} deposits ${unitWords(entry.units)}`, 'The Warehouse still scores, and is never halved.');
    case 'card':
      return line(`${name}: ${unitWords(entry.units, signed)} from a card`, total);
    case 'heal':
      return line(`${name} heals`, `Wounds ${woundsOf(before, who)} → ${woundsOf(after, who)}.`);
    case 'slowed':
      return line(`${name} is ${entry.slowed ? '' : 'no longer '}Slowed`);
    default:
      return line(`${name} corrected`, ...changeWords(before, after, who), ...trophyWords(before, after));
  }
}

function drawn({ eventsLeft }: View): string {
  return eventsLeft ? `An Event is drawn, leaving ${eventsLeft}.` : 'The last Event is drawn.';
}

function nextLine({ playsOn }: EventOf<'next'>, before: View, after: View): Line {
  const refreshed =
    before.step === 'endOfRound' &&
    after.round > before.round &&
    `${playsOn ? 'The players chose to play on. ' : ''}Spent Orders are refreshed.`;
  if (after.active !== null) return line(`${nameOf(after, after.active)}’s Turn`, refreshed);
  if (after.step === 'event' || after.step === 'beastEvent')
    return line(phase(after), refreshed, after.step === 'event' && drawn(after));
  const ending = endingWords(after);
  return line(phase(after), ending ? `The match ends because ${ending}.` : 'Nothing ends the match, so play goes on.');
}

export function describe({ event, before, after, now }: LogStep<TagRaid>): Line {
  const closed = before.order !== null && after.order === null && CLOSED;
  switch (event.type) {
    case 'next':
      return nextLine(event, before, after);
    case 'order':
      return orderLine(event, before, after);
    case 'next-order': {
      if (after.active === null) return line('Next Order', 'Later hits count separately.');
      const { name, orders } = at(after.miners, after.active);
      return line(`${name} starts an Order`, `Orders spent: ${orders.spent} of ${orders.total}.`);
    }
    case 'enter': {
      const { title, details = [] } = adjustmentLine(event.entry, before, after);
      return line(title, ...details, closed);
    }
    case 'correct-card':
      return cardLine(event, before, after);
    case 'revise':
      return revisionLine(after, event, now.question !== null && now.question === event.question);
    case 'pin': {
      const pinned = pinWords(event);
      return line(
        pinned.length > 0 ? 'Pinned for this Round' : 'Nothing is pinned',
        ...pinned.map((words) => `${words}.`),
      );
    }
    case 'trait':
      return line(`${nameOf(after, event.seat)} ${event.hardToHit ? 'gains' : 'loses'} Ranged Attack −3`);
    case 'deploy-rest':
      return line(
        'The phone rolls to deploy',
        ...after.miners.map(({ seat, name, arrival }) =>
          arrival && !at(before.miners, seat).arrival ? `${name} rolls ${arrival.roll}.` : null,
        ),
      );
    case 'extra-event':
      return line('Extra Event', drawn(after), closed);
    case 'deploy-beast':
      return event.deployed
        ? line(
            `${nameOf(after, 'beast')} is deployed`,
            `${nameOf(after, after.timeline.at(-1) ?? 0)}, last in the Timeline, places it.`,
          )
        : line(`${nameOf(after, 'beast')} leaves the table`);
    case 'timeline':
      return line(
        'Timeline changed',
        `It is now ${namesOf(after, event.timeline)}.`,
        ...(before.order && after.order
          ? reportWords(after, reportSince(before.order.report, after.order.report))
          : []),
      );
    case 'orders': {
      const { name, orders } = at(after.miners, event.seat);
      return line(`${name}: ${orders.spent} of ${count(orders.total, 'Order')} spent`);
    }
    case 'arrive':
      return line(
        `${nameOf(after, event.seat)} rolls ${event.roll} to ${after.step === 'deployment' ? 'deploy' : 'Respawn'}`,
        event.point !== null && `That is ${placeName(after, event)}.`,
      );
    case 'placed':
      return line(`${nameOf(after, event.seat)} is on the table`);
    case 'set':
      return line(`${COUNTERS[event.figure]} set to ${event.value}`);
    case 'start':
    case 'declare':
    case 'abandon':
      return line(phase(after));
  }
}
