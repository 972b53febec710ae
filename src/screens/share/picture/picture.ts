import { shortened } from '../../../../machines/kit/names';
import type { Gauge } from '../../../games/game';

/** A player or a team. */
export interface PictureRow {
  readonly name: string;
  readonly place?: number | null | undefined;
  /** The row is a winner's or a leader's, and stands out. */
  readonly isFirst?: boolean | undefined;
  /** The seats whose shapes go before the name, each with its colour where the game gives it one. */
  readonly seats?: readonly { readonly seat: number; readonly hue?: number | undefined }[] | undefined;
  /** Smaller words under the name. */
  readonly note?: string | undefined;
  /** The main figure, as it is to be read: "12", "−4" or "3–1". */
  readonly figure?: string | undefined;
  /** What the figure counts: "points". */
  readonly unit?: string | undefined;
  readonly gauges?: readonly Gauge[] | undefined;
}

/** A further figure for every row, such as a line of a score sheet or the matches won. An empty cell is a blank. */
export interface PictureLine {
  readonly label: string;
  /** In the order of the rows. */
  readonly cells: readonly string[];
}

/** All that a shared picture says. The layout decides where each part goes. */
export interface Picture {
  /** The id of the game whose colour and emblem it has. */
  readonly game: string;
  /** What was played: "Tag Team". */
  readonly title: string;
  /** "25 Dec 2026 · 25 min". */
  readonly subtitle: string;
  /** "Ann wins". */
  readonly headline: string;
  /** Sentences under the headline: how it ended, or the series' score. */
  readonly details?: readonly string[] | undefined;
  /** Best first. */
  readonly rows: readonly PictureRow[];
  /** A few short ones become columns beside the names. Any others become a table under the rows. */
  readonly lines?: readonly PictureLine[] | undefined;
  /** Smaller sentences at the foot: how a tie was broken. */
  readonly notes?: readonly string[] | undefined;
}

/** The picture in words, a line at a time, for those who can't see it. */
export function pictureText(picture: Picture): string[] {
  const { title, subtitle, headline, details = [], rows, lines = [], notes = [] } = picture;
  const rowTexts = rows.map(({ name, place, note, figure, unit, gauges = [] }, row) => {
    const parts = [
      ...gauges.map(({ label, words }) => `${label} ${words}`.trimEnd()),
      ...lines.flatMap(({ label, cells }) => (cells[row] ? `${label} ${cells[row]}` : [])),
    ];
    const who = `${place ? `${place}. ` : ''}${name}${note ? ` (${note})` : ''}`;
    const scored = figure ? `: ${figure} ${unit ?? ''}`.trimEnd() : '';
    return `${who}${scored}${parts.length > 0 ? `. ${parts.join(', ')}` : ''}`;
  });
  return [`${title}: ${headline}`, ...details, ...rowTexts, ...notes, subtitle];
}

/** "roundkeeper-tag-team.png". */
export function fileName({ title }: Picture): string {
  const words =
    shortened(title, 40)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${['roundkeeper', ...words].join('-')}.png`;
}
