/** An inline style that colours an element's `accent`, `tint`, `wash` and `tile`, and those of all inside it. */
export function hue(degrees: number): Record<string, string> {
  return { '--hue': String(degrees) };
}
