// What a relay's owner can do to its clubs: see their sizes, and delete one.
import { withFolder } from './folder.js';
import { Problem } from './project.js';

/** @type {(bytes: number) => string} */
export const megabytes = (bytes) => `${(bytes / 1e6).toLocaleString('en', { maximumSignificantDigits: 3 })} MB`;

/**
 * @param {{ folder: string, toDelete: string | undefined }} options
 * @returns {number} The exit code.
 */
export function manage({ folder, toDelete }) {
  withFolder(folder, toDelete === undefined ? 'look' : 'change', (database) => {
    if (toDelete !== undefined) {
      if (!database.list().some(({ id }) => id === toDelete)) {
        throw new Problem(`there is no club "${toDelete}" in ${folder}. --list-clubs shows their ids.`);
      }
      database.delete(toDelete);
      console.log(`Deleted ${toDelete}. Its phones will store it again unless you change the admission code.`);
    }
    const clubs = database.list();
    for (const { id, bytes, changed } of clubs)
      console.log(`${id} ${megabytes(bytes).padStart(12)}  changed ${changed}`);
    console.log(`${clubs.length} ${clubs.length === 1 ? 'club' : 'clubs'}, ${megabytes(database.sizeOf())} in all.`);
  });
  return 0;
}
