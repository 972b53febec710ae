import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** What ships without being in the page's module graph: fonts and the service worker. */
const UNSEEN = ['@fontsource/barlow-semi-condensed', 'workbox-core'];

/** Writes `licences.txt`, with the copyright and licence of every package whose work is in the build. */
export function licences(): Plugin {
  return {
    name: 'licences',
    apply: 'build',
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const bundled = modules.flatMap((id) => /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []);
      const notices = [...new Set([...bundled, ...UNSEEN])].toSorted().map((name) => {
        const folder = join(this.environment.config.root, 'node_modules', name);
        const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
        if (!file) throw new Error(`${name} has no licence file`);
        const { license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
        const holders = readFileSync(join(folder, file), 'utf8').match(/^Copyright (\(c\)|\d)[^(<\n]*/gim) ?? [];
        return [name, ...holders, `https://spdx.org/licenses/${license}`, ''].join('\n');
      });
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: notices.join('\n') });
    },
  };
}
