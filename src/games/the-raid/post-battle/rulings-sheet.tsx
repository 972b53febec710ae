import type { JSX } from 'preact';
import type { TheRaid } from '../../../../machines/the-raid';
import { Choice } from '../../../ui/choice';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { rememberRulingFor } from '../library/campaigns/saved-campaigns';
import { POST_BATTLE_RULINGS } from '../setup/rulings';
import { BORROWED } from '../wording/post-battle';

/** The group's choice of rules, for the rest of this sequence and for later battles, or in a named campaign for its own. */
export function RulingsSheet({ play, onClose }: { play: Play<TheRaid>; onClose: () => void }): JSX.Element {
  const { injuryTable, xpUse } = play.view.rulings;
  const chosen: Record<string, string> = { injuryTable, xpUse };
  function choose(id: string, value: string): void {
    if (play.submit({ type: 'rule', rulings: { injuryTable, xpUse, [id]: value } }).ok)
      void rememberRulingFor(play.view.campaignId, id, value);
  }
  return (
    <Sheet title="Borrowed rules" onClose={onClose}>
      <p class="text-muted">{BORROWED}. None was checked against a book. What has been rolled already stays.</p>
      {POST_BATTLE_RULINGS.map(({ id, question, options }) => (
        <Choice
          key={id}
          label={question}
          stacked
          options={options}
          value={chosen[id]}
          onChange={(value) => choose(id, value)}
        />
      ))}
    </Sheet>
  );
}
