import type { JSX } from 'preact';
import * as v from 'valibot';
import { GAME_ID, Rulings, type RulingId } from '../../../../machines/tag-team';
import { rememberRuling } from '../../../records/rulings';
import { Question } from '../../../table/question';
import { Button } from '../../../ui/button';
import { Sheet } from '../../../ui/sheet';
import { RULINGS } from '../wording/rulings';

interface Props {
  ruling: RulingId;
  /** False if the ruling was refused. */
  onRule: (rulings: Rulings) => boolean;
  onClose: () => void;
}

export function RulingSheet({ ruling, onRule, onClose }: Props): JSX.Element {
  const asked = RULINGS.find(({ id }) => id === ruling);
  if (!asked) throw new Error(`No question for the ruling ${ruling}`);

  function choose(value: string): void {
    if (onRule(v.parse(Rulings, { [ruling]: value }))) rememberRuling(GAME_ID, ruling, value);
  }

  return (
    <Sheet title="This Turn needs a ruling" onClose={onClose}>
      <Question text={asked.question} class="text-xl">
        {asked.options.map(({ value, label }, index) => (
          <Button
            key={value}
            large
            class="mt-1 w-full"
            look={index === 0 ? 'primary' : 'plain'}
            onClick={() => choose(value)}
          >
            {label}
          </Button>
        ))}
      </Question>
      <p class="text-muted">
        The rulebook doesn’t say, so check your Fighters’ Guide. Your answer is remembered, and Settings can change it
        for later Fights.
      </p>
    </Sheet>
  );
}
