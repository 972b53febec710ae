import { escapeUTF8 } from 'entities/escape';
import { Parser } from 'saxen';

/** Names come without their namespace's prefix. Text and attributes still have their entities. */
interface Visitor {
  open?(name: string, attributes: () => Record<string, string | undefined>): void;
  text?(text: string): void;
  close?(name: string): void;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

function rethrow(error: Error): never {
  throw error;
}

/** Goes through XML without building a tree. It throws at the first mistake. */
export function visit(xml: string, visitor: Visitor): void {
  if (!xml) return;
  new Parser()
    .on('openTag', (name, attributes) => visitor.open?.(local(name), attributes))
    .on('text', (text) => visitor.text?.(text))
    .on('cdata', (text) => visitor.text?.(escapeUTF8(text)))
    .on('closeTag', (name) => visitor.close?.(local(name)))
    .on('warn', rethrow)
    .on('error', rethrow)
    .parse(xml);
}
