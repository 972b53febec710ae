import type { JSX } from 'preact';
import { Corporation } from '../../../../machines/tag-raid/profiles';
import { Page } from '../../../ui/page';
import { useLoaded } from '../../../ui/loading';
import { currentRulings, savedBeasts, savedTags } from '../stored';
import { Dice } from './dice';
import { beastParty, tagParty } from './lineup';

/** The resolver without a match, using the cards that the players have saved. */
export function DicePage(): JSX.Element | null {
  const stored = useLoaded(() => Promise.all([savedTags.all(), savedBeasts.all(), currentRulings()]), []);
  if (!stored) return null;
  const [cards, beasts, rulings] = stored;
  return (
    <Dice
      tags={Corporation.options.map((id) => tagParty(id, cards.get(id)))}
      beast={beastParty(beasts.size === 1 ? [...beasts.values()][0] : undefined)}
      active={null}
      rulings={rulings}
      frame={({ body, footer }, title) => (
        <Page title={title} footer={footer}>
          {body}
        </Page>
      )}
    />
  );
}
