import { options } from 'preact';
import { harmless } from '../../machines/kit/names';

/** The blocks that Unicode keeps for right-to-left scripts. */
const LETTER = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]';
/** A full stop is inside a name after an initial, or with no space behind it. Any other ends a sentence. */
const STOP = `\\.(?! )|(?<!${LETTER}{2})\\.(?= )`;
/** Right-to-left letters, with the spaces, marks and punctuation that a name has inside it. */
const NAME = `${LETTER}+(?:(?:[ '"’\\p{Join_Control}-]|(?!${LETTER})\\p{M}|${STOP})+${LETTER}+)*\\p{M}*`;
const RUN = new RegExp(NAME, 'gu');
const SUSPECT = new RegExp(`${LETTER}|[\\p{Bidi_Control}\\p{Cs}]`, 'u');

/** The text with each right-to-left name in an isolate, where it reads its own way and moves nothing beside it. */
export function isolated(text: string): string {
  return SUSPECT.test(text) ? harmless(text).replace(RUN, '\u2067$&\u2069') : text;
}

/** Whether a text is one right-to-left name, and nothing else. */
function isOneName(text: unknown): boolean {
  return typeof text === 'string' && SUSPECT.test(text) && text.match(RUN)?.[0] === text;
}

/** Isolates names in every text that the app draws. Any sentence may hold a name, so this is done in one place. */
export function isolateNames(): void {
  const earlier = options.vnode?.bind(options);
  options.vnode = (vnode): void => {
    // Preact holds a text as a node whose props are the text.
    const node: { props: unknown } = vnode;
    if (typeof node.props === 'string') node.props = isolated(node.props);
    else if (typeof vnode.type === 'string' && isOneName(vnode.props.children)) {
      // Set the direction so that truncation cuts the end of a right-to-left name, and not its start.
      const isCut = 'class' in vnode.props && String(vnode.props.class).includes('truncate');
      if (isCut) Object.assign(vnode.props, { dir: 'rtl' });
    }
    earlier?.(vnode);
  };
}
