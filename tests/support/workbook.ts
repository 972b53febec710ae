import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A value, or the rest of a cell's XML after its address, such as `t="e"><v>#REF!</v>`. */
export type Cell = string | number | { xml: string };

export function cellXml(address: string, value: Cell) {
  if (typeof value === 'object') return `<c r="${address}" ${value.xml}</c>`;
  return typeof value === 'number'
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export function rowsXml(rows: Cell[][]) {
  const cells = (values: Cell[], row: number) =>
    values.map((value, column) => cellXml(`${String.fromCharCode(65 + column)}${row + 1}`, value)).join('');
  return rows.map((values, row) => `<row r="${row + 1}">${cells(values, row)}</row>`).join('');
}

/** An `.xlsx` file. `sheets` has each one's rows as XML, by name, and `parts` any of `sharedStrings` and `styles`. */
export function workbookOf(sheets: Record<string, string>, parts: Record<string, string> = {}) {
  const names = Object.keys(sheets);
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}.xml"/>`;
  const links = [
    ...names.map((_, n) => link(`r${n}`, 'worksheet', `worksheets/sheet${n}`)),
    ...Object.keys(parts).map((part) => link(part, part, part)),
  ];
  const listed = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`);
  const files = [
    ['workbook.xml', `<workbook xmlns:r="${OFFICE}"><sheets>${listed.join('')}</sheets></workbook>`],
    ['_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...Object.values(sheets).map((rows, n) => [
      `worksheets/sheet${n}.xml`,
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ]),
    ...Object.entries(parts).map(([part, xml]) => [`${part}.xml`, xml]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [`xl/${path}`, strToU8(xml!)])));
}

/** An `.xlsx` file of one sheet. `extra` is XML to put after its rows. */
export const workbook = (rows: Cell[][], extra = '') => workbookOf({ Gang: rowsXml(rows) + extra });

/** Makes a zip claim that each of its files unpacks to 100 bytes. */
export function understated(zip: Uint8Array) {
  const bytes = Buffer.from(zip);
  for (const [mark, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ] as const) {
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) bytes.writeUInt32LE(100, at + offset);
  }
  return bytes;
}
