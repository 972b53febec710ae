// BoardGameGeek's pages as plays.
import * as v from 'valibot';
import { range, sum } from '../../../machines/kit/lists';
import { PAST_LIMITS, type PastSeat } from '../../../machines/kit/past-play';
import { fail, ok, type Result } from '../../../machines/kit/result';
import { LocalTime } from '../../../machines/kit/standing';
import { textOf } from '../../backup/decode';
import { pacer, partOf, type Progress } from '../../backup/progress';
import { aboutFile, type ChosenFile, type FoundContents } from '../../backup/readers';
import { attempt } from '../../backup/refusal';
import { listed } from '../../ui/words';
import { foundPlays, PLAY_LIMIT, TOO_MANY, type LeftOut, type WrittenPlay } from '../found';
import { readScore } from '../score';
import { playersNamed, textWithin, withBestScores } from '../written';
import { cooperativeMarker } from './cooperative';
import { decoded, readPage, type Attributes, type Page, type PagePlay } from './page';

const PAGE_SIZE = 100;

const whole = (text = ''): number | undefined => (/^\s*\d{1,15}\s*$/.test(text) ? Number(text) : undefined);
const isSet = (flag = ''): boolean => /^\s*(1|true)\s*$/i.test(flag);
const words = (text: string | undefined, limit: number = PAST_LIMITS.title): string | undefined =>
  textWithin(decoded(text?.slice(0, 10 * limit)), limit);
const keyOf = (text?: string): string => words(text)?.toLowerCase().replace(/\s/g, '_') ?? '';

/** By name, the account of each player who has only ever been given one. The other plays of that name are theirs too. */
function accountsIn(plays: readonly PagePlay[]): Map<string, string> {
  const accounts = new Map<string, string>();
  for (const { name, username } of plays.flatMap(({ players }) => players.filter((player) => player.username))) {
    const [key, account] = [keyOf(name), keyOf(username)];
    accounts.set(key, (accounts.get(key) ?? account) === account ? account : '');
  }
  return accounts;
}

/** A player's `color` is free text. BG Stats puts a team and a role in it, with a wide slash between them. */
function colourOf({ color }: Attributes): { parts: string[]; team: string | undefined } {
  const parts = (words(color) ?? '').split('／').flatMap((part) => part.replace(/^\s*role:/i, '').trim() || []);
  return { parts, team: parts.find((part) => /^team\b|\bteam$/i.test(part)) };
}

function seatsOf(written: readonly Attributes[], owner: string, accounts: ReadonlyMap<string, string>): PastSeat[] {
  const present = new Set(written.map(({ username }) => keyOf(username)));
  const named = written.map(({ name, username }) => {
    const usual = accounts.get(keyOf(name)) ?? '';
    const account = keyOf(username) || (present.has(usual) ? '' : usual);
    return { name: words(name) ?? words(username) ?? '', account };
  });
  const colours = written.map(colourOf);
  const teams = colours.map(({ team }) => team?.toLowerCase());
  const won = written.map(({ win }) => isSet(win));
  // Partners share a result, so anything else that is called a team is only a role.
  const hasTeams =
    new Set(teams).size < teams.length && teams.every((team, seat) => team && won[teams.indexOf(team)] === won[seat]);
  return playersNamed(named, `bgg ${owner}`).map((player, seat) => {
    const text = words(written[seat]?.score);
    const score = readScore(text ?? '');
    const roles = colours[seat]?.parts.filter((part) => !hasTeams || part !== colours[seat]?.team) ?? [];
    return {
      player,
      score,
      ...(text && score === null && { written: text }),
      outcome: won[seat] ? 'win' : 'loss',
      ...(hasTeams && { team: [...new Set(teams)].indexOf(teams[seat]) }),
      ...(roles.length > 0 && { roles }),
      ...(whole(written[seat]?.startposition) === 1 && { starts: true }),
    };
  });
}

function playOf({ play, item, comments }: PagePlay, seats: PastSeat[]): WrittenPlay {
  const [bggId, minutes = 0, quantity = 1] = [item.objectid, play.length, play.quantity].map((text) => whole(text));
  const [place, note] = [words(play.location), words(comments.replace(/\r\n?/g, '\n'), PAST_LIMITS.note)];
  return {
    source: { app: 'bgg', ids: [`bgg:${whole(play.id)}`] },
    play: {
      game: { title: words(item.name) ?? '', best: 'highest', ...(bggId && { bggId }) },
      date: play.date?.trim() ?? '',
      ...(minutes > 0 && minutes <= PAST_LIMITS.minutes && { minutes }),
      ...(place && { place }),
      ...(note && { note }),
      seats,
      ...(quantity !== 1 && { quantity }),
      ...(isSet(play.nowinstats) && { countsFor: 'plays' }),
      ...(isSet(play.incomplete) && { cutShort: true }),
    },
  };
}

/** "2", "4 to 9". */
function runsOf(numbers: readonly number[]): string[] {
  const all = new Set(numbers);
  const ends = numbers.filter((number) => !all.has(number + 1));
  return numbers
    .filter((number) => !all.has(number - 1))
    .map((first, index) => (first === ends[index] ? String(first) : `${first} to ${ends[index]}`));
}

/** The plays that `total` tells of, on pages that aren't among these. */
function missingFrom(pages: readonly Page[]): LeftOut[] {
  const total = Math.min(1e6, Math.max(...pages.map(({ head }) => whole(head.total) ?? 0)));
  const chosen = new Set(pages.map(({ head }) => whole(head.page) ?? 1));
  const missing = range(1, Math.ceil(total / PAGE_SIZE)).filter((page) => !chosen.has(page));
  // Pages that were joined by hand have one number between them.
  const unseen = total - sum(pages.map(({ plays }) => plays.length));
  const count = Math.min(unseen, sum(missing.map((page) => Math.min(PAGE_SIZE, total - (page - 1) * PAGE_SIZE))));
  const where = `${missing.length > 1 ? 'pages' : 'page'} ${listed(runsOf(missing))}`;
  return [{ count, one: 'play', many: 'plays', why: `on ${where}, which you didn’t choose` }];
}

const LACKS: readonly (readonly [why: string, test: (play: PagePlay) => boolean])[] = [
  ['with no id', ({ play }) => whole(play.id) === undefined],
  ['with no game', ({ item }) => !words(item.name)],
  ['with no date from 1970 on', ({ play }) => !v.is(LocalTime, play.date?.trim())],
  [`with more than ${PAST_LIMITS.seats} players`, ({ players }) => players.length > PAST_LIMITS.seats],
];

/** Reads any pages of a history, in any order. A play that is on two of them comes once. */
export async function readPages(
  files: readonly ChosenFile[],
  progress?: Progress,
): Promise<Result<FoundContents, string>> {
  // The three parts of the work take about as long as each other.
  const third = (part: number): Progress => partOf(progress, part, 3);
  const pages: Page[] = [];
  let [pace, garbled] = [pacer(files.length, third(0)), false];
  for (const { name, bytes } of files) {
    await pace(pages.length);
    const text = textOf(bytes);
    const page = await attempt(() => readPage(text));
    if (!page.ok) return fail(aboutFile(name, files, page.error));
    garbled ||= text.includes('\ufffd');
    pages.push(page.value);
    if (sum(pages.map(({ plays }) => plays.length)) > PLAY_LIMIT) return fail(TOO_MANY);
  }
  const all = pages.flatMap(({ head, plays }) => plays.map((play) => ({ play, owner: keyOf(head.username) })));
  if (all.length === 0) return fail('There are no plays here. A page past the end of a history is empty.');

  const accounts = accountsIn(all.map(({ play }) => play));
  const lacking = LACKS.map(([why]) => ({ count: 0, one: 'play', many: 'plays', why }));
  const seen = new Set<number | undefined>();
  const plays: WrittenPlay[] = [];
  pace = pacer(all.length, third(1));
  for (const [done, { play, owner }] of all.entries()) {
    await pace(done);
    const id = whole(play.play.id);
    if (id !== undefined && seen.has(id)) continue;
    seen.add(id);
    const lack = lacking[LACKS.findIndex(([, test]) => test(play))];
    if (lack) lack.count++;
    else plays.push(playOf(play, seatsOf(play.players, owner, accounts)));
  }
  const leftOut = [...missingFrom(pages), ...lacking];
  const found = await foundPlays(withBestScores(plays), leftOut, third(2), await cooperativeMarker());
  return ok({ ...found, garbled });
}
