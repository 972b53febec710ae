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
 * Whether a file goes to the share sheet, which tells the page if it was saved. A download never does. In an iPhone's
 * home-screen app a download may save nothing, but over plain HTTP there is no share sheet to use instead.
 */
export function sharesFiles(): boolean {
  return 'standalone' in navigator && navigator.standalone === true && 'share' in navigator;
}

/** Gives a file to the player. The share sheet is `refused` when the tap was too long ago, and needs a fresh one. */
export async function handOver(file: File): Promise<'handed' | 'declined' | 'refused'> {
  try {
    if (sharesFiles()) await navigator.share({ files: [file] });
    else download(file);
    return 'handed';
  } catch (error) {
    return isDeclined(error) ? 'declined' : 'refused';
  }
}
