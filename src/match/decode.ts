import { detect } from 'chardet';

/** The text of a player's file, whatever encoding it was saved in. */
export function textOf(bytes: Uint8Array): string {
  // Without `stream`, some Node releases decode Windows-1252 as Latin-1 and lose its curly quotes.
  return new TextDecoder(detect(bytes) ?? undefined).decode(bytes, { stream: true });
}
