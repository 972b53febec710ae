// Runs every case file in this folder, or in the one named by CASES. A file `<name>.<kind>.json` goes to `kinds/<kind>.ts`.
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFolder } from './folder';
import { KINDS, runCase } from './runners';

const folder = process.env.CASES ? resolve(process.env.INIT_CWD ?? '', process.env.CASES) : import.meta.dirname;
const { files, problems } = readFolder(folder, KINDS);

for (const problem of problems) {
  test(problem, () => {
    throw new Error(problem);
  });
}

for (const { name, kind, cases } of files) {
  describe(name, () => {
    for (const [index, testCase] of cases.entries()) {
      test(`case ${index + 1}${typeof testCase.name === 'string' ? `: ${testCase.name}` : ''}`, async () => {
        expect.hasAssertions();
        await runCase(kind, testCase, folder, `${name}, case ${index + 1}`);
      }, 30_000);
    }
  });
}
