import { Library } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { putInClub } from '../../club/choices';
import type { Club } from '../../club/club';
import type { Whereabouts } from '../../club/status';
import { findGame } from '../../games/registry';
import type { SeatedMatch } from '../../players/people';
import { wholeRegister } from '../../statistics/register';
import { Button, LinkButton } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { Empty } from '../../ui/empty';
import { CLUB } from '../../ui/navigation';
import { notify } from '../../ui/notices';
import { Card, Page } from '../../ui/page';
import { Sheet } from '../../ui/sheet';
import { Toggle } from '../../ui/toggle';
import { leaveField } from '../../ui/typing';
import { listed } from '../../ui/words';
import { findMatches } from '../history/finding';
import { PAGE } from '../history/match-list';
import { MatchRow } from '../match-row';
import { SearchBox } from '../search/field';
import { wordsOf } from '../search/matching';
import { amountOf } from '../statistics/words';
import { GROUPS, outsideIn, readContents, type Contents, type Group, type Thing } from './holdings';
import { useReading } from './hooks';
import { Mark } from './mark';
import { onlyHereWords } from './words';

type Tab = 'matches' | Group | 'deleted';

const TABS: Record<Tab, { label: string; one: string; many?: string }> = {
  matches: { label: 'Matches', one: 'match', many: 'matches' },
  players: { label: 'Players', one: 'player' },
  gangs: { label: 'Gangs', one: 'gang' },
  campaigns: { label: 'Campaigns', one: 'campaign' },
  cards: { label: 'Cards', one: 'card' },
  games: { label: 'Games', one: 'game' },
  evenings: { label: 'Evenings', one: 'evening' },
  deleted: { label: 'Deleted', one: 'deleted thing' },
};

interface Everything extends Contents {
  /** The matches under their players' present names, latest first. */
  readonly listed: readonly SeatedMatch[];
  readonly whereabouts: ReadonlyMap<string, Whereabouts>;
}

async function readEverything(club: Club): Promise<Everything> {
  const [contents, { matches }] = await Promise.all([readContents(club), wholeRegister()]);
  const whereabouts = new Map(contents.matches.map((match) => [match.summary.id, match.whereabouts]));
  return { ...contents, whereabouts, listed: matches.filter(({ id }) => whereabouts.has(id)) };
}

function PutAllSheet({ all, onClose }: { all: Contents; onClose: () => void }): JSX.Element {
  const amounts = (['matches', ...GROUPS] as const).flatMap((tab) => {
    const things = all.things.filter(({ group }) => group === tab);
    const { length } = outsideIn({ matches: tab === 'matches' ? all.matches : [], things });
    return length > 0 ? amountOf(length, TABS[tab].one, TABS[tab].many) : [];
  });

  function putAll(): void {
    putInClub(outsideIn(all));
    notify('Everything on this phone is in the club.');
    onClose();
  }

  return (
    <Sheet title="Put everything in?" onClose={onClose}>
      <p class="text-lg leading-snug">Every member will get {listed(amounts)}, with the matches’ notes and places.</p>
      <p class="text-muted">What they have got can’t be taken back.</p>
      <Button look="primary" onClick={putAll}>
        Put it all in the club
      </Button>
      <Button onClick={onClose}>Not now</Button>
    </Sheet>
  );
}

function Totals({ club, all }: { club: Club; all: Contents }): JSX.Element {
  const { isPersonal, sharesNewMatches } = club.membership.value;
  const [isAsking, setAsking] = useState(false);
  const isWaiting = all.onlyHere.some(({ whereabouts }) => whereabouts === 'unsent');
  return (
    <Card>
      <p role="status" class="text-lg leading-tight">
        {all.onlyHere.length > 0 && <b class="block text-warn">{onlyHereWords(all.onlyHere.length)}.</b>}{' '}
        {isPersonal
          ? 'This club holds everything on this phone.'
          : 'A match takes its players, gangs and cards into the club with it.'}{' '}
        {isWaiting && 'What isn’t sent yet waits for a member, or for a relay that can keep it.'}
      </p>
      {!isPersonal && (
        <Toggle
          label="Put new matches in the club"
          checked={sharesNewMatches}
          onChange={(on) => club.change({ sharesNewMatches: on })}
        />
      )}
      {outsideIn(all).length > 0 && (
        <Button look="tinted" onClick={() => setAsking(true)}>
          Put everything in the club
        </Button>
      )}
      {isAsking && <PutAllSheet all={all} onClose={() => setAsking(false)} />}
    </Card>
  );
}

function ThingRow({ thing: { id, game, group, name, whereabouts, restore } }: { thing: Thing }): JSX.Element {
  const about = [restore && TABS[group].label, findGame(game)?.title].filter(Boolean).join(' · ');
  return (
    <li class="grid grid-cols-1 content-between rounded-2xl bg-surface px-3 pt-2.5 pb-1.5">
      <p class="leading-tight wrap-anywhere">
        <b class="mr-1 text-lg leading-tight">{name}</b> <span class="text-sm text-muted">{about}</span>
      </p>
      {restore ? (
        <Button
          class="my-1"
          aria-label={`Bring back: ${name}`}
          onClick={() => (restore(), notify(`${name} is back, for every member.`))}
        >
          Bring back
        </Button>
      ) : (
        <Mark ids={[id]} name={name} whereabouts={whereabouts} />
      )}
    </li>
  );
}

interface Wanted {
  readonly tab: Tab;
  readonly query: string;
  readonly isNarrowed: boolean;
  readonly shown: number;
}

/** The rows of one tab, as functions, so that only those on screen are made. `first` are the matches that lead. */
function rowsOf(
  all: Everything,
  first: ReadonlySet<string>,
  { tab, query, isNarrowed }: Wanted,
): (() => JSX.Element)[] {
  const isWanted = (whereabouts?: Whereabouts): boolean => !isNarrowed || whereabouts !== 'shared';
  if (tab === 'matches') {
    return findMatches(all.listed, { query, game: '', player: '', status: '' })
      .filter(({ id }) => isWanted(all.whereabouts.get(id)))
      .toSorted((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)))
      .map((summary) => () => (
        <li key={summary.id} class="grid grid-cols-1 content-between rounded-2xl bg-surface">
          <MatchRow summary={summary} to="history" />
          <div class="px-3 pb-1.5">
            <Mark ids={[summary.id]} whereabouts={all.whereabouts.get(summary.id) ?? 'outside'} />
          </div>
        </li>
      ));
  }
  const sought = wordsOf(query);
  const things = all.things.filter(({ group, whereabouts }) => group === tab && isWanted(whereabouts));
  return (tab === 'deleted' ? all.deleted : things)
    .filter(({ name }) => sought.every((word) => wordsOf(name).join(' ').includes(word)))
    .map((thing) => () => <ThingRow key={`${thing.game} ${thing.kind} ${thing.id}`} thing={thing} />);
}

function Lists({ all }: { all: Everything }): JSX.Element {
  const [wanted, setWanted] = useState<Wanted>({ tab: 'matches', query: '', isNarrowed: false, shown: PAGE });
  const { tab, query, isNarrowed, shown } = wanted;
  // They are chosen once, so that a row stays under the finger when its match is put in.
  const [first] = useState(() => new Set(all.onlyHere.map(({ summary }) => summary.id)));
  const want = (change: Partial<Wanted>): void => setWanted({ ...wanted, shown: PAGE, ...change });
  const groups = GROUPS.filter((each) => each === tab || all.things.some(({ group }) => group === each));
  const rows = useMemo(() => rowsOf(all, first, wanted), [all, first, wanted]);
  return (
    <>
      <Choice
        label="What to list"
        hideLabel
        options={(['matches', ...groups, 'deleted'] as const).map((value) => ({ value, label: TABS[value].label }))}
        value={tab}
        onChange={(value) => want({ tab: value, query: '' })}
      />
      <div class="split items-center gap-y-1">
        <SearchBox
          label="Search this list"
          value={query}
          onInput={(text) => want({ query: text })}
          onSubmit={leaveField}
        />
        {tab === 'deleted' ? (
          <LinkButton href="#/deleted" class="mt-1">
            Deleted matches
          </LinkButton>
        ) : (
          <div class="px-1">
            <Toggle
              label="Only what the others lack"
              checked={isNarrowed}
              onChange={(on) => want({ isNarrowed: on })}
            />
          </div>
        )}
      </div>
      {rows.length === 0 && (
        <Empty icon={<Library />}>
          {tab === 'deleted' && !query
            ? 'A gang, card or game that any member deletes can be brought back from here.'
            : 'There is nothing to list here.'}
        </Empty>
      )}
      <ul aria-label={TABS[tab].label} class="split items-stretch gap-2">
        {rows.slice(0, shown).map((row) => row())}
      </ul>
      {rows.length > shown && <Button onClick={() => want({ shown: shown + PAGE })}>Show more</Button>}
    </>
  );
}

/** What is in the club and what stays on this phone. */
export function ContentsPage({ club }: { club: Club }): JSX.Element {
  const all = useReading(club, readEverything);
  return (
    <Page title="What is in the club" back={CLUB} wide>
      {all ? (
        <>
          <Totals club={club} all={all} />
          <Lists all={all} />
        </>
      ) : (
        <p class="px-1 text-muted">Reading your matches…</p>
      )}
    </Page>
  );
}
