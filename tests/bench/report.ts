import { GAMES } from '../e2e/support/app';
import { LAWS, tryLaw, type Law } from '../laws/run';
import { simulateCampaign } from '../records/simulation';
import { clubOfSize, clubSimulations } from './club';
import { keepClubs } from './clubs-on-relay';
import { importCost } from './files';
import { HARD_FILES } from './hard-files';
import { longHistory } from './history';
import { importCosts } from './importing';
import { backup, coldStarts, growth, gzippedScripts, lists, precached, sheetTaps, taps, traces } from './measures';
import { measureOdds } from './odds.js';
import { guestTaps, simulations } from './phones';
import { loadRelay } from './relay';
import { longStatistics } from './statistics';
import { WORK } from './trace';

const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
let misses = 0;

function line(measure: string, figure: number, unit: string, target: number, detail = '') {
  const shown = `${figure.toFixed(unit === '×' ? 2 : 1)}${unit}`;
  if (!(figure <= target)) misses++;
  const verdict = figure <= target ? 'met ' : 'MISS';
  console.log(`${verdict} ${measure.padEnd(44)} ${shown.padStart(9)} of ${`${target}${unit}`.padEnd(7)} ${detail}`);
}

const ratio = (measure: string, time: number, against: number, target: number) =>
  line(measure, time / against, '×', target, `${ms(time)} against ${ms(against)}`);

async function seeded(measure: string, law: Law) {
  const { counts, faults } = await tryLaw(law, 1000);
  const checked = Object.entries(counts).map(([what, times]) => `${times} ${what}`);
  line(measure, faults.length, '', 0, [checked.join(', '), ...faults].join('\n'));
}

const SECTIONS: Record<string, (games: string[]) => Promise<void>> = {
  async start(games) {
    const { baseline, times } = await coldStarts(games);
    for (const [index, game] of games.entries()) ratio(`${game}: offline cold start`, times[index]!, baseline, 2.3);
  },
  async taps(games) {
    for (const game of games) {
      const { baseline, sample } = await taps(game);
      for (const [index, tap] of ['next step', 'undo'].entries()) {
        ratio(`${game}: ${tap}`, sample[index]!, baseline[index]!, 2);
      }
    }
  },
  async sheet() {
    for (const rounds of [2, 20, 200]) {
      const { baseline, sample } = await sheetTaps(rounds);
      ratio(`a score sheet of ${rounds} rounds: next step`, sample[0]!, baseline[0]!, 2);
    }
  },
  async trace(games) {
    for (const [measure, subjects] of Object.entries(await traces(games))) {
      const row = (index: number) =>
        Object.fromEntries(['bare', ...games].map((name, n) => [name, Math.round(subjects[n]![index]!)]));
      console.log(`Milliseconds of a traced ${measure}:`);
      console.table(Object.fromEntries(WORK.map((kind, index) => [kind, row(index)])));
    }
  },
  async guest(games) {
    for (const game of games) {
      const { alone, shared } = await guestTaps(game);
      for (const [index, tap] of ['next step', 'undo'].entries())
        ratio(`${game}: a guest’s ${tap} to a lone one`, shared[index]!, alone[index]!, 1.5);
    }
  },
  async relay(games) {
    const { rate, missing, median, slow, core, bytes } = await loadRelay(200, games);
    const usage = `${rate.toFixed(2)} taps a second each; ${(core * 100).toFixed(0)}% of a core, ${(bytes / 1e6).toFixed(0)} MB`;
    line('relay, 200 matches: entries not delivered', missing, '', 0, usage);
    line('relay, 200 matches: seconds between taps', 1 / rate, ' s', 1.05);
    line('relay, 200 matches: 99th percentile delay', slow, ' ms', 250, `the median is ${ms(median)}`);
  },
  async simulation() {
    const { faults, counts } = await simulations(1000);
    line('faults in 1,000 simulated matches', faults.length, '', 0, [counts, ...faults].join('\n'));
  },
  async club() {
    for (const size of [500, 5000]) {
      const { restore, news } = await clubOfSize(size);
      const detail = `${(restore.bytes / 1e6).toFixed(1)} MB, ${restore.steps} steps of progress`;
      line(`a club of ${size}: restoring`, restore.time / 1000, ' s', 60, detail);
      line(`a club of ${size}: from launch to a week’s news`, news.time, ' ms', 1000);
      line(`a club of ${size}: a week’s news`, news.bytes / 1000, ' kB', 200);
    }
  },
  async 'club-relay'() {
    const { incomplete, dropped, median, slow, bytes, diskBytes } = await keepClubs(200);
    const usage = `${(bytes / 1e6).toFixed(0)} MB of memory, ${(diskBytes / 1e6).toFixed(0)} MB on disk`;
    line('relay, 200 clubs: incomplete or dropped', incomplete + dropped, '', 0, usage);
    line('relay, 200 clubs: 99th percentile delay', slow, ' ms', 1000, `the median is ${ms(median)}`);
  },
  async 'club-simulation'() {
    const { faults, counts } = await clubSimulations(200);
    line('faults in 200 simulated clubs', faults.length, '', 0, [counts, ...faults].join('\n'));
  },
  campaigns: () => seeded('faults in 1,000 simulated campaigns', simulateCampaign),
  async laws() {
    for (const { game, name, law } of LAWS) await seeded(`${game}: faults in 1,000 of “${name}”`, law);
  },
  async growth() {
    const { few, many } = await growth();
    for (const [index, work] of ['opening', 'applying', 'merging'].entries())
      ratio(`a gang: ${work}, 200 battles to 20`, many[index]!, few[index]!, 12);
  },
  async lists() {
    const { few, many } = await lists();
    for (const [index, page] of ['home', 'history'].entries())
      ratio(`${page}: 2,000 matches to 200`, many[index]!, few[index]!, 1.5);
  },
  async history() {
    for (const [measure, few, many] of await longHistory()) {
      const name = `15,000 plays: ${measure}`;
      // Opening a page loads its code too, so that is held to its time with 150 plays.
      if (/^opening (home|History|the setup|the form)/.test(measure)) ratio(name, many, few, 1.5);
      else if (measure.startsWith('reading')) console.log(`     ${name} took ${ms(many)}, against ${ms(few)}`);
      else line(name, many, ' ms', 300, `${ms(few)} with 150`);
    }
  },
  async statistics() {
    for (const [measure, time] of await longStatistics()) {
      if (measure.startsWith('reading')) console.log(`     15,000 plays: ${measure} took ${ms(time)}`);
      else line(`15,000 plays: ${measure}`, time, ' ms', 300);
    }
  },
  async backup() {
    const [few, many] = [await backup(2000), await backup(10_000)];
    const megabytes = `${(many.memory / 1e6).toFixed(0)} MB against ${(few.memory / 1e6).toFixed(0)} MB`;
    line('backup: memory, 10,000 matches to 2,000', many.memory / few.memory, '×', 1.5, megabytes);
    line('backup of 10,000: longest frame', many.stall, ' ms', 500, `it took ${ms(many.time)}`);
  },
  async import() {
    const seed = Number(process.env.SEED ?? 1 + Math.floor(Math.random() * 1000));
    console.log(`The plays are those of SEED=${seed}.`);
    const [few, many] = [await importCosts(1500, seed), await importCosts(15_000, seed)];
    for (const kind of ['BG Stats', 'BoardGameGeek', 'CSV'] as const) {
      const { time, preview, steps, stall } = few[kind];
      const detail = `the preview after ${ms(preview)}, ${steps} steps of progress, longest frame ${ms(stall)}`;
      line(`${kind}: importing 1,500 plays`, time, ' ms', 5000, detail);
      line(
        `${kind}: 15,000 plays to 1,500`,
        many[kind].time / time,
        '×',
        12,
        `${ms(many[kind].time)}, longest frame ${ms(many[kind].stall)}`,
      );
      const { undo } = many[kind];
      const undone = `${ms(undo.time)} against ${ms(few[kind].undo.time)}, ${undo.steps} steps of progress, longest frame ${ms(undo.stall)}`;
      line(`${kind}: undoing 15,000 plays to 1,500`, undo.time / few[kind].undo.time, '×', 12, undone);
    }
  },
  async files() {
    for (const [name, [outcome, make]] of Object.entries(HARD_FILES)) {
      const contents = make();
      const { time, clock, memory } = await importCost(contents, outcome);
      line(`${name}: time`, time, ' ms', 2000, `${ms(clock)} by the clock`);
      line(
        `${name}: memory`,
        memory / 1e6,
        ' MB',
        200,
        `the file is ${Math.ceil(Buffer.byteLength(contents) / 1000)} kB`,
      );
    }
  },
  async size(games) {
    for (const game of games) line(`${game}: gzipped JavaScript`, (await gzippedScripts(game)) / 1000, ' kB', 150);
    line('precached', precached() / 1000, ' kB', 4000);
  },
  async odds() {
    const { median, first } = await measureOdds();
    line('odds of Burst 5 against 2', median, ' ms', 16, `the first took ${ms(first)}`);
  },
};

/** Runs the named sections and games, or all of them, and returns how many targets were missed. */
export async function report(names: string[]) {
  const all = Object.keys(SECTIONS);
  const unknown = names.find((name) => !all.includes(name) && !GAMES.includes(name));
  if (unknown) throw new Error(`"${unknown}" is none of: ${[...all, ...GAMES].join(', ')}`);
  const chosen = (options: string[]) =>
    options.some((name) => names.includes(name)) ? options.filter((name) => names.includes(name)) : options;
  for (const section of chosen(all)) await SECTIONS[section]!(chosen(GAMES));
  return misses;
}
