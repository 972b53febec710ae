import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Comparison, Plan } from '../../backup/import';
import type { Undoing } from '../../backup/undo-import';
import type { Identities } from '../../backup/who-is-who';
import type { LeftOut } from '../../plays/found';
import { formSlot } from '../../storage/forms';
import { APP } from '../../storage/rows';

export interface Preview {
  readonly stage: 'preview';
  readonly name: string;
  readonly comparison: Comparison;
  readonly identities: Identities;
  /** Whether the file has letters that couldn't be decoded. */
  readonly garbled: boolean;
  readonly leftOut: readonly LeftOut[];
}

/** A preview that was saved, and whose file hasn't been read again yet. `route` is where the file was chosen. */
const Waiting = v.object({
  stage: v.literal('waiting'),
  files: v.pipe(v.array(v.file()), v.nonEmpty()),
  route: v.string(),
});
export type Waiting = v.InferOutput<typeof Waiting>;

/** "plays.json", or "page-1.xml and 7 more". */
export function nameOf([first, ...rest]: readonly File[]): string {
  return `${first?.name}${rest.length > 0 ? ` and ${rest.length} more` : ''}`;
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
  | Waiting
  | Preview
  | Unsent
  | { readonly stage: 'imported'; readonly name: string; readonly plan: Plan }
  | { readonly stage: 'undoing'; readonly undoing: Undoing }
  | { readonly stage: 'failed'; readonly title: string; readonly cause: string };

/** The one backup or import that is under way. It belongs to no screen, so it goes on wherever the player does. */
export const transfer = signal<Transfer | undefined>(undefined);

/** Whether its sheet is open. Otherwise a strip above every screen shows it. */
export const transferOpen = signal(false);

/** A preview is saved as two forms, so that the file is written once and not with every answer to "Who is who?". */
export const savedFile = formSlot(APP, 'import-file');
export const savedIdentities = formSlot(APP, 'import-identities');

export function discardPreview(): void {
  savedFile.set(undefined);
  savedIdentities.set(undefined);
}

/** What is under way, or else the preview that waits. */
export const shownTransfer = computed((): Transfer | undefined => {
  const saved = savedFile.value.value;
  return transfer.value ?? (v.is(Waiting, saved) ? saved : undefined);
});
