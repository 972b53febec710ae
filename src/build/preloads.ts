import type { Plugin, Rolldown } from 'vite';
import { HINT } from '../storage/launch-hint.ts';

/** By game, the files of its table. */
function tablesIn(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const tables = chunks.filter(({ name }) => name.endsWith('-table') && name !== 'shared-table');
  return Object.fromEntries(
    tables.map(({ name, fileName, imports }) => [
      name.replace('-table', ''),
      [fileName, ...imports.filter((file) => file.includes('-table'))],
    ]),
  );
}

/** A launch that will resume a match wakes the database and fetches the table while the app's own code loads. */
function headStart(bundle: Rolldown.OutputBundle): string {
  return `try {
  for (const href of (!location.hash && ${JSON.stringify(tablesIn(bundle))}[localStorage.getItem('${HINT}')]) || [])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  indexedDB.databases().catch(() => {});
} catch {}`;
}

function linkTo(file: string): string {
  if (file.endsWith('.woff2')) return `<link rel="preload" as="font" href="./${file}" crossorigin>`;
  return file.includes('rolldown-runtime') ? `<link rel="modulepreload" href="./${file}" crossorigin>` : '';
}

/** Asks for all that the first screen waits for, ahead of the styles, which keep the page busy for a while. */
export function preloads(): Plugin {
  return {
    name: 'preloads',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const early = `${Object.keys(bundle).map(linkTo).join('')}<script>${headStart(bundle)}</script>`;
      return html.replace('<link rel="stylesheet"', (sheet) => early + sheet);
    },
  };
}
