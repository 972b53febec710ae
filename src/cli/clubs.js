// Starts the keeping of clubs, by handing the database to the code that the relay shares with the app.
import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withFolder } from './folder.js';
import { megabytes } from './manage.js';
import { DIST, CLUB_SERVER, Problem } from './project.js';

/** @typedef {{ folder: string, code: string | undefined, quotas: import('../club/server/stored-club.ts').Quotas }} Keeping */

/**
 * @typedef {object} Clubs
 * @property {string} announcement
 * @property {number} messageBytes
 * @property {(club: string, socket: import('../club/server/club-server.ts').Socket) => { receive(message: Uint8Array | string): Promise<void>, close(): void }} connect
 */

/** Crockford's base 32, which has no letters that look alike. Sixteen of them are 80 bits. */
const [LETTERS, CODE_LENGTH] = ['0123456789ABCDEFGHJKMNPQRSTVWXYZ', 16];
/** In milliseconds, how often a full club is checked for room, and the least time between two of the same warning. */
const [REVIEW, WARNING] = [3000, 3_600_000];

/** @type {Set<string>} */
const warned = new Set();

/**
 * @param {Keeping} options
 * @returns {Promise<Clubs>}
 */
export async function keepClubs({ folder, code: given, quotas }) {
  const file = join(DIST, CLUB_SERVER);
  if (!existsSync(file)) throw new Problem(`the build in ${DIST} can't keep clubs. Run "npm run build" in a clone.`);
  /** @type {typeof import('../club/server/index.ts')} */
  // oxlint-disable-next-line boundaries/imports -- It is src/club/server, as the build has bundled it.
  const { CLUB_LIMITS, ClubServer, plainCode } = await import(pathToFileURL(file).href);
  const wanted = given === 'new' ? newCode() : given?.trim();
  if (wanted !== undefined && plainCode(wanted).length < CODE_LENGTH) {
    throw new Problem(
      `an admission code needs at least ${CODE_LENGTH} letters and digits. "--admission-code new" makes one.`,
    );
  }

  return withFolder(folder, 'keep', (database) => {
    const code = wanted ?? database.code ?? newCode();
    if (code !== database.code) database.saveCode(code);
    const reasons = {
      club: `it has reached --club-quota (${megabytes(quotas.club)})`,
      total: `the clubs have reached --total-quota (${megabytes(quotas.total)})`,
      disk: 'the disk is full or failing',
    };
    const clubServer = new ClubServer({
      database,
      code,
      quotas,
      onShortage: (club, { limit, cause }) => warn(`club ${club} can't store more, as ${reasons[limit]}`, cause),
    });
    // The log may be on the disk that is full.
    for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
    setInterval(() => clubServer.review(), REVIEW).unref();
    setInterval(() => warned.clear(), WARNING).unref();
    return {
      announcement:
        `It keeps clubs in ${folder} (${megabytes(database.sizeOf())} of ${megabytes(quotas.total)} used).\n` +
        `To let a club store here, give one of its members this admission code: ${code}`,
      messageBytes: CLUB_LIMITS.message,
      connect(club, socket) {
        const visit = clubServer.connect(club, socket);
        /** @type {(error: NodeJS.ErrnoException) => never} */
        const report = (error) => {
          if (error.code?.startsWith('SQLITE')) warn(`club ${club} can't be read`, error);
          throw error;
        };
        return { ...visit, receive: (message) => visit.receive(message).catch(report) };
      },
    };
  });
}

/** @returns {string} */
function newCode() {
  const letters = Array.from({ length: CODE_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]);
  return letters.join('').replace(/.{4}(?!$)/g, '$&-');
}

/**
 * @param {string} problem
 * @param {unknown} cause
 * @returns {void}
 */
function warn(problem, cause) {
  if (!warned.has(problem))
    console.error(`roundkeeper: ${problem}${cause instanceof Error ? ` (${cause.message})` : ''}.`);
  warned.add(problem);
}
