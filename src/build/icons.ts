import { fileURLToPath } from 'node:url';
import * as lucide from 'lucide-preact';
import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];
type Drawn = (props: object) => { props: { icon: { node: Shape[] } } };

const ICON = fileURLToPath(new URL('../ui/icon.tsx', import.meta.url));
const PREFIX = '\0icon:';

function drawing(name: string): unknown[] {
  const draw = (lucide as unknown as Record<string, Drawn | undefined>)[name];
  if (!draw) throw new Error(`Lucide has no icon called ${name}`);
  const shapes = draw({}).props.icon.node;
  const isPlainPath = ([tag, attributes]: Shape): boolean => tag === 'path' && !attributes['fill'];
  // A path's opening "m" counts from the origin, and must still do so after another path.
  const path = shapes.filter(isPlainPath).map(([, { d = '' }]) => d.replace(/^m/, 'M0 0m'));
  const others = shapes.filter((shape) => !isPlainPath(shape)).map(([tag, { key: _, ...rest }]) => [tag, rest]);
  return [path.join(''), ...others];
}

function imports(names: string): string {
  const each = names.split(',').filter((name) => name.trim());
  return each
    .map((name) => name.trim().split(/\s+as\s+/))
    .map(([name, local = name]) => `import ${local} from 'icon:${name}';`)
    .join('');
}

/** Ships each Lucide icon as a module of bare shapes, with its paths joined into one, drawn by `src/ui/icon.tsx`. */
export function leanIcons(): Plugin {
  return {
    name: 'lean-icons',
    apply: 'build',
    transform: {
      filter: { code: 'lucide-preact' },
      handler: (code) => code.replace(/import \{([^}]*)\} from ["']lucide-preact["'];/g, (_, names) => imports(names)),
    },
    resolveId: { filter: { id: /^icon:/ }, handler: (id) => `\0${id}` },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const shapes = JSON.stringify(drawing(id.slice(PREFIX.length))).slice(1, -1);
      return `import { icon } from ${JSON.stringify(ICON)}; export default icon(${shapes});`;
    },
  };
}
