import { Layers, PackageOpen, Pencil, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TheRaid } from '../../../../machines/the-raid';
import { tookPart } from '../../../../machines/the-raid/fighters';
import { Button } from '../../../ui/button';
import { lazy } from '../../../ui/loading';
import { PhaseBar } from '../../../table/phase-bar';
import type { Play } from '../../game';
import { help, nextStep, reminder } from '../wording/help';
import { gangName } from '../wording/names';
import { BoxPad } from './box-pad';
import { Boxes } from './boxes';
import { DueFighters } from './due-fighters';
import { EndPad } from './end-pad';
import { FighterCard, statusWords } from './fighter-card';
import { FighterPad } from './fighter-pad';
import { BOX_HUE, sideHue } from './look';
import { Caption } from './pad-parts';
import { Priority } from './priority';
import { Scores } from './scores';
import { useSelection } from './use-selection';

const FighterSheet = lazy(async () => (await import('./fighter-sheet')).FighterSheet);
const RecruitSheet = lazy(async () => (await import('./recruit-sheet')).RecruitSheet);
const CorrectionsSheet = lazy(async () => (await import('./corrections-sheet')).CorrectionsSheet);
const ManifestSheet = lazy(async () => (await import('../manifest/manifest-sheet')).ManifestSheet);

/** A number is the fighter being edited. */
type Open = 'manifest' | 'recruit' | 'corrections' | number;

export function Battle({ play }: { play: Play<TheRaid> }): JSX.Element {
  const { view } = play;
  const { step, round } = view;
  const { selected, choose, mark, offer, tap } = useSelection(play);
  const [open, setOpen] = useState<Open>();
  const list = useRef<HTMLDivElement>(null);
  const close = (): void => setOpen(undefined);
  const done = (): void => choose();
  const box = selected?.kind === 'box' ? selected.box : undefined;
  const lit = selected?.kind === 'box' ? selected.carriers : [selected?.fighter.index];

  // A step's tests are listed above the gangs.
  useEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [step]);

  function pad(): JSX.Element | null {
    if (!selected) {
      if (step === 'action') return null;
      return step === 'priority' ? <Priority key={round} play={play} /> : <EndPad play={play} />;
    }
    if (selected.kind === 'box')
      return <BoxPad play={play} box={selected.box} carriers={selected.carriers} onDone={done} />;
    const { fighter } = selected;
    const { index } = fighter;
    if (selected.kind === 'credit') {
      return (
        <>
          <Caption lead={`Who took ${fighter.name} Out of Action?`} />
          <p class="flex min-h-14 items-center px-1 text-lg leading-tight">Tap the enemy fighter, who earns the XP.</p>
          <Button large onClick={() => choose(step === 'action' ? { kind: 'fighter', index } : undefined)}>
            Credit nobody
          </Button>
        </>
      );
    }
    return (
      <FighterPad
        fighter={fighter}
        onMark={(change) => mark(index, change)}
        onEdit={() => setOpen(index)}
        onDone={step === 'action' ? undefined : done}
      />
    );
  }

  return (
    <>
      <div class="mx-auto grid w-full max-w-7xl flex-1 grid-cols-1 grid-rows-[auto_auto_minmax(6rem,1fr)_auto] gap-1.5 px-2 pt-2 pb-0.5 landscape:grid-cols-[minmax(0,1fr)_max(324px,46%)] landscape:grid-rows-[auto_minmax(6rem,1fr)]">
        <Scores view={view} />
        <Boxes
          boxes={view.boxes}
          hasManifest={view.hasManifest}
          defender={view.defender}
          gangNames={view.gangs.map(({ name }) => name)}
          selected={box}
          onSelect={(index) => choose(index === box ? undefined : { kind: 'box', box: index, carriers: [] })}
          onManifest={() => setOpen('manifest')}
        />
        <div
          ref={list}
          data-scrolls
          class="relative grid grid-cols-2 content-start items-start gap-1.5 overflow-y-auto rounded-xl text-[length:clamp(0.9375rem,2dvh,1.375rem)] [contain:size]"
        >
          {(step === 'fleeing' || step === 'recovery' || step === 'rally') && (
            <DueFighters key={`${round} ${step}`} play={play} test={step} onMark={mark} />
          )}
          {[view.attacker, view.defender].map((seat) => (
            <ul key={seat} aria-label={gangName(view, seat)} class="grid grid-cols-1 gap-1" style={sideHue(view, seat)}>
              {view.fighters
                .filter((each) => each.seat === seat && tookPart(each))
                .map((fighter) => (
                  <FighterCard
                    key={fighter.index}
                    fighter={fighter}
                    words={statusWords(fighter, view)}
                    selected={lit.includes(fighter.index)}
                    offer={offer(fighter)}
                    onTap={() => tap(fighter)}
                    onReady={(ready) => play.submit({ type: 'mark', index: fighter.index, change: { ready } })}
                  />
                ))}
              {seat === view.defender && view.deck.length > 0 && (
                <li class="flex items-center justify-center gap-1.5 p-2 text-[0.9em] leading-none text-muted">
                  <Layers size="1.2em" /> {view.deck.length} in the deck
                </li>
              )}
            </ul>
          ))}
        </div>
        <section
          aria-label="Pad"
          class="grid grid-cols-1 content-end gap-1"
          style={selected && (selected.kind === 'box' ? BOX_HUE : sideHue(view, selected.fighter.seat))}
        >
          {pad()}
        </section>
      </div>
      <PhaseBar
        reminder={reminder(view)}
        help={help(view)}
        next={{ label: nextStep(view), run: () => play.submit({ type: 'next' }) }}
        menu={[
          { label: 'Add a fighter', icon: <UserPlus />, onSelect: () => setOpen('recruit') },
          { label: 'Corrections', icon: <Pencil />, onSelect: () => setOpen('corrections') },
          {
            label: 'End the battle and score it',
            icon: <PackageOpen />,
            onSelect: () => play.submit({ type: 'end-battle' }),
          },
        ]}
      />
      {open === 'manifest' && <ManifestSheet play={play} onClose={close} />}
      {open === 'recruit' && <RecruitSheet play={play} onClose={close} />}
      {open === 'corrections' && <CorrectionsSheet play={play} onEdit={setOpen} onClose={close} />}
      {typeof open === 'number' && view.fighters[open] && <FighterSheet play={play} index={open} onClose={close} />}
    </>
  );
}
