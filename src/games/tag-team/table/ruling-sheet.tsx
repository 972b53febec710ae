import type { JSX } from 'preact';
import * as v from 'valibot';
import type { TagTeam } from '../../../../machines/tag-team';
import { GAME_ID } from '../../../../machines/tag-team/events';
import { Rulings, type RulingId } from '../../../../machines/tag-team/turn/hp-loss';
import { rememberRuling } from '../../../storage/rulings';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import type { Play } from '../../game';
import { RULINGS } from '../wording/rulings';

interface Props {
  play: Play<TagTeam>;
  ruling: RulingId;
  onRuled: () => void;
  onClose: () => void;
}

export function RulingSheet({ play, ruling, onRuled, onClose }: Props): JSX.Element {
  const asked = RULINGS.find(({ id }) => id === ruling);
  if (!asked) throw new Error(`No question for the ruling ${ruling}`);

  function choose(value: string): void {
    if (!play.submit({ type: 'ruling', rulings: v.parse(Rulings, { [ruling]: value }) }).ok) return;
    rememberRuling(GAME_ID, ruling, value);
    onRuled();
  }

  return (
    <Sheet title={asked.question} onClose={onClose}>
      <p class="text-muted">
        The rulebook doesn’t say, so check your Fighters’ Guide. Your answer is remembered, and Settings can change it
        for later Fights.
      </p>
      {asked.options.map(({ value, label }, index) => (
        <Button key={value} large look={index === 0 ? 'primary' : 'plain'} onClick={() => choose(value)}>
          {label}
        </Button>
      ))}
    </Sheet>
  );
}
