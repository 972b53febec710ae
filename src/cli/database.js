// The clubs of a relay, in SQLite. Every write is a transaction that has reached the disk when it returns.
import { statfsSync } from 'node:fs';
import Sqlite from 'libsql';

/** @typedef {import('../club/server/database.ts').ClubDatabase} ClubDatabase */

/** The version of the tables. A later one has to convert this one's. */
export const FORMAT = 1;

const TABLES = `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value ANY NOT NULL) STRICT;
  CREATE TABLE clubs (id TEXT PRIMARY KEY, bytes INTEGER NOT NULL, changed TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE rosters (club TEXT PRIMARY KEY, statements TEXT NOT NULL) STRICT;
  CREATE TABLE feeds (
    id INTEGER PRIMARY KEY, club TEXT NOT NULL, writer TEXT NOT NULL, length INTEGER NOT NULL, hash TEXT NOT NULL,
    UNIQUE (club, writer)
  ) STRICT;
  CREATE TABLE items (
    feed INTEGER NOT NULL, position INTEGER NOT NULL, item BLOB NOT NULL, PRIMARY KEY (feed, position)
  ) STRICT;
  PRAGMA user_version = ${FORMAT};`;

const FEED = '(SELECT id FROM feeds WHERE club = ? AND writer = ?)';
/** In bytes, the room that items leave on the disk, so that joins, removals and deleting a club still work. */
const SPARE = 5_000_000;
/** The most items that one read returns, and that one transaction deletes. */
const BATCH = 2048;

/** @implements {ClubDatabase} */
export class Database {
  #sqlite;
  #file;
  /** @type {Map<string, Sqlite.Statement>} */
  #statements = new Map();

  /** @param {string} file */
  constructor(file) {
    this.#file = file;
    this.#sqlite = new Sqlite(file);
    // Unlike a write-ahead log, this journal lets a database open on a full disk, and it keeps the room that it has used.
    this.#sqlite.exec('PRAGMA busy_timeout = 2000; PRAGMA journal_mode = PERSIST; PRAGMA synchronous = FULL');
  }

  /** @returns {number} It is 0 until `create` has run. */
  get format() {
    return this.#rows('PRAGMA user_version')[0].user_version;
  }

  /** @returns {void} */
  create() {
    // The file then shrinks when a club is deleted.
    this.#sqlite.exec('PRAGMA auto_vacuum = FULL');
    this.#transaction(() => this.#sqlite.exec(TABLES));
  }

  /** @returns {string | undefined} */
  get code() {
    return this.#rows("SELECT value FROM settings WHERE name = 'code'")[0]?.value;
  }

  /** @type {(code: string) => void} */
  saveCode(code) {
    this.#transaction(() => this.#run("REPLACE INTO settings VALUES ('code', ?)", code));
  }

  /** @returns {{ id: string, bytes: number, changed: string }[]} The largest is first. */
  list() {
    return this.#rows('SELECT * FROM clubs ORDER BY bytes DESC, id');
  }

  /** @type {ClubDatabase['rosterOf']} */
  rosterOf(club) {
    return JSON.parse(this.#rosterText(club) || '[]');
  }

  /** @type {ClubDatabase['headsOf']} */
  headsOf(club) {
    const feeds = this.#rows('SELECT writer, length, hash FROM feeds WHERE club = ? AND length > 0', club);
    return new Map(feeds.map(({ writer, length, hash }) => [writer, { length, hash }]));
  }

  /** @type {ClubDatabase['read']} */
  read(club, writer, from, bytes) {
    const [feed] = this.#rows('SELECT id, length FROM feeds WHERE club = ? AND writer = ?', club, writer);
    const range = 'FROM items WHERE feed = ? AND position >= ? AND position < ? ORDER BY position';
    const sizes = this.#rows(
      `SELECT length(item) AS size ${range}`,
      feed.id,
      from,
      Math.min(feed.length, from + BATCH),
    );
    let total = 0;
    const count = sizes.findIndex(({ size }) => (total += size) >= bytes) + 1 || sizes.length;
    return this.#rows(`SELECT item ${range}`, feed.id, from, from + count).map(({ item }) => new Uint8Array(item));
  }

  /** @type {ClubDatabase['append']} */
  append(club, { writer, from, items }, head) {
    this.#transaction(() => {
      this.#run(
        `INSERT INTO feeds (club, writer, length, hash) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET length = excluded.length, hash = excluded.hash`,
        club,
        writer,
        head.length,
        head.hash,
      );
      // A row beyond a feed's head is only what an interrupted deletion has left.
      const insert = `REPLACE INTO items VALUES (${FEED}, ?, ?)`;
      for (const [index, item] of items.entries()) this.#run(insert, club, writer, from + index, Buffer.from(item));
      this.#grow(
        club,
        items.reduce((bytes, { length }) => bytes + length, 0),
      );
    });
  }

  /** @type {ClubDatabase['saveRoster']} */
  saveRoster(club, statements) {
    const text = JSON.stringify(statements);
    this.#transaction(() => {
      this.#grow(club, text.length - this.#rosterText(club).length);
      this.#run('REPLACE INTO rosters VALUES (?, ?)', club, text);
    });
  }

  /** @type {ClubDatabase['sizeOf']} */
  sizeOf(club) {
    const sum = 'SELECT total(bytes) AS bytes FROM clubs';
    return (club ? this.#rows(`${sum} WHERE id = ?`, club) : this.#rows(sum))[0].bytes;
  }

  /** @type {ClubDatabase['hasRoom']} */
  hasRoom(bytes) {
    try {
      const { bavail, bsize, blocks } = statfsSync(this.#file);
      return blocks === 0 || bavail * bsize >= bytes + SPARE;
    } catch {
      // Where the disk gives no figures, only a write can tell.
      return true;
    }
  }

  /** @type {ClubDatabase['tryWriting']} */
  tryWriting(bytes) {
    // Rows take more than their bytes, so a trial of just that size could pass where the write would fail again.
    this.#transaction(() => this.#run("REPLACE INTO settings VALUES ('trial', zeroblob(?))", 2 * bytes + 65_536));
    this.#transaction(() => this.#run("DELETE FROM settings WHERE name = 'trial'"));
  }

  /**
   * Deletes a club in steps that are small enough for the room on the disk. It is listed until the last step.
   * @param {string} club
   * @returns {void}
   */
  delete(club) {
    this.#transaction(() => this.#run('UPDATE feeds SET length = 0 WHERE club = ?', club));
    const some = 'SELECT items.rowid FROM items JOIN feeds ON feed = id WHERE club = ? LIMIT ?';
    for (let batch = BATCH; this.#rows(some, club, 1).length > 0;) {
      try {
        this.#transaction(() => this.#run(`DELETE FROM items WHERE rowid IN (${some})`, club, batch));
        batch = Math.min(BATCH, batch * 2);
      } catch (error) {
        if (batch === 1) throw error;
        batch /= 2;
      }
    }
    this.#transaction(() => {
      this.#run('DELETE FROM feeds WHERE club = ?', club);
      this.#run('DELETE FROM rosters WHERE club = ?', club);
      this.#run('DELETE FROM clubs WHERE id = ?', club);
    });
  }

  /** @type {(club: string) => string} */
  #rosterText(club) {
    return this.#rows('SELECT statements FROM rosters WHERE club = ?', club)[0]?.statements ?? '';
  }

  /** @type {(club: string, bytes: number) => void} */
  #grow(club, bytes) {
    this.#run(
      'INSERT INTO clubs VALUES (?, ?, date()) ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes, changed = date()',
      club,
      bytes,
    );
  }

  /**
   * The package's own helper hides the error of a full disk, after which SQLite has already rolled back.
   * @param {() => unknown} work
   * @returns {void}
   */
  #transaction(work) {
    this.#sqlite.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.#sqlite.exec('COMMIT');
    } finally {
      if (this.#sqlite.inTransaction) this.#sqlite.exec('ROLLBACK');
    }
  }

  /** @type {(sql: string, ...values: unknown[]) => any[]} */
  #rows(sql, ...values) {
    return this.#prepared(sql).all(values);
  }

  /** @type {(sql: string, ...values: unknown[]) => void} */
  #run(sql, ...values) {
    this.#prepared(sql).run(values);
  }

  /** @type {(sql: string) => Sqlite.Statement} */
  #prepared(sql) {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
