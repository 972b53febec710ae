import type { Field } from '../../kit/field';
import type { FighterSheet, GangSheet } from '../rewards/sheet';

const tookPart = ({ xp }: FighterSheet): boolean => xp.some(({ reason }) => reason === 'took-part');

/** Which battles keep one gang's fighters in Recovery, during a fold. A Recovery ends with the next battle that is begun. */
export class Recovery {
  /** By fighter, the keys of the battles whose Recovery they have yet to sit out. */
  private readonly causes = new Map<string, Set<string>>();
  /** The battles that a later one has followed, even if that was undone. The next battle that stands ends their Recovery. */
  private readonly followed = new Set<string>();
  private readonly ended = new Set<string>();
  /** The fighters whose Recovery an undone battle had ended. */
  private readonly rested = new Set<string>();

  constructor(private readonly gang: Field) {}

  /** The keys of the battles that keep anyone in Recovery. */
  get open(): string[] {
    return [...new Set([...this.causes.values()].flatMap((keys) => [...keys]))];
  }

  /** An injury that is entered again after the gang has fought on has been sat out already. */
  begin(id: string, battle: string): void {
    if (this.ended.has(battle)) return;
    this.causes.set(id, (this.causes.get(id) ?? new Set<string>()).add(battle));
    this.rested.delete(id);
    this.gang.at('fighters', id, 'recovery').set(true);
  }

  /** Takes in a battle's sheet, whether it `stands` or has been undone. */
  pass({ follows = this.open, fighters }: GangSheet, stands: boolean): void {
    for (const battle of follows) if (!this.ended.has(battle)) this.followed.add(battle);
    if (!stands) return fighters.forEach(({ id, recovers }) => recovers && this.rested.add(id));
    // A battle that was ended before its crews were chosen is no rest.
    if (!fighters.some((line) => line.recovers || tookPart(line))) return;

    const fit = fighters.flatMap((line) =>
      line.recovers || (this.rested.has(line.id) && tookPart(line)) ? line.id : [],
    );
    for (const battle of this.followed) this.ended.add(battle);
    for (const [id, battles] of this.causes) {
      for (const battle of this.followed) battles.delete(battle);
      if (battles.size === 0 && this.causes.delete(id)) fit.push(id);
    }
    this.followed.clear();
    for (const id of fit) {
      this.rested.delete(id);
      if (!this.causes.has(id)) this.gang.at('fighters', id, 'recovery').set(false);
    }
  }
}
