import { Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button';
import { lazy } from '../../ui/loading';
import { useSheets } from '../../ui/use-sheets';
import type { Picture } from './picture/picture';

const PictureSheet = lazy(async () => (await import('./picture/picture-sheet')).PictureSheet);

interface Props {
  /** Says what the picture shows. It is called when the button is tapped. */
  picture: () => Picture | Promise<Picture>;
  class?: string;
}

/** Opens a picture's preview, from which it is shared. Nothing that draws is loaded before the tap. */
export function PictureButton({ picture, class: extra }: Props): JSX.Element {
  const sheets = useSheets({ picture: (onClose) => <PictureSheet picture={picture} onClose={onClose} /> });
  return (
    <>
      <Button class={extra} onClick={() => sheets.open('picture')}>
        <Image size={18} /> Share a picture
      </Button>
      {sheets.element}
    </>
  );
}
