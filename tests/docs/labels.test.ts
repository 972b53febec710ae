// In the pages for players, bold marks a label on screen and nothing else.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOR_MAINTAINERS = ['architecture.md', 'data.md', 'hosting.md', 'speed.md', 'statecharts.md'];
const PAGES = readdirSync('docs').filter((name) => name.endsWith('.md') && !FOR_MAINTAINERS.includes(name));

/** The labels that a screen puts together, and what stands for each in the source. */
const COMPOSED: Record<string, string> = {
  'Share result': "Share {summary.status === 'finished' ? 'result'",
  'Export the cards': 'Export the {what}',
  'Scan their reply': 'Scan their ${noun}',
};

const oneLine = (text: string) => text.replace(/\s+/g, ' ');
const withoutComments = (code: string) => code.replace(/^\s*(\/\/.*|\/\*[^]*?\*\/)/gm, '');
const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => oneLine(withoutComments(readFileSync(`src/${file}`, 'utf8'))))
  .join('\n');

/** Whether a string or a text in JSX begins with these words. */
function isLabel(words: string) {
  const escaped = words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(['"\`]|[>}] ?)${escaped}(?! ?\\p{L})`, 'u').test(source);
}

test.each(PAGES)('every bold label in %s is in the source', (page) => {
  const bold = oneLine(readFileSync(`docs/${page}`, 'utf8')).matchAll(/\*\*(.+?)\*\*/g);
  expect(Array.from(bold, ([, label]) => label!).filter((label) => !isLabel(COMPOSED[label] ?? label))).toEqual([]);
});

test('a label that has gone, or the start of a longer one, is not found', () => {
  expect(['Export a backup', 'Export a', 'Export a match'].map(isLabel)).toEqual([true, false, false]);
});
