// Showing a code to another phone, and reading one from it.
import { Copy, ScanLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import encodeQR from 'qr';
import decodeQR from 'qr/decode.js';
import * as v from 'valibot';
import { Button } from '../../ui/button';
import { dismiss, notify } from '../../ui/notices';
import { Problem } from '../../ui/problem';
import { toClipboard } from '../../ui/share';
import { useForm } from '../../ui/use-form';

/** In milliseconds, the time between two scans of the picture. */
const SCAN_INTERVAL = 100;

export async function openCamera(): Promise<MediaStream> {
  return navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
}

export function closeCamera(camera: MediaStream | undefined): void {
  for (const track of camera?.getTracks() ?? []) track.stop();
}

function cameraWords(error: unknown): string {
  if (!isSecureContext) return 'A page without HTTPS can’t use the camera. Paste the code instead.';
  return error instanceof DOMException && error.name === 'NotAllowedError'
    ? 'Roundkeeper isn’t allowed to use the camera. Allow it in the browser’s settings, or paste the code.'
    : 'The camera won’t start. Paste the code instead.';
}

/** The text of the first QR code that the video shows, or undefined once the video has left the page. */
async function firstCodeIn(video: HTMLVideoElement): Promise<string | undefined> {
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

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const source = useMemo(() => encodeQR(text, 'data-url', { ecc: 'low', border: 4 }), [text]);
  // A notice left over from the last screen would cover the code.
  useEffect(dismiss, []);
  return (
    <img
      src={source}
      alt={label}
      class="mx-auto aspect-square w-full max-w-80 rounded-2xl [image-rendering:pixelated]"
    />
  );
}

/** The text in a field, so that it can be selected by hand where the browser refuses to copy it. */
export function Copyable({ text, label }: { text: string; label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    notify((await toClipboard(text)) ? 'Copied.' : 'It is selected. Copy it from the phone’s own menu.');
  }

  return (
    <div class="flex gap-2">
      <input ref={field} readOnly aria-label={label} value={text} class="field flex-1" />
      <Button aria-label={`Copy: ${label}`} onClick={() => void copy()}>
        <Copy size={20} /> Copy
      </Button>
    </div>
  );
}

/** Keeps the camera on until `onText` has finished, as Safari shows a page its addresses only while it is. */
function Viewfinder(props: { onText: (text: string) => Promise<void>; onFault: (words: string) => void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    async function scan(element: HTMLVideoElement): Promise<void> {
      const camera = await openCamera();
      try {
        element.srcObject = camera;
        const text = await firstCodeIn(element);
        if (text !== undefined) await latest.current.onText(text);
      } finally {
        closeCamera(camera);
      }
    }
    if (video.current) scan(video.current).catch((error: unknown) => latest.current.onFault(cameraWords(error)));
  }, []);
  return (
    <video
      ref={video}
      autoPlay
      muted
      playsInline
      aria-label="Camera"
      class="mx-auto aspect-square w-full max-w-80 rounded-2xl bg-black object-cover"
    />
  );
}

const Typed = v.string();

interface ReaderProps {
  /** What is read: "code" or "reply". */
  noun: string;
  /** Resolves to what is wrong with the text, if anything is. */
  onRead: (text: string) => Promise<string | undefined>;
  /** Shown in the camera's place while that is off. */
  children?: JSX.Element;
}

export function CodeReader({ noun, onRead, children }: ReaderProps): JSX.Element {
  const [scanning, setScanning] = useState(false);
  const form = useForm('pairing', noun, Typed);
  const typed = form.value ?? '';
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  function finish(words: string | undefined): void {
    setProblem(words);
    setScanning(false);
    setBusy(false);
  }

  async function read(text: string): Promise<void> {
    setBusy(true);
    const words = await onRead(text);
    if (!words) form.discard();
    finish(words);
  }

  return (
    <>
      {scanning ? <Viewfinder onText={read} onFault={finish} /> : children}
      <Problem>{problem}</Problem>
      <Button
        look={scanning ? 'plain' : 'primary'}
        large
        disabled={busy}
        onClick={() => (setProblem(undefined), setScanning(!scanning))}
      >
        <ScanLine /> {scanning ? 'Stop the camera' : `Scan their ${noun}`}
      </Button>
      <form class="flex gap-2" onSubmit={(event) => (event.preventDefault(), void (busy || read(typed)))}>
        <input
          aria-label={`Their ${noun}`}
          placeholder={`Or paste their ${noun}`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          class="field flex-1 placeholder:text-muted"
          value={typed}
          onInput={(event) => form.set(event.currentTarget.value)}
        />
        <Button type="submit" disabled={busy || typed.trim() === ''}>
          Use it
        </Button>
      </form>
    </>
  );
}

/** A failure, and what to try. */
export function Advice({ trouble, tips }: { trouble: string; tips: readonly string[] }): JSX.Element {
  return (
    <Problem>
      <b>{trouble}</b>
      <ul class="mt-1 grid list-disc gap-1 pl-4">
        {tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </Problem>
  );
}
