import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { findGame } from '../../games/registry';
import { spanOf } from '../../statistics/periods';
import { wholeRegister, type Register } from '../../statistics/register';
import { filtered, routeOf, selectionIn, within, type Selection } from '../../statistics/selection';
import { revision } from '../../storage/revisions';
import { LinkButton } from '../../ui/button';
import { Empty } from '../../ui/empty';
import { hue } from '../../ui/hue';
import { useLoaded } from '../../ui/loading';
import { navigate, route } from '../../ui/navigation';
import { Page } from '../../ui/page';
import { Problem } from '../../ui/problem';
import { countedIn } from './counted';
import { Figures } from './figures';
import { FilterBar } from './filters';
import { PeriodPicker } from './period-picker';

/** Belongs to no game. */
const PLAYERS_HUE = 240;

interface Props {
  register: Register;
  asked: Selection;
}

function Selected({ register, asked }: Props): JSX.Element {
  // An address from before a merge names the player by the id that they had then.
  const selection = { ...asked, player: register.players.byId.get(asked.player)?.id ?? asked.player };
  const { period, game, player, place } = selection;
  const span = spanOf(period, Date.now());
  const all = countedIn(register.matches);
  const ofAnyDate = useMemo(() => filtered(all, selection), [all, game, player, place]);
  const matches = useMemo(() => within(ofAnyDate, span), [ofAnyDate, span.from, span.to, period.kind]);
  const controls = useRef<HTMLDivElement>(null);
  // Another game, player or place is read from the top.
  useLayoutEffect(() => {
    controls.current?.closest('main > *')?.scrollTo(0, 0);
  }, [game, player, place]);
  const change = (part: Partial<Selection>, how?: 'replace'): void => navigate(routeOf({ ...selection, ...part }), how);
  return (
    <>
      <div ref={controls} class="split snug gap-y-1.5">
        <PeriodPicker
          period={period}
          span={span}
          matches={ofAnyDate}
          onChange={(next) => change({ period: next }, next.kind === period.kind ? 'replace' : undefined)}
        />
        <FilterBar filters={selection} all={all} span={span} players={register.players} onChange={change} />
      </div>
      {all.length === 0 ? (
        <Empty icon={<Trophy />}>
          Finish a match to see who wins most, against whom and with what.
          <LinkButton href="#/" look="primary">
            Start a match
          </LinkButton>
        </Empty>
      ) : (
        matches.length === 0 && (
          <Empty icon={<Trophy />}>
            {ofAnyDate.length > 0 ? 'No match was finished in this period.' : 'No finished match fits these filters.'}
            <LinkButton
              href={ofAnyDate.length > 0 ? routeOf({ ...selection, period: { kind: 'all' } }) : '#/statistics'}
            >
              {ofAnyDate.length > 0 ? 'Count any date' : 'Count all matches'}
            </LinkButton>
          </Empty>
        )
      )}
      <Figures register={register} selection={selection} span={span} matches={matches} onChange={change} />
      {matches.length > 0 && (
        <p class="mx-auto max-w-2xl px-4 text-center text-sm text-muted">
          “Expected” is the win rate that chance would give: 25% where one player of four wins. Samples, unfinished and
          abandoned matches don’t count, and a seat with no name counts for nobody.
        </p>
      )}
    </>
  );
}

export function Statistics(): JSX.Element {
  const asked = selectionIn(route.value);
  const register = useLoaded(() => wholeRegister().catch(String), [revision.value]);
  const style = hue(findGame(asked.game.split('/')[0] ?? '')?.hue ?? PLAYERS_HUE);
  return (
    <Page style={style} title="Statistics" wide back="#/history">
      {typeof register === 'string' ? (
        <Problem>The stored matches can’t be read. {register}</Problem>
      ) : register ? (
        <Selected register={register} asked={asked} />
      ) : (
        <p role="status" class="p-6 text-center text-muted">
          Counting…
        </p>
      )}
    </Page>
  );
}
