import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : []));

function linksIn(page: string) {
  const links = readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g);
  return Array.from(links, ([, target]) => join(dirname(page), target!));
}

test('every link in the manual leads to a file', () => {
  expect(['README.md', ...PAGES].flatMap(linksIn).filter((file) => !existsSync(file))).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(PAGES.map((page) => join(page))));
});
