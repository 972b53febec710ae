/** The player closed the share sheet, or it is still open from the last tap. */
export function isDeclined(error: unknown): boolean {
  return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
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
