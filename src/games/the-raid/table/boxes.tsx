import { Lock, LogOut, Package, PackageX } from 'lucide-preact';
import type { JSX } from 'preact';
import { BOX_WOUNDS, type View } from '../../../../machines/the-raid';
import { Key, KeyRow } from '../../../table/keys';
import { count } from '../../../ui/words';
import { gangName } from '../wording/names';
import { BOX_HUE, sideHue } from './look';

const ICONS = { stays: Package, carried: LogOut, destroyed: PackageX };

interface Props {
  view: View;
  selected: number | undefined;
  onSelect: (box: number) => void;
  onManifest: () => void;
}

/** A key for each stash box, and one for the manifest. */
export function Boxes({ view, selected, onSelect, onManifest }: Props): JSX.Element {
  const { boxes, hasManifest } = view;
  return (
    <KeyRow class="tall-keys">
      {boxes.map(({ fate, woundsLost, by }, index) => {
        const Icon = ICONS[fate];
        const words = {
          stays: count(BOX_WOUNDS - woundsLost, 'Wound'),
          carried: 'Carried off',
          destroyed: 'Destroyed',
        }[fate];
        const label = `Box ${index + 1}: ${words}${by === null ? '' : ` by ${gangName(view, by)}`}`;
        return (
          <Key
            key={index}
            caption={words}
            look={index === selected ? 'primary' : 'tinted'}
            style={by === null ? BOX_HUE : sideHue(view, by)}
            aria-label={label}
            data-figures={label}
            aria-pressed={index === selected}
            onClick={() => onSelect(index)}
          >
            <Icon size="1em" /> {index + 1}
          </Key>
        );
      })}
      <Key caption={hasManifest ? 'Manifest' : 'Manifest to fill in'} aria-haspopup="dialog" onClick={onManifest}>
        <Lock size="0.9em" class={hasManifest ? '' : 'text-warn'} />
      </Key>
    </KeyRow>
  );
}
