import decodeQR from 'qr/decode.js';

/** In milliseconds, the time between two scans of the picture. */
const SCAN_INTERVAL = 100;

export async function openCamera(): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
}

export function closeCamera(camera: MediaStream | undefined): void {
  for (const track of camera?.getTracks() ?? []) track.stop();
}

export function cameraWords(error: unknown): string {
  if (!isSecureContext) return 'A page without HTTPS can’t use the camera. Paste the code instead.';
  return error instanceof DOMException && error.name === 'NotAllowedError'
    ? 'Roundkeeper isn’t allowed to use the camera. Allow it in the browser’s settings, or paste the code.'
    : 'The camera won’t start. Paste the code instead.';
}

/** The text of the first QR code that the video shows, or undefined once the video has left the page. */
export async function firstCodeIn(video: HTMLVideoElement): Promise<string | undefined> {
  const canvas = document.createElement('canvas');
  const picture = canvas.getContext('2d', { willReadFrequently: true });
  while (picture && video.isConnected) {
    await new Promise((resolve) => setTimeout(resolve, SCAN_INTERVAL));
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
    try {
      picture.drawImage(video, 0, 0);
      return decodeQR(picture.getImageData(0, 0, canvas.width, canvas.height));
    } catch {
      // No code is in view yet.
    }
  }
  return undefined;
}
