import { Copy, Download, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../../ui/button';
import { sharesFiles } from '../../../ui/hand-over';
import { useLoaded } from '../../../ui/loading';
import { notify } from '../../../ui/notices';
import { Problem } from '../../../ui/problem';
import { offerFile, shareFile } from '../../../ui/share';
import { Sheet } from '../../../ui/sheet';
import { drawPicture } from './draw';
import { fileName, pictureText, type Picture } from './picture';

const SAVED = 'The picture was saved.';

interface Drawn {
  readonly file: File;
  /** A `data:` address, as the Content Security Policy allows no `blob:` image. */
  readonly url: string;
  readonly text: readonly string[];
}

async function draw(picture: Picture): Promise<Drawn> {
  const file = new File([await drawPicture(picture)], fileName(picture), { type: 'image/png' });
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: reject }).readAsDataURL(file);
  });
  return { file, url: reader.result as string, text: pictureText(picture) };
}

async function copy(file: File): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]);
    notify('Copied.');
  } catch {
    notify('The browser wouldn’t copy the picture. Save it instead.');
  }
}

/** The ways out that this browser has. Over plain HTTP there is neither a share sheet nor a clipboard. */
function Actions({ file }: { file: File }): JSX.Element {
  const canShare = 'canShare' in navigator && navigator.canShare({ files: [file] });
  return (
    <div class="flex flex-wrap gap-2 *:flex-auto">
      {canShare && (
        <Button look="primary" large onClick={() => void shareFile(file, SAVED)}>
          <Share2 size={20} /> Share
        </Button>
      )}
      {!(canShare && sharesFiles()) && (
        <Button look={canShare ? 'plain' : 'primary'} large onClick={() => void offerFile(file, SAVED)}>
          <Download size={20} /> Save
        </Button>
      )}
      {'clipboard' in navigator && (
        <Button large onClick={() => void copy(file)}>
          <Copy size={20} /> Copy
        </Button>
      )}
    </div>
  );
}

interface Props {
  picture: () => Picture | Promise<Picture>;
  onClose: () => void;
}

/** The file is made before its buttons appear, because a share needs a fresh tap. */
export function PictureSheet({ picture, onClose }: Props): JSX.Element {
  const drawn = useLoaded(async () => draw(await picture()).catch(() => null), []);
  return (
    <Sheet title="Share a picture" onClose={onClose} footer={drawn && <Actions file={drawn.file} />}>
      {drawn === undefined && <p class="grid aspect-square place-items-center text-muted">Drawing the picture…</p>}
      {drawn === null && <Problem>This browser couldn’t draw the picture.</Problem>}
      {drawn && (
        <>
          <img src={drawn.url} alt={drawn.text[0]} class="mx-auto w-full rounded-2xl low:max-w-75" />
          <details>
            <summary class="cursor-pointer py-3 font-bold text-tint">What the picture says</summary>
            {drawn.text.map((line, index) => (
              <p key={index} class="mb-1">
                {line}
              </p>
            ))}
          </details>
        </>
      )}
    </Sheet>
  );
}
