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

const anchorsIn = (page: string) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link to a section leads to a heading', () => {
  const broken = ['README.md', ...PAGES].flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)]
      .filter(([, file, anchor]) => !anchorsIn(file ? join(dirname(page), file) : page).includes(anchor!))
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(PAGES.map((page) => join(page))));
});
