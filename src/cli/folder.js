// The folder that `--data` names: opening it, and saying why it can't be opened.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Database, FORMAT } from './database.js';
import { Problem } from './project.js';

const [DATABASE, LOCK] = ['clubs.db', 'lock'];

/** @type {Sqlite.Database[]} A lock lasts as long as its connection, and the system frees it however the process ends. */
const locks = [];

/**
 * Only one process may `keep` or `change` a folder at a time, and any may `look` meanwhile. Only `keep` creates it.
 * @template T
 * @param {string} folder
 * @param {'keep' | 'change' | 'look'} purpose
 * @param {(database: Database) => T} use
 * @returns {T}
 */
export function withFolder(folder, purpose, use) {
  const file = join(folder, DATABASE);
  const isEmpty = new Problem(`no relay has kept clubs in ${folder}. Check --data.`);
  try {
    if (purpose === 'keep') mkdirSync(folder, { recursive: true, mode: 0o700 });
    else if (!existsSync(file)) throw isEmpty;
    if (purpose !== 'look') {
      accessSync(folder, constants.W_OK);
      lock(folder);
    }
    // It holds the admission code, so it is for its owner alone. Node also names an error more clearly than SQLite does.
    closeSync(openSync(file, purpose === 'look' ? 'r' : 'a', 0o600));
    const database = new Database(file);
    if (database.format > FORMAT) {
      throw new Problem(`the clubs in ${folder} were stored by a newer release of Roundkeeper. Update this one.`);
    }
    if (database.format === 0 && purpose !== 'keep') throw isEmpty;
    if (database.format === 0) database.create();
    return use(database);
  } catch (error) {
    throw error instanceof Error && !(error instanceof Problem) ? new Problem(explain(error, folder)) : error;
  }
}

/**
 * @param {string} folder
 * @returns {void}
 */
function lock(folder) {
  closeSync(openSync(join(folder, LOCK), 'a', 0o600));
  const connection = new Sqlite(join(folder, LOCK));
  locks.push(connection);
  connection.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} folder
 * @returns {string}
 */
function explain({ code = '', message }, folder) {
  if (code.startsWith('SQLITE_BUSY')) return `another relay is using ${folder}. Stop it first.`;
  if (/^(EEXIST|ENOTDIR)$/.test(code)) return `${folder} is not a folder. Check --data.`;
  if (/^(EACCES|EPERM|EROFS|SQLITE_READONLY)/.test(code)) {
    return `you are not allowed to write in ${folder}. Change its permissions, or choose another folder with --data.`;
  }
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL)$/.test(code))
    return `the disk that holds ${folder} is full. Free a little room on it.`;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
    return `${join(folder, DATABASE)} is damaged. Put back a backup, or move the folder away and let the phones refill it.`;
  }
  return `could not use ${folder}: ${message}`;
}
