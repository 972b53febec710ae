// Finds a game's link in pasted text. Only what follows the "#" matters, so the link may be of any host or path.
import { harmless } from '../../../../machines/kit/names';
import type { PastedLink } from '../../game';
import { ADD_PAGE, SETUP_PAGE } from '../ids';

/** What messages and mail put inside a long link: line breaks with their quote marks, and invisible characters. */
const BREAKS = /[\r\n][\s>]*|\p{Cf}/gu;
/** A link is compressed or percent-encoded, so no space or quote mark in it is its own. */
const GAPS = /[\s>\p{Cf}]/gu;

/** Decodes what it can, as the words around a link may have a percent sign. */
function decoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

/** The JSON object that the text begins with, or undefined if it is never closed. */
function firstObject(text: string): string | undefined {
  let [depth, isQuoted] = [0, false];
  for (const { 0: sign, index } of text.matchAll(/\\.|["{}]/g)) {
    if (sign === '"') isQuoted = !isQuoted;
    else if (!isQuoted && sign === '{') depth++;
    else if (!isQuoted && sign === '}' && --depth === 0) return text.slice(0, index + 1);
  }
  return undefined;
}

function after(text: string, start: string): string | undefined {
  const place = text.indexOf(start);
  return place < 0 ? undefined : text.slice(place + start.length);
}

/**
 * The compressed game that the text begins with: "z", its length, a full stop and that many characters. Undefined if it
 * doesn't begin with one. Its `data` is shorter than it should be if the link has been cut short.
 */
export function compressedGame(text: string): { length: number; data: string } | undefined {
  const [, length, data = ''] = /^z(\d+)\.([\w-]*)/.exec(text) ?? [];
  return length ? { length: Number(length), data: data.slice(0, Number(length)) } : undefined;
}

export function pastedLink(text: string): PastedLink | undefined {
  // Some browsers show an address with its JSON decoded, and then its spaces belong to it.
  const shown = after(text.replace(BREAKS, ''), `${ADD_PAGE}{"`);
  const joined = text.replace(GAPS, '');
  // A mail or chat service may have encoded the whole link again, inside a link of its own.
  const encoded = after(joined, ADD_PAGE) ?? after(decoded(joined), ADD_PAGE);
  if (encoded === undefined) {
    const [id] = /^[\w:%-]+/.exec(after(text, `${SETUP_PAGE}/`) ?? '') ?? [];
    return id ? { route: `${SETUP_PAGE}/${id}`, isWhole: false } : undefined;
  }
  const game = compressedGame(encoded);
  if (game) return { route: `${ADD_PAGE}z${game.length}.${game.data}`, isWhole: game.data.length === game.length };
  const json = firstObject(shown === undefined ? decoded(encoded) : `{"${shown}`);
  // The preview says what is wrong with a link that has been cut short.
  return { route: ADD_PAGE + encodeURIComponent(harmless(json ?? '')), isWhole: json !== undefined };
}
