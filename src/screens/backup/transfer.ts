import { signal } from '@preact/signals';
import type { Comparison, Plan } from '../../backup/import';
import type { Undoing } from '../../backup/undo-import';
import type { Identities } from '../../backup/who-is-who';

export interface Preview {
  readonly stage: 'preview';
  readonly name: string;
  readonly comparison: Comparison;
  readonly identities: Identities;
  /** Whether the file has letters that couldn't be decoded. */
  readonly garbled: boolean;
}

/** A backup whose files have not all been handed over yet. */
export interface Unsent {
  readonly stage: 'unsent';
  readonly files: readonly File[];
  readonly left: readonly File[];
  readonly madeAt: number;
  readonly matches: number;
}

export type Transfer =
  // `cancel` is absent once it has been asked for.
  | { readonly stage: 'working'; readonly label: string; readonly percent: number; readonly cancel?: () => void }
  | Preview
  | Unsent
  | { readonly stage: 'imported'; readonly name: string; readonly plan: Plan }
  | { readonly stage: 'undoing'; readonly undoing: Undoing }
  | { readonly stage: 'failed'; readonly title: string; readonly cause: string };

/** The one backup or import that is under way. It belongs to no screen, so it goes on wherever the player does. */
export const transfer = signal<Transfer | undefined>(undefined);

/** Whether its sheet is open. Otherwise a strip above every screen shows it. */
export const transferOpen = signal(false);
