import { download } from './download';
import { notify } from './notices';

/** Copies text. Where there is no clipboard, as over plain HTTP, it is saved as a file instead. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify('Copied.');
  } catch {
    download('roundkeeper.txt', new Blob([text], { type: 'text/plain' }));
    notify('The clipboard isn’t available here, so the text was saved as a file.');
  }
}
