// A count over a file's own text, as someone with a spreadsheet would make it. It uses none of the app's code.

export interface Seat {
  /** Undefined for a stranger. */
  player: string | undefined;
  side: string;
  won: boolean;
  score: number | undefined;
  lines: [label: string, points: number][];
}

export interface Play {
  /** Sorts in the order of play. */
  date: string;
  game: number;
  place: string;
  quantity: number;
  minutes: number;
  /** Whether it counts for wins, and whether for scores. */
  isRated: boolean;
  isScored: boolean;
  isTie: boolean;
  /** Undefined where the file doesn't say. */
  lowestWins?: boolean;
  seats: Seat[];
}

const total = (figures: number[]) => figures.reduce((all, figure) => all + figure, 0);

function added(text: string | null | undefined): number | undefined {
  const terms = [...String(text ?? '').matchAll(/([+-]*)(\d+(?:\.\d+)?)/g)];
  const signed = terms.map(([, signs, digits]) => (signs!.split('-').length % 2 ? 1 : -1) * Number(digits));
  return terms.length > 0 ? total(signed) : undefined;
}

export function playsOfBgStats(text: string): Play[] {
  const file = JSON.parse(text);
  const find = (list: any[] | undefined, id: number) => list?.find((each) => each.id === id);
  const plays = file.plays.filter((play: any) => !play.ignored);
  return plays.map((play: any): Play => {
    const game = find(file.games, play.gameRefId);
    const setting = (play.scoringSetting ?? 0) % 8;
    const isCooperative =
      (game.cooperative || setting > 3) && new Set(play.playerScores.map((seat: any) => seat.winner)).size === 1;
    const rows = JSON.parse(play.scoresheet || '{}').groups?.flatMap((group: any) => group.rows) ?? [];
    return {
      date: play.playDate,
      game: game.bggId,
      place: find(file.locations, play.locationRefId)?.name ?? '',
      quantity: 1,
      minutes: play.durationMin ?? 0,
      isRated: true,
      isScored: setting === 0 ? !game.noPoints : setting % 3 !== 0,
      isTie: play.scoringSetting >= 8,
      lowestWins: setting === 0 ? !game.highestWins : setting % 3 === 2,
      seats: play.playerScores.map((seat: any, index: number): Seat => {
        const player = find(file.players, seat.playerRefId);
        return {
          player: player.isAnonymous ? undefined : player.uuid.toLowerCase(),
          side: isCooperative ? 'all' : play.usesTeams && seat.team ? `team ${seat.team}` : `seat ${index}`,
          won: Boolean(seat.winner),
          score: added(seat.score),
          lines: rows.map((row: any) => [row.label, added(row.scores?.[player.uuid])]),
        };
      }),
    };
  });
}

export function playsOfBgg(text: string): Play[] {
  const read = (tag: string, name: string) => new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '';
  const plays = text
    .split('<play ')
    .slice(1)
    .map((play): Play => ({
      date: `${read(play, 'date')} ${read(` ${play}`, 'id').padStart(12, '0')}`,
      game: Number(read(play, 'objectid')),
      place: read(play, 'location'),
      quantity: Number(read(play, 'quantity')),
      minutes: Number(read(play, 'length')),
      isRated: read(play, 'nowinstats') !== '1',
      isScored: read(play, 'incomplete') !== '1',
      isTie: false,
      seats: (play.match(/<player [^>]*>/g) ?? []).map((seat, index, all) => {
        const name = read(seat, 'name');
        const namesakes = all.slice(0, index).filter((other) => read(other, 'name') === name).length;
        return {
          player: name === 'Anonymous player' ? undefined : namesakes > 0 ? `${name} ${namesakes + 1}` : name,
          side: `seat ${index}`,
          won: read(seat, 'win') === '1',
          score: added(read(seat, 'score')),
          lines: [],
        };
      }),
    }));
  return plays.filter(({ quantity }) => quantity > 0);
}

export const rounded = (figure: number) => Math.round(figure * 1e6) / 1e6;
const mean = (figures: number[]) => (figures.length > 0 ? rounded(total(figures) / figures.length) : undefined);

/** The first seat of each side. */
const sidesOf = ({ seats }: Play) => seats.filter((seat) => seats.find(({ side }) => side === seat.side) === seat);

export function volume(plays: Play[]) {
  return { plays: total(plays.map(({ quantity }) => quantity)), minutes: total(plays.map(({ minutes }) => minutes)) };
}

export function playerCount(all: Play[], player: string) {
  const seatIn = (play: Play) => play.seats.find((seat) => seat.player === player)!;
  const plays = all.filter(seatIn).toSorted((a, b) => a.date.localeCompare(b.date));
  const isForAScore = (play: Play) => play.isTie && sidesOf(play).length === 1 && !seatIn(play).won;
  const rated = plays.filter((play) => play.isRated && !isForAScore(play));
  const [versus, together] = [
    rated.filter((play) => sidesOf(play).length > 1),
    rated.filter((play) => sidesOf(play).length === 1),
  ];
  const won = (some: Play[]) => `${some.filter((play) => seatIn(play).won).length} of ${some.length}`;
  const runs = rated
    .map((play) => (seatIn(play).won ? 'W' : ' '))
    .join('')
    .split(' ');
  return {
    ...volume(plays),
    versus: won(versus),
    together: won(together),
    expected: mean(versus.map((play) => mean(sidesOf(play).map((side) => Number(side.won)))!))?.toFixed(4),
    longest: Math.max(...runs.map((run) => run.length)),
    current: runs.at(-1)!.length,
  };
}

/** Of one game's plays. */
export function scoreCount(plays: Play[], lowestWins: boolean) {
  const scored = plays.filter(
    (play) => play.isRated && play.isScored && (play.lowestWins ?? lowestWins) === lowestWins,
  );
  const sides = scored.flatMap(sidesOf).filter(({ score }) => score !== undefined);
  const scores = sides.map(({ score }) => score!);
  const lines = sides.flatMap((side) => side.lines);
  return {
    best: scores.length > 0 ? rounded((lowestWins ? Math.min : Math.max)(...scores)) : undefined,
    mean: mean(scores),
    winning: mean(sides.filter(({ won }) => won).map(({ score }) => score!)),
    lines: Object.fromEntries(
      lines.map(([label]) => [label, mean(lines.filter(([other]) => other === label).map(([, points]) => points))]),
    ),
  };
}
