import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { CLUB_SERVER, ROOT } from '../cli/project.js';

/** Makes one file for Node of the relay's side of a club, which is TypeScript that it shares with the app. */
export async function bundleClubServer(dist: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: join(ROOT, 'src/club/server/index.ts'),
      target: 'node20',
      outDir: dist,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: CLUB_SERVER } },
    },
  });
}

/** Adds that file to each build. It is neither served nor precached. */
export function clubServer(): Plugin {
  return {
    name: 'club-server',
    apply: 'build',
    writeBundle() {
      const { root, build: options } = this.environment.config;
      return bundleClubServer(resolve(root, options.outDir));
    },
  };
}
