// Reads the filled cells of an `.xlsx` file. Libraries build the whole rectangle of each sheet, which one far cell makes
// huge, or they give a cell that holds an error as a blank.
import { decodeXML } from 'entities/decode';
import type { Result } from '../../../../../machines/kit/result';
import { visit } from '../../../../backup/xml';
import type { Part } from '../../../../backup/zip';
import { partsOf, unpacker } from './archive';
import { attempt, refuse, Unreadable } from './cells';
import { TEXT_LIMIT } from './imported';
import { addRow, columnOf, type Row } from './rows';

/** Of more sheets than this, the smallest are read. */
const SHEET_LIMIT = 100;
const DAMAGED = 'This workbook is damaged or cut short. Save it again, as .xlsx or as CSV.';

export interface Sheet {
  readonly name: string;
  readonly rows: Result<Row[], string>;
}

/** What the cells of every sheet refer to. */
interface Shared {
  readonly strings: readonly string[];
  /** By a cell's style, whether its number is a date. */
  readonly isDate: readonly boolean[];
  /** The number of 1 January 1970. */
  readonly epoch: number;
  /** How much more text the sheets may have together, as each can repeat a long shared string. */
  room: number;
}

/** Only the text of a cell is decoded, and not every shared string. What XML can't hold is written as `_x000D_`. */
function unescaped(text: string): string {
  const whole = decodeXML(text).replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return whole.replace(/\r\n?/g, '\n');
}

/** Gathers the text of a shared string or of a cell. `rPh` is a guide to pronunciation, and no part of it. */
class Gatherer {
  private gathered = '';
  private isText = false;
  private isGuide = false;

  open(name: string): void {
    this.isGuide ||= name === 'rPh';
    this.isText = !this.isGuide && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.isText) this.gathered += text;
  }

  close(name: string): void {
    this.isText = false;
    if (name === 'rPh') this.isGuide = false;
  }

  take(): string {
    const text = this.gathered;
    this.gathered = '';
    return text;
  }
}

function stringsIn(xml: string): string[] {
  const [strings, gatherer] = [[] as string[], new Gatherer()];
  visit(xml, {
    open: (name) => gatherer.open(name),
    text: (text) => gatherer.text(text),
    close: (name) => (name === 'si' ? strings.push(gatherer.take()) : gatherer.close(name)),
  });
  return strings;
}

function dateStylesIn(xml: string): boolean[] {
  const dateFormats = new Set(['14', '15', '16', '17', '22']);
  const isDate: boolean[] = [];
  let isOfCells = false;
  visit(xml, {
    open(name, attributes) {
      if (name === 'cellXfs') isOfCells = true;
      if (name === 'xf' && isOfCells) isDate.push(dateFormats.has(attributes().numFmtId ?? ''));
      if (name !== 'numFmt') return;
      const { numFmtId = '', formatCode = '' } = attributes();
      const code = decodeXML(formatCode.slice(0, 255)).replace(/"[^"]*"|\[[^\]]*\]|\\./g, '');
      // A German spreadsheet calls the general format "Standard".
      if (/[dy]/i.test(code.replace(/standard/gi, ''))) dateFormats.add(numFmtId);
    },
    close: (name) => (isOfCells &&= name !== 'cellXfs'),
  });
  return isDate;
}

/** A cell's value as a spreadsheet shows it, which is to 15 digits. */
function shown(value: string, type: string, style: string | undefined, { strings, isDate, epoch }: Shared): string {
  if (type === 's') return strings[Number(value)] ?? refuse(DAMAGED);
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n') return value;
  const date = isDate[Number(style)] && new Date((Number(value) - epoch) * 86_400_000).toJSON();
  return date ? date.slice(0, 10) : String(Number(Number(value).toPrecision(15)));
}

function rowsIn(xml: string, shared: Shared): Row[] {
  const [rows, gatherer] = [[] as Row[], new Gatherer()];
  let row = { number: 0, cells: new Map<number, string>(), faults: new Map<number, string>() };
  let cell = { column: -1, type: 'n', style: undefined as string | undefined, isFormula: false };
  let size = 0;

  function addCell(value: string): void {
    const { column, type, style, isFormula } = cell;
    if (type === 'e') row.faults.set(column, `the error “${value.slice(0, 20)}”`);
    else if (!value && isFormula && type === 'n') row.faults.set(column, 'a formula that was never worked out');
    else if (value) {
      const text = shown(value, type, style, shared);
      if ((size += text.length + 1) > TEXT_LIMIT) refuse('This sheet has over 1 MB of text, which is the limit.');
      if ((shared.room -= text.length) < 0) refuse('This workbook has over 4 MB of text, which is the limit.');
      if (text.trim()) row.cells.set(column, /[&_\r]/.test(text) ? unescaped(text) : text);
    }
  }

  visit(xml, {
    open(name, attributes) {
      gatherer.open(name);
      if (name === 'f') cell.isFormula = true;
      // A row or a cell with no address follows the one before it.
      if (name === 'row') [row.number, cell.column] = [Number(attributes().r) || row.number + 1, -1];
      if (name !== 'c') return;
      const { r, t: type = 'n', s: style } = attributes();
      cell = { column: r ? columnOf(r) : cell.column + 1, type, style, isFormula: false };
    },
    text: (text) => gatherer.text(text),
    close(name) {
      gatherer.close(name);
      if (name === 'c') addCell(gatherer.take());
      if (name === 'row' && addRow(rows, row)) row = { number: row.number, cells: new Map(), faults: new Map() };
    },
  });
  return rows;
}

/** The parts that the workbook links to, by the id of each link and by the last word of its type. */
function linksIn(xml: string, parts: ReadonlyMap<string, Part>): Map<string, Part | undefined> {
  const links = new Map<string, Part | undefined>();
  visit(xml, {
    open(_, attributes) {
      const { Id = '', Type = '', Target = '' } = attributes();
      const part = parts.get((Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`).toLowerCase());
      if (part) links.set(Id, part).set(Type.slice(Type.lastIndexOf('/')), part);
    },
  });
  return links;
}

/** Whatever the zip or XML readers throw means the same to a player. */
function asRefusal(error: unknown): never {
  if (error instanceof Unreadable) throw error;
  return refuse(DAMAGED);
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = partsOf(bytes);
  const unpack = unpacker(4, 'styles and list of sheets');
  const links = linksIn(await unpack(parts.get('xl/_rels/workbook.xml.rels') ?? refuse(DAMAGED)), parts);
  const names = new Map<Part, string>();
  let epoch = 25_569;
  visit(await unpack(parts.get('xl/workbook.xml') ?? refuse(DAMAGED)), {
    open(name, attributes) {
      if (name === 'workbookPr' && /1|true/.test(attributes().date1904 ?? '')) epoch = 24_107;
      if (name !== 'sheet') return;
      const part = links.get(Object.entries(attributes()).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      if (part) names.set(part, decodeXML(attributes().name ?? ''));
    },
  });
  const isDate = dateStylesIn(await unpack(links.get('/styles')));
  const strings = stringsIn(await unpacker(16, 'texts')(links.get('/sharedStrings')));
  const shared = { epoch, isDate, strings, room: 4 * TEXT_LIMIT };

  // A roster is small. With the smallest sheets first, a large one about something else can't use up its room.
  const smallest = [...names.keys()].toSorted((a, b) => a.size - b.size).slice(0, SHEET_LIMIT);
  const unpackSheet = unpacker(8, 'sheets');
  const read = new Map<Part, Sheet['rows']>();
  for (const part of smallest) {
    const rows = unpackSheet(part).then((xml) => rowsIn(xml, shared));
    read.set(part, await attempt(() => rows.catch(asRefusal)));
  }
  return [...names].flatMap(([part, name]) => {
    const rows = read.get(part);
    return rows && (!rows.ok || rows.value.length > 0) ? { name, rows } : [];
  });
}

/** Each sheet that isn't empty, in the workbook's order. One that can't be read has the reason in place of its rows. */
export function sheetsIn(bytes: Uint8Array): Promise<Sheet[]> {
  return readSheets(bytes).catch(asRefusal);
}
