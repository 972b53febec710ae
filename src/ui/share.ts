import { handOver, isDeclined } from './hand-over';
import { isolated } from './direction';
import { notify } from './notices';

/** Puts text on the clipboard, or gives false. Plain HTTP has no `navigator.clipboard`, only the older Copy command. */
export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let isCopied = false;
    function copy(event: ClipboardEvent): void {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      isCopied = true;
    }
    document.addEventListener('copy', copy);
    document.execCommand('copy');
    document.removeEventListener('copy', copy);
    return isCopied;
  }
}

/** Copies text. Where the browser refuses, it is saved as a file instead. */
export async function copyText(text: string): Promise<void> {
  if (await toClipboard(isolated(text))) return notify('Copied.');
  const file = new File([isolated(text)], 'roundkeeper.txt', { type: 'text/plain' });
  await offerFile(file, 'The clipboard isn’t available here, so the text was saved as a file.');
}

/** Opens the share sheet, or else copies. Call it straight from a tap: both need the tap's user activation. */
export async function shareText(text: string): Promise<void> {
  try {
    await navigator.share({ text: isolated(text) });
  } catch (error) {
    if (!isDeclined(error)) await copyText(text);
  }
}

/** Opens the share sheet with a file, or else saves it and says `saved`. Call it straight from a tap. */
export async function shareFile(file: File, saved: string): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!isDeclined(error)) await offerFile(file, saved);
  }
}

/** Hands a file over, and says `done` only if that worked. */
export async function offerFile(file: File, done: string, again = false): Promise<void> {
  const outcome = await handOver(file);
  if (outcome === 'handed') notify(done);
  else if (outcome === 'declined') notify('The file wasn’t saved.');
  else if (again) notify('The phone’s share sheet won’t take the file, so it wasn’t saved.');
  else notify('The file is ready.', { label: 'Save it', run: () => void offerFile(file, done, true) });
}
