import type { Plugin } from 'vite';

/** Compiles JSX to `h()` calls, which spare every element a `children:` key. It must follow Preact's preset. */
export function plainJsx(): Plugin {
  return {
    name: 'plain-jsx',
    apply: 'build',
    config: () => ({
      oxc: {
        jsx: { runtime: 'classic', pragma: 'jsx', pragmaFrag: 'JsxFragment' },
        jsxInject: "import { h as jsx, Fragment as JsxFragment } from 'preact'",
      },
    }),
  };
}
