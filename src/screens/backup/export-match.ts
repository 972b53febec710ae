import { handover } from '../../match/backup/gather';
import type { KeptMatch } from '../../match/kept-match';
import { notify } from '../../ui/notices';
import { exportFile } from '../export';

export async function exportMatch(kept: KeptMatch): Promise<void> {
  exportFile('match', await handover(kept));
  notify('Exported. To play on with another phone, import the file in its Settings.');
}
