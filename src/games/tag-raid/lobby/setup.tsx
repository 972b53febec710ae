import { Pickaxe } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../machines/kit/lists';
import { RULES_VERSION, type Command } from '../../../../machines/tag-raid/events';
import { GAME_ID } from '../../../../machines/tag-raid/profiles';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/choice';
import { Page } from '../../../ui/page';
import { usePlayerNames } from '../../player-names';
import { Problem } from '../../../ui/problem';
import { useLoaded } from '../../../ui/loading';
import { currentRulings, savedBeasts } from '../stored';
import { BeastCard } from './beast-card';
import { Checklist } from './checklist';
import { choices, loadDraft, remember, type Draft } from './draft';
import { MatchCard } from './match-card';
import { PlayerCard } from './player-card';

const COUNTS = ([2, 3, 4] as const).map((value) => ({ value, label: `${value} players` }));

export function Setup({
  begin,
}: {
  begin: (commands: readonly Command[]) => Promise<string | undefined>;
}): JSX.Element {
  const names = usePlayerNames(GAME_ID);
  const stored = useLoaded(loadDraft, []);
  const [edited, setEdited] = useState<Draft>();
  const [problem, setProblem] = useState<string>();
  const draft = edited ?? stored;
  if (!draft || !names.ready) return <></>;

  const change = (part: Partial<Draft>): void => {
    const next = { ...draft, ...part };
    remember(next, draft);
    setEdited(next);
    setProblem(undefined);
  };

  const start = async (): Promise<void> => {
    const chosen = choices(draft);
    if (!chosen.ok) return setProblem(chosen.error);
    const players = await names.seat(draft.players);
    if (!players.ok) return setProblem(players.error);
    const { beast } = chosen.value;
    if (beast) savedBeasts.put(beast.name, beast);
    const head = { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION } as const;
    setProblem(await begin([{ ...head, ...chosen.value, players: players.value, rulings: await currentRulings() }]));
  };

  const footer = (
    <>
      <Problem>{problem}</Problem>
      <Button look="primary" large onClick={() => void start()}>
        <Pickaxe /> Start the match
      </Button>
    </>
  );

  return (
    <Page title="TAG Raid" footer={footer}>
      <Choice
        label="Players"
        hideLabel
        options={COUNTS}
        value={draft.players}
        onChange={(players) => change({ players })}
      />
      <p class="px-1 text-muted">Only Wounds are needed. Copy them from your cards once, and the phone remembers.</p>
      <div class="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {range(0, draft.players - 1).map((seat) => (
          <PlayerCard key={seat} draft={draft} change={change} names={names} seat={seat} />
        ))}
      </div>
      <BeastCard draft={draft} change={change} />
      <MatchCard draft={draft} change={change} names={names} />
      <Checklist draft={draft} />
    </Page>
  );
}
