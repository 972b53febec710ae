import { ChevronRight, History, Play, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { evenings } from '../evening/record';
import type { Game } from '../games/game';
import { games, openGame } from '../games/registry';
import { readReminders } from '../backup/reminders';
import { listMatches } from '../match/lists';
import { LOBBY, SHARING } from '../match/matches';
import { erasesStorage } from '../pwa/apple';
import { installState } from '../pwa/install';
import { updateWaiting } from '../pwa/service';
import { formSlot } from '../storage/forms';
import { revision } from '../storage/revisions';
import type { Summary } from '../storage/rows';
import { Button, LinkButton } from '../ui/button';
import { hue } from '../ui/hue';
import { CLUB, LOG_PLAY, NEW_TOURNAMENT } from '../ui/navigation';
import { Footer } from '../ui/page';
import { Problem } from '../ui/problem';
import { lazy, useLoaded } from '../ui/loading';
import { AddressNotice } from './address-notice';
import { OfflineStatus, UpdateOffer } from './app-status';
import { DueBackup, ReminderCard, RestoreOffer } from './backup/reminder';
import { ClubRow, isInClub } from './in-club';
import { MatchRow, withCopies } from './match-row';
import { SearchField, useQuery } from './search/field';
import { Shortcuts, variantsIn } from './search/shortcuts';

const GameList = lazy(async () => (await import('./search/results')).GameList);

/** How many matches in play are shown at first, and how many more at each tap. */
const FEW = 3;
const MORE = 20;
/** How many of the latest results are looked through for one with a step still to take. */
const RECENT = 30;
/** In a club, most of the latest results are other members'. */
const RECENT_IN_CLUB = 150;

/** Another member's match is theirs to go on with, and is in History. */
const isOwn = ({ received }: Summary): boolean => !received;

/** The evenings that are under way. A phone that has no evening loads none of their code. */
async function eveningRows(): Promise<JSX.Element[]> {
  return (await evenings.all()).size > 0 ? (await import('./evening/row')).rowsUnderWay() : [];
}

function GameCard({ game }: { game: Game }): JSX.Element {
  return (
    <li class="game-card" style={hue(game.hue)}>
      <game.Emblem />
      <div class="flex flex-wrap items-center justify-between gap-x-2">
        <h3>{game.title}</h3>
        {game.tools.map(({ id, title }) => (
          <LinkButton
            key={id}
            href={`#/tools/${game.id}/${id}`}
            class="gap-0! rounded-full! bg-black/30! pr-1.5! text-white!"
          >
            {title} <ChevronRight size={18} />
          </LinkButton>
        ))}
      </div>
      <p>{game.blurb}</p>
      <div class="flex flex-wrap gap-2">
        <LinkButton
          href={`#/new/${game.id}`}
          label={`New match: ${game.title}`}
          class="flex-auto bg-white! px-2! text-on-accent!"
          large
        >
          <Play size={20} fill="currentColor" /> New match
        </LinkButton>
        <LinkButton
          href={`#/sample/${game.id}`}
          label={`Try a sample: ${game.title}`}
          class="flex-auto bg-black/30! px-2! text-lg! text-white!"
          large
        >
          Try a sample
        </LinkButton>
      </div>
    </li>
  );
}

export function Home(): JSX.Element {
  const [shown, setShown] = useState(FEW);
  const isSearching = Boolean(useQuery().value?.trim());
  const [[listing, finished] = [], due, shortcuts = [], underWay = []] =
    useLoaded(() => {
      const lists = Promise.all([
        listMatches({ status: 'unfinished', where: isOwn }, shown + 1),
        listMatches({ status: 'finished' }, isInClub() ? RECENT_IN_CLUB : RECENT),
      ]);
      const played = lists.then((both) => variantsIn(both.flatMap(({ summaries }) => summaries.filter(isOwn))));
      return Promise.all([
        lists,
        readReminders(Date.now(), erasesStorage()),
        openGame.variants.shortcuts(played),
        eveningRows(),
      ]);
    }, [shown, revision.value]) ?? [];
  const pending = finished?.summaries.filter((summary) => summary.pending && isOwn(summary)) ?? [];
  const inPlay = listing && [listing.summaries, pending].flatMap((list) => withCopies(list).slice(0, shown));
  const hasPlay = underWay.length > 0 || Boolean(inPlay?.length);
  const hasMore = Math.max(listing?.summaries.length ?? 0, pending.length) > shown;
  const installBy = due?.install && (!due.backup || isInClub()) && installState.value;
  return (
    <main class="flex min-h-0 flex-1 flex-col">
      <div class="relative min-h-0 flex-1 overflow-y-auto">
        <div class="page max-w-6xl pt-3">
          <div class="flex flex-wrap items-center gap-2 py-1">
            <img src="./icon.svg" alt="" class="size-[44px] rounded-xl" />
            <div class="min-w-0 flex-1 basis-28">
              <h1 class="text-[min(1.625rem,10vw)] leading-none font-bold">Roundkeeper</h1>
              <OfflineStatus />
            </div>
            <LinkButton href="#/history" label="History" class="px-0!">
              <History size={22} />
            </LinkButton>
            <LinkButton href="#/settings" label="Settings" class="px-0!">
              <Settings size={22} />
            </LinkButton>
          </div>
          <SearchField />
          {isSearching && <GameList />}
          {/* So that nothing moves under a finger, the games wait for what is above them, and late notices go below. */}
          {listing && inPlay && !isSearching && (
            <>
              <Shortcuts games={shortcuts} />
              {formSlot(LOBBY, SHARING).value.value !== undefined && (
                <LinkButton href="#/lobby" look="tinted" large>
                  Back to the lobby
                </LinkButton>
              )}
              {listing.unreadable && <Problem>Storage isn’t answering, so stored matches aren’t listed.</Problem>}
              <AddressNotice />
              <ClubRow />
              {due?.backup && !isInClub() && <DueBackup />}
              {installBy === 'ios' && <ReminderCard kind="ios" />}
              {hasPlay ? (
                <section class="split gap-2">
                  <h2 class="eyebrow col-span-full px-1 text-muted">In play</h2>
                  {underWay}
                  {inPlay.map((summary) => (
                    <MatchRow key={summary.id} summary={summary} />
                  ))}
                  {hasMore && (
                    <Button class="col-span-full" onClick={() => setShown(shown + MORE)}>
                      More matches in play
                    </Button>
                  )}
                </section>
              ) : (
                <p class="px-1 leading-tight">
                  Lay the phone between you and tap what happens. It keeps score, saves every tap and can undo any.
                </p>
              )}
              {due?.isEmpty && !listing.unreadable && !isInClub() && <RestoreOffer />}
              <h2 class={hasPlay ? 'eyebrow -mb-1 px-1 text-muted' : 'sr-only'}>Games</h2>
              <ul class="split gap-3">
                {games.map((game) => (
                  <GameCard key={game.id} game={game} />
                ))}
              </ul>
              <div class="split gap-3">
                <LinkButton href={LOG_PLAY} large>
                  Log a past play
                </LinkButton>
                <LinkButton href={NEW_TOURNAMENT} large>
                  Start a round robin or knockout
                </LinkButton>
                <LinkButton href="#/lobby" large>
                  Play on several phones
                </LinkButton>
                <LinkButton href="#/join" large>
                  Join a match on another phone
                </LinkButton>
                {!isInClub() && (
                  <LinkButton href={CLUB} class="col-span-full" large>
                    Start or join a club
                  </LinkButton>
                )}
              </div>
              {due?.backup && isInClub() && <DueBackup />}
              {installBy === 'prompt' && <ReminderCard kind="prompt" />}
            </>
          )}
        </div>
      </div>
      {updateWaiting.value && (
        <Footer>
          <UpdateOffer />
        </Footer>
      )}
    </main>
  );
}
