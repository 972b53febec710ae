import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameTypes } from '../../../machines/kit/rules';
import { readReminders } from '../../backup/reminders';
import { membershipSlot } from '../../club/choices';
import type { Play } from '../../games/game';
import type { LiveMatch } from '../../match/live-match';
import { noteShown } from '../../match/matches';
import type { Step } from '../../match/timeline';
import { erasesStorage } from '../../pwa/apple';
import { keepAwake, screenSleeps } from '../../pwa/wake-lock';
import { settings } from '../../records/settings';
import { hintAtLaunch } from '../../storage/launch-hint';
import { foreignRevision } from '../../storage/revisions';
import { BarContext, type BarControls, type Help, type MenuItem } from '../../table/phase-bar';
import { afterPaint, lazy } from '../../ui/loading';
import { matchRoute, navigate } from '../../ui/navigation';
import { announce, dismiss, hint, notify, withdrawOffer } from '../../ui/notices';
import { authorOf, lineOf, logStepOf, pastSteps, withCachedViews } from './lines';
import type { LoadedMatch } from './loaded-match';

const SLEEP_WARNING = 'The screen can’t be kept awake here, so it may lock. Nothing is lost if it does.';
const ERASE_WARNING = 'Safari erases this match after a week unused. When you stop, back it up in Settings.';
const ERASE_WARNING_IN_CLUB =
  'Safari erases this phone’s matches after a week unused. The recovery code brings back those that the club has got.';

/** Each warning is shown once for each launch. */
const warned = new Set<string>();

/** A launch goes straight back to an unfinished match, so its player may never see home's reminder to back up. */
async function warn(sleeps: boolean, mayBeErased: boolean): Promise<void> {
  const isDue = mayBeErased && (await readReminders(Date.now(), true)).backup;
  const erasing = membershipSlot.value.peek() ? ERASE_WARNING_IN_CLUB : ERASE_WARNING;
  const warnings = [...(isDue ? [erasing] : []), ...(sleeps ? [SLEEP_WARNING] : [])];
  const fresh = warnings.filter((warning) => !warned.has(warning));
  for (const warning of fresh) warned.add(warning);
  if (fresh.length > 0) hint(fresh.join(' '));
}

/**
 * What goes with having a match on screen: it is the one to resume, it follows other tabs, and the phone stays awake.
 * It is a component that draws nothing, so that what it watches never redraws the table.
 */
function Presence({ live, unfinished }: { live: LiveMatch; unfinished: boolean }): null {
  const id = live.id.value;
  useEffect(withdrawOffer, []);
  useEffect(() => {
    noteShown(id);
    const address = matchRoute(id);
    if (!live.copied || location.hash === address) return;
    navigate(address, 'replace');
    notify('Another tab changed this match too. Your taps are kept here, in a copy; both are in History.');
  }, [live, id]);

  useEffect(() => hintAtLaunch(unfinished ? live.match.rules.id : ''), [live, unfinished]);
  useEffect(() => foreignRevision.subscribe(() => void live.catchUp()), [live]);

  const awake = unfinished && settings.value.keepAwake;
  useEffect(() => (awake ? keepAwake() : undefined), [awake]);

  const sleeps = awake && screenSleeps.value;
  useEffect(() => void warn(sleeps, unfinished && !live.sample && erasesStorage()), [live, sleeps]);
  return null;
}

const MatchMenu = lazy(async () => (await import('./menu')).MatchMenu);
const LogPane = lazy(async () => (await import('./log')).LogPane);
const ResultScreen = lazy(async () => (await import('./result')).ResultScreen);

function buzz(pattern: number[]): void {
  if (settings.peek().vibrate && 'vibrate' in navigator) navigator.vibrate(pattern);
}

/** Runs a tap's handler and tells the player if it throws, as an error boundary doesn't catch that. */
function reportingErrors<T>(tap: () => T): T {
  try {
    return tap();
  } catch (error) {
    notify(`That tap hit a fault in Roundkeeper and changed nothing. ${String(error)}`);
    throw error;
  }
}

/** Joins a match to its game's table, and gives the phase bar its controls. */
export function Playing({ loaded }: { loaded: LoadedMatch }): JSX.Element {
  const { live, match, phones, game, table } = loaded;
  // One tap needs the same few views for the table, for its undo label and for what is announced.
  const rules = useMemo(() => withCachedViews(match.rules, 4), [match]);
  const { last, undone } = match.timeline.value;
  const view = useMemo(() => rules.view(last.state), [rules, last]);
  const standing = rules.standing(last.state);
  const [menu, setMenu] = useState<{ items?: readonly MenuItem[]; help: Help | undefined }>();

  const nameOf = (step: Step): string => lineOf(rules, table, step, view).title;

  function report(prefix: string, step: Step): void {
    const now = rules.view(match.state);
    dismiss();
    const { title, details = [] } = lineOf(rules, table, step, now);
    const phase = table.phase(now);
    const sentences = [`${prefix}${title}.`, ...(prefix ? [] : details)];
    // At once: the last announcement may name something that this step has just hidden.
    announce(
      (phase === table.phase(view) ? sentences : [...sentences, phase.endsWith('?') ? phase : `${phase}.`]).join(' '),
    );
    afterPaint(() => buzz([12]));
  }

  function explain(refused: GameTypes['refusal'], anyway: GameTypes['command'] | undefined): void {
    buzz([30, 60, 30]);
    // A refusal with its own words comes from sharing, not from the rules, so "Do it anyway" wouldn't help.
    if ('words' in refused) return notify(String(refused.words));
    const offer =
      anyway && match.preview(anyway).ok ? { label: 'Do it anyway', run: () => play.submit(anyway) } : undefined;
    notify(table.refusal(refused, rules.view(match.state)), offer);
  }

  const play: Play = {
    view,
    sample: live.sample,
    seat: phones?.seat,
    remoteSeats: phones?.remoteSeats ?? [],
    phones,
    names: standing.seats.map(({ name }) => name),
    key: match.key,
    last: logStepOf(rules, last, view),
    head: match.entries.length,
    undone: undone && (rules.redact?.(undone.step.event) ?? undone.step.event),
    past: () => pastSteps(rules, last, view),
    logPane: () => <LogPane loaded={loaded} play={play} />,
    secret: () => rules.secret?.(match.state),
    record: (kind, id) => match.record(kind, id),
    preview: (command) => match.preview(command),
    submit(command, anyway) {
      const result = reportingErrors(() => match.submit(command));
      if (result.ok) report('', match.timeline.peek().last);
      else explain(result.error, anyway);
      return result;
    },
  };

  const undoable = match.undoable?.value ?? last;
  const bar: BarControls = {
    phase: table.phase(view),
    undoName: undoable.previous && nameOf(undoable),
    undoBy: authorOf(standing, undoable),
    redoName: undone && nameOf(undone.step),
    undo() {
      const step = match.undoable?.peek() ?? match.timeline.peek().last;
      if (match.undo()) report('Undid: ', step);
    },
    redo() {
      if (match.redo()) report('Redid: ', match.timeline.peek().last);
    },
    openHelp: (help) => setMenu({ help }),
    openMenu: (items, help) => setMenu({ items, help }),
  };

  return (
    <BarContext.Provider value={bar}>
      <main class="relative flex min-h-0 flex-1 scroll-pb-24 flex-col overflow-y-auto select-none">
        {standing.status === 'unfinished' || table.isAtTable?.(play.view) ? (
          <>
            <h1 class="sr-only">{standing.title ?? game.title}</h1>
            <table.Table play={play} />
          </>
        ) : (
          <ResultScreen loaded={loaded} play={play} standing={standing} />
        )}
      </main>
      <Presence live={live} unfinished={standing.status === 'unfinished'} />
      {menu && (
        <MatchMenu loaded={loaded} play={play} standing={standing} {...menu} onClose={() => setMenu(undefined)} />
      )}
    </BarContext.Provider>
  );
}
