import { options } from 'preact';
import { harmless } from '../../machines/kit/names';

/** The blocks that Unicode keeps for right-to-left scripts. */
const LETTER = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]';
/** Right-to-left letters, with the spaces, marks and punctuation that a name has inside it. */
const RUN = new RegExp(`${LETTER}+(?:[ '"’.\\p{M}\\p{Join_Control}-]+${LETTER}+)*\\p{M}*`, 'gu');
const SUSPECT = new RegExp(`${LETTER}|[\\p{Bidi_Control}\\p{Cs}]`, 'u');

/** The text with each right-to-left name in an isolate, where it reads its own way and moves nothing beside it. */
export function isolated(text: string): string {
  return SUSPECT.test(text) ? harmless(text).replace(RUN, '\u2067$&\u2069') : text;
}

/** Isolates names in every text that the app draws. Any sentence on any screen can hold a name, so none is trusted to. */
export function isolateNames(): void {
  const earlier = options.vnode?.bind(options);
  options.vnode = (vnode): void => {
    // Preact holds a text as a node whose props are the text.
    const node: { props: unknown } = vnode;
    if (typeof node.props === 'string') node.props = isolated(node.props);
    earlier?.(vnode);
  };
}
