export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the file only after the player confirms the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
