import type { HtmlTagDescriptor, Plugin } from 'vite';

/** Starts fetching the fonts and the bundler's helpers with the page, as every table waits for them. */
export function preloads(): Plugin {
  return {
    name: 'preloads',
    apply: 'build',
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle).flatMap((file): HtmlTagDescriptor[] => {
        const link = (attrs: object): HtmlTagDescriptor[] => [
          { tag: 'link', injectTo: 'head', attrs: { ...attrs, href: `./${file}`, crossorigin: true } },
        ];
        if (file.endsWith('.woff2')) return link({ rel: 'preload', as: 'font' });
        return file.includes('rolldown-runtime') ? link({ rel: 'modulepreload' }) : [];
      }),
  };
}
