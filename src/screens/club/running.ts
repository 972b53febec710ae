// Runs this phone's club, in one of its tabs, for as long as the phone is a member.
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { CHOSEN, membershipSlot, putInClub, UNDONE } from '../../club/choices';
import type { Club } from '../../club/club';
import { Membership } from '../../club/membership';
import { deleteClubDatabases } from '../../storage/club-database';
import { saved } from '../../storage/queue';
import { changed } from '../../storage/revisions';
import { FORM } from '../../storage/rows';
import { readRows, writeRows } from '../../storage/values';
import { OneTab } from './one-tab';
import { Runner, type Running } from './runner';

export type { Running };

/** In milliseconds, how long a phone that leaves may take to tell the others. */
const GOODBYE = 2500;

const stored = computed(() => {
  const { value } = membershipSlot.value;
  return v.is(Membership, value) ? value : undefined;
});
const seed = computed(() => stored.value?.seed);
const tab = signal<OneTab | undefined>(undefined);
const runner = signal<Runner | undefined>(undefined);
let isWatching = false;
let leaving: Promise<void> | undefined;

/** Undefined on a phone with no club, while the club is being opened, and while another tab runs it. */
export const running: ReadonlySignal<Running | undefined> = computed(() => runner.value?.running.value);

export const trouble: ReadonlySignal<'other-tab' | 'storage' | undefined> = computed(() => {
  if (tab.value?.isChosen.value === false) return 'other-tab';
  return runner.value?.isFailing.value ? 'storage' : undefined;
});

/** From now on, this page runs the club whenever the phone has one and this is the chosen tab. */
export function runClub(): void {
  if (isWatching) return;
  isWatching = true;
  effect(() => {
    const own = seed.value ? untracked(() => new OneTab('roundkeeper-club-tab')) : undefined;
    tab.value = own;
    return (): void => own?.close();
  });
  effect(() => {
    const key = tab.value?.isChosen.value && seed.value;
    const own = key ? untracked(() => new Runner(key)) : undefined;
    runner.value = own;
    return (): void => own?.stop();
  });
  // The page was closed while the player was leaving.
  if (stored.peek()?.hasLeft) leaveClub().catch(console.error);
}

/** Takes the club over from another tab, or tries its storage again at once. */
export function runClubHere(): void {
  runClub();
  runner.peek()?.retry();
  tab.peek()?.claim();
}

/** Resolves once `holds`, which reads signals, or after `timeout` milliseconds. */
async function until(holds: () => unknown, timeout?: number): Promise<void> {
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    if (timeout) setTimeout(resolve, timeout);
    stop = effect(() => (holds() ? resolve() : undefined));
  });
  stop?.();
}

async function clubHere(): Promise<Club | undefined> {
  runClubHere();
  await until(() => running.value ?? trouble.value ?? !seed.value);
  return running.peek()?.club;
}

async function forgetChoices(): Promise<void> {
  const lists = await Promise.all([CHOSEN, UNDONE].map((list) => readRows(FORM, list)));
  writeRows(lists.flat().map((row) => ({ ...row, value: undefined })));
}

async function keepChoices(): Promise<void> {
  const { matches = [], records = [] } = (await (await clubHere())?.holdings()) ?? {};
  const inClub = matches.filter(({ summary, whereabouts }) => whereabouts !== 'outside' && !summary.deleted);
  const ids = [...inClub.map(({ summary }) => summary.id), ...records.map(({ id }) => id)];
  if (ids.length > 0) putInClub(ids);
}

async function save(membership: Membership | undefined): Promise<void> {
  membershipSlot.set(membership);
  await saved();
  changed();
}

/** Saves a new membership in place of any other, and runs it. What the phone had in that same club stays in it. */
export async function enterClub(membership: Membership): Promise<void> {
  await leaving;
  await membershipSlot.reload();
  await (stored.peek()?.id === membership.id ? keepChoices() : forgetChoices());
  await save(membership);
  await clubHere();
}

async function sayGoodbye(): Promise<void> {
  const club = await clubHere();
  const isLinked = (): boolean => [...(club?.exchanges ?? [])].some(({ peer }) => peer);
  if (!club || !isLinked()) return;
  club.change({ hasLeft: true });
  await club.giveNews();
  await until(() => club.status.value.toSend === 0, GOODBYE);
}

async function leave(): Promise<void> {
  await Promise.race([sayGoodbye().catch(() => undefined), until(() => false, GOODBYE)]);
  await save(undefined);
  await forgetChoices();
  // A frozen tab can hold this up. Whatever is left goes when a club is next opened.
  deleteClubDatabases().catch(() => undefined);
}

/** Tells any member that is linked, and forgets the club. The phone keeps its matches and records. */
export function leaveClub(): Promise<void> {
  return (leaving ??= leave().finally(() => (leaving = undefined)));
}
