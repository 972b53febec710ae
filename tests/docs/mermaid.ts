import type { AnyStateMachine, AnyStateNode } from 'xstate';

const idOf = (node: AnyStateNode) => ['s', ...node.path].join('_').replaceAll('-', '_');
const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);
const everyState = (node: AnyStateNode): AnyStateNode[] => [node, ...childrenOf(node).flatMap(everyState)];
const transitionsOf = (node: AnyStateNode) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];

function guardWords(guard: any): string {
  if (typeof guard === 'string') return guard;
  if (guard.guards) return `${guard.name}(${guard.guards.map(guardWords).join(', ')})`;
  if (typeof guard === 'function') throw new Error('A guard needs a name, or the chart can’t be read');
  return guard.type;
}

function boxes(node: AnyStateNode, indent: string): string[] {
  const initial = node.parent!.initial.target[0] === node;
  const title = `${initial ? '● ' : ''}${node.key}`;
  if (childrenOf(node).length === 0) return [`${indent}${idOf(node)}("${title}")`];
  const inner = childrenOf(node).flatMap((child) => boxes(child, `${indent}  `));
  return [`${indent}subgraph ${idOf(node)} ["${title}"]`, ...inner, `${indent}end`];
}

function arrows(node: AnyStateNode): string[] {
  return transitionsOf(node).flatMap(({ eventType, guard, target = [] }) => {
    const label = [eventType, guard && `[${guardWords(guard)}]`].filter(Boolean).join(' ') || 'otherwise';
    return target.map((to) => `  ${idOf(node)} ${eventType ? '-->' : '-.->'}|"${label}"| ${idOf(to)}`);
  });
}

/** A machine's states and the moves between them as a diagram, then the events that change no state. */
export function drawn({ root }: AnyStateMachine): string {
  const states = everyState(root);
  const staying = states.flatMap((node) => {
    const events = new Set(transitionsOf(node).flatMap(({ eventType, target }) => (target ? [] : [eventType])));
    return events.size > 0 ? [`- **${node.path.join('.') || 'any'}**: ${[...events].join(', ')}`] : [];
  });
  const diagram = [...childrenOf(root).flatMap((node) => boxes(node, '  ')), ...states.flatMap(arrows)];
  return ['```mermaid', 'flowchart TB', ...diagram, '```', '', 'Events that stay in their state:', '', ...staying].join(
    '\n',
  );
}
