import * as v from 'valibot';
import { Contents, isSealed, type TheRaid } from '../../../../../machines/the-raid';
import type { Play } from '../../../game';
import { opened } from '../own-phone';

const Manifest = v.array(Contents);

/** The manifest if this phone holds it, with the salt that opens its commitment if the log has only that. */
export function manifestHere(play: Play<TheRaid>): { contents: Contents[]; salt?: string } | undefined {
  const { manifest } = play.secret();
  if (!isSealed(manifest)) return manifest ? { contents: [...manifest] } : undefined;
  const opening = opened(play, manifest, Manifest);
  return opening && { contents: opening.value, salt: opening.salt };
}
