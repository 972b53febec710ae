import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

function hashOf(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function policy(styles: string, scripts: readonly string[]): string {
  // A player can name a relay anywhere, which the app reaches only by an encrypted WebSocket.
  const rest = "connect-src 'self' wss:; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";
  return `default-src 'self'; script-src 'self' ${scripts.map(hashOf).join(' ')}; style-src ${hashOf(styles)}; ${rest}`;
}

/**
 * Moves the style sheet into the page, which spares each start a request, and allows it and the page's own
 * scripts by their hashes. Build only, as the dev server injects style elements.
 */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml(html, { bundle = {} }) {
      const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
      if (sheet?.type !== 'asset') throw new Error('The build has no style sheet');
      delete bundle[sheet.fileName];
      const styles = String(sheet.source).replaceAll('url(./', 'url(./assets/');
      const scripts = Array.from(html.matchAll(/<script>(.*?)<\/script>/gs), ([, script = '']) => script);
      const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(styles, scripts)}" />`;
      return (
        html
          // A policy covers only what follows it, and the charset has to stay first.
          .replace(/<meta charset[^>]*>/, `$&\n    ${meta}`)
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${styles}</style>`)
          // There is nothing to draw before the script has run.
          .replace('<script type="module"', '$& blocking="render"')
      );
    },
  };
}
