// One page of BoardGameGeek's XML, as the texts that it holds.
import { decodeHTMLStrict } from 'entities/decode';
import { PAST_LIMITS } from '../../../machines/kit/past-play';
import { refuse, Unreadable } from '../../backup/refusal';
import { visit } from '../../backup/xml';
import { PLAY_LIMIT, TOO_MANY } from '../found';

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface PagePlay {
  readonly play: Attributes;
  item: Attributes;
  comments: string;
  readonly players: Attributes[];
}

export interface Page {
  readonly head: Attributes;
  readonly plays: readonly PagePlay[];
}

/** A real page nests five deep, and has 100 plays. */
const DEPTH_LIMIT = 20;

/** BoardGameGeek escapes some names twice, so that an ampersand arrives as `&amp;amp;`. */
export function decoded(text = ''): string {
  return text.includes('&') ? decodeHTMLStrict(decodeHTMLStrict(text)) : text;
}

/** It refuses a page that isn't whole. */
export function readPage(text: string): Page {
  const plays: PagePlay[] = [];
  const path: string[] = [];
  let head: Attributes = {};
  // A browser that shows the XML puts a sentence of its own before it, which is copied along.
  const xml = text.slice(text.search(/<plays[\s>/]/), text.lastIndexOf('>') + 1);

  function open(name: string, attributes: () => Attributes): void {
    const [parent, last] = [path.at(-1), plays.at(-1)];
    if (path.push(name) > DEPTH_LIMIT) refuse(`This page is nested too deeply: the limit is ${DEPTH_LIMIT} levels.`);
    if (!parent) head = attributes();
    else if (name === 'play') {
      if (plays.push({ play: attributes(), item: {}, comments: '', players: [] }) > PLAY_LIMIT) refuse(TOO_MANY);
    } else if (last && name === 'item' && parent === 'play') last.item = attributes();
    // One player past the limit is enough to leave the play out.
    else if (last && name === 'player' && last.players.length <= PAST_LIMITS.seats) last.players.push(attributes());
  }

  function addText(piece: string): void {
    const last = plays.at(-1);
    if (last && path.at(-1) === 'comments') last.comments += piece;
  }

  try {
    visit(xml, { open, text: addText, close: () => void path.pop() });
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    const where = plays.length > 0 ? `in or after play ${plays.length}` : 'before its first play';
    refuse(`This page is cut short or damaged ${where}: it isn’t complete XML. Save it from BoardGameGeek again.`);
  }
  return { head, plays };
}
