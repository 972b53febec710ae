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

/** Opens the share sheet, or else copies. Call it straight from a tap: both need the tap's user activation. */
export async function shareText(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet, or it is still open from the last tap.
    const answered = error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    if (!answered) await copyText(text);
  }
}

export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the file only after the player confirms the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
