import { Library, Pickaxe } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { at, range } from '../../../../machines/kit/lists';
import { GAME_ID, RULES_VERSION, tableOf, type Command } from '../../../../machines/tag-raid';
import { LinkButton, SubmitButton } from '../../../ui/button';
import { shuffled } from '../../../ui/chance';
import { Choice } from '../../../ui/choice';
import { Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { GivenEntrants } from '../../entrants';
import { usePlayerNames } from '../../player-names';
import { SeriesChoice } from '../../series-choice';
import { usePost } from '../../use-post';
import { currentRulings } from '../library/records';
import { clashWords, lobbyGap } from '../wording/lobby';
import { setupGap } from '../wording/refusals';
import { BeastCard, PlayerCard } from './cards';
import { OtherTag } from './guest';
import { HOSTS_CHOICES, sidesIn } from './lobby';
import { Checklist, MatchCard } from './match-card';
import { useSetup } from './use-setup';

const COUNTS = ([2, 3, 4] as const).map((value) => ({ value, label: `${value} players` }));

interface Props {
  begin: (commands: readonly Command[]) => Promise<string | undefined>;
}

export function Setup({ begin }: Props): JSX.Element {
  const names = usePlayerNames(GAME_ID);
  const entrants = useContext(GivenEntrants);
  const setup = useSetup(entrants);
  const [tried, setTried] = useState<{ refusal?: string }>();
  const phones = entrants?.phones;
  usePost(setup && phones, HOSTS_CHOICES, setup?.choices.corporations);
  if (!setup || !names.ready) return <></>;
  const { choices, library, change, finish } = setup;
  const seats = range(0, choices.players - 1);
  const local = seats.filter((seat) => !phones?.remoteSeats.includes(seat));
  const sides = phones ? sidesIn(phones, seats, choices.corporations) : [];
  const brought = new Map(sides.flatMap(({ seat, brought: side }) => (side ? [[seat, side] as const] : [])));
  const table = tableOf(choices, library, brought);
  const taken = sides.flatMap(({ seat, corporation }) => (corporation && !local.includes(seat) ? corporation : []));
  const wait = lobbyGap(sides, (seat) => names.shown(seat));

  async function start(): Promise<void> {
    setTried({});
    if (!table.ok || wait) return;
    const players = await names.seat(choices.players);
    if (!players.ok) return setTried({ refusal: players.error });
    const timeline = choices.shuffle ? shuffled(table.value.timeline) : table.value.timeline;
    const head = { type: 'start', game: GAME_ID, rulesVersion: RULES_VERSION, players: players.value } as const;
    const refusal = await begin([{ ...head, ...table.value, timeline, rulings: await currentRulings() }]);
    if (refusal) setTried({ refusal });
    else finish();
  }

  const footer = (
    <>
      <Problem>{tried && (wait ?? (table.ok ? tried.refusal : setupGap(table.error)))}</Problem>
      <SubmitButton large onClick={() => void start()}>
        <Pickaxe /> Start the match
      </SubmitButton>
    </>
  );

  return (
    <Page
      back={entrants?.back}
      title="TAG Raid"
      wide
      actions={
        <LinkButton href={`#/tools/${GAME_ID}/cards`}>
          <Library size={18} /> Cards
        </LinkButton>
      }
      footer={footer}
    >
      {!entrants && (
        <Choice
          label="Players"
          hideLabel
          options={COUNTS}
          value={choices.players}
          onChange={(players) => change({ players })}
        />
      )}
      {choices.players === 2 && <SeriesChoice game={GAME_ID} />}
      <p class="px-1 text-muted">Only Wounds are needed. Copy them from your cards once, and the phone remembers.</p>
      <Problem>{clashWords(sides, (seat) => names.shown(seat))}</Problem>
      <div class="split">
        {seats.map((seat) =>
          local.includes(seat) ? (
            <PlayerCard key={seat} setup={setup} names={names} seat={seat} local={local} taken={taken} />
          ) : (
            <OtherTag key={seat} name={names.shown(seat)} side={at(sides, seat)} />
          ),
        )}
      </div>
      <div class="split">
        <div class="stack">
          <BeastCard setup={setup} />
          <MatchCard setup={setup} names={names} />
        </div>
        <Checklist setup={setup} />
      </div>
    </Page>
  );
}
