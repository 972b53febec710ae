import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, test } from 'vitest';

const { node } = JSON.parse(readFileSync('package.json', 'utf8')).engines;

test('every dependency takes every Node that the project does', () => {
  const packages: Record<string, any> = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
  const stricter = Object.entries(packages).filter(([, { engines }]) => engines?.node && !subset(node, engines.node));
  expect(stricter.map(([name]) => name)).toEqual([]);
});
