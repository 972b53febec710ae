import type { Plugin } from 'vite';

const POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Build only, as the dev server injects style elements. */
export function contentSecurityPolicy(): Plugin {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  return {
    name: 'content-security-policy',
    apply: 'build',
    // A policy covers only what follows it, and the charset has to stay first.
    transformIndexHtml: (html) => html.replace(/<meta charset[^>]*>/, `$&\n    ${meta}`),
  };
}
