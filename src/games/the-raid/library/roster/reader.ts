import { signal } from '@preact/signals';
import * as v from 'valibot';
import { NAME_LIMIT } from '../../../../../machines/kit/events';
import { shortened } from '../../../../../machines/kit/names';
import { ok } from '../../../../../machines/kit/result';
import { GAME_ID } from '../../../../../machines/the-raid';
import { hasKey, isZip, startsAsJson, type Reader } from '../../../../backup/readers';
import { formSlot } from '../../../../storage/forms';
import { navigate } from '../../../../ui/navigation';
import { GANGS_PAGE } from '../saved-gangs';
import { ImportedRoster, sizeProblem } from './imported';

/** A roster on its way in. `target` is the id of the gang that the player has chosen to take it. */
export const RosterForm = v.object({
  pasted: v.string(),
  imported: v.optional(ImportedRoster),
  target: v.optional(v.string()),
});

/** Reads rosters for a screen, which previews them with `show`. */
export function rosterReader(show: (imported: ImportedRoster) => void): Reader {
  return {
    id: 'roster',
    takes: 'a gang’s roster as CSV, .xlsx, plain text or YakTribe’s JSON',
    claim(start) {
      if (hasKey(start, 'gangers')) return 'certain';
      if (isZip(start)) return 'possible';
      // oxlint-disable-next-line no-control-regex -- Pictures and other binary files start with these.
      if (/[\x01-\x08\x0e-\x1f]|^%PDF/.test(start.slice(0, 16))) return undefined;
      // Any text can be a list of names.
      return !startsAsJson(start) || hasKey(start, 'gang', 'gang_name', 'battleScribeVersion') ? 'possible' : undefined;
    },
    sizeProblem,
    async read(bytes, fileName) {
      const read = await (await import('./read')).readRosterFile(bytes);
      const name = shortened(fileName.replace(/\.\w+$/, ''), NAME_LIMIT);
      return read.ok ? ok({ show: () => show({ name, ...read.value }) }) : read;
    },
  };
}

/** True from when a roster is chosen on another screen until the list of gangs has opened its preview. */
export const hasRosterArrived = signal(false);

/** Takes a roster to the list of gangs. */
export const rosterFiles = rosterReader((imported) => {
  const form = formSlot(GAME_ID, 'import');
  const earlier = form.value.peek();
  form.set({ pasted: v.is(RosterForm, earlier) ? earlier.pasted : '', imported });
  hasRosterArrived.value = true;
  navigate(GANGS_PAGE);
});
