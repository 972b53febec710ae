import { isolated } from './direction';
import { notify } from './notices';

/** Copies text. Where there is no clipboard, as over plain HTTP, it is saved as a file instead. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(isolated(text));
    notify('Copied.');
  } catch {
    const file = new File([isolated(text)], 'roundkeeper.txt', { type: 'text/plain' });
    await offerFile(file, 'The clipboard isn’t available here, so the text was saved as a file.');
  }
}

/** The player closed the share sheet, or it is still open from the last tap. */
function isDeclined(error: unknown): boolean {
  return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
}

/** Opens the share sheet, or else copies. Call it straight from a tap: both need the tap's user activation. */
export async function shareText(text: string): Promise<void> {
  try {
    await navigator.share({ text: isolated(text) });
  } catch (error) {
    if (!isDeclined(error)) await copyText(text);
  }
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after the player confirms the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Gives a file to the player. In an iPhone's home-screen app a download saves nothing, so the share sheet takes it.
 * That is `refused` when the tap that asked for it was too long ago, and needs a fresh one.
 */
export async function handOver(file: File): Promise<'handed' | 'declined' | 'refused'> {
  try {
    if ('standalone' in navigator && navigator.standalone === true) await navigator.share({ files: [file] });
    else download(file);
    return 'handed';
  } catch (error) {
    return isDeclined(error) ? 'declined' : 'refused';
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
