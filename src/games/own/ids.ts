// The ids that matches have, and this game's addresses. Home uses this file, so it imports no rules.

/** The id in a link or a file can't have a colon, so no game that is added can take a shelf game's history. */
export const SHELF_PREFIX = 'shelf:';
export const READY_PREFIX = 'ready-';
/** Marks a saved game in an address, as its id may be the same as a shelf id. */
export const SAVED_PREFIX = 'saved:';

export const SETUP_PAGE = '#/new/own';
export const GAMES_PAGE = '#/tools/own/games';
export const ADD_PAGE = `${GAMES_PAGE}/add/`;
export const PASTE_PAGE = `${GAMES_PAGE}/paste`;

export function shelfIdOf(definitionId: string): string | undefined {
  return definitionId.startsWith(SHELF_PREFIX) ? definitionId.slice(SHELF_PREFIX.length) : undefined;
}

export function setupRoute(definitionId: string): string {
  if (definitionId.startsWith(READY_PREFIX)) return `${SETUP_PAGE}/${definitionId}`;
  return `${SETUP_PAGE}/${shelfIdOf(definitionId) ?? SAVED_PREFIX + encodeURIComponent(definitionId)}`;
}
