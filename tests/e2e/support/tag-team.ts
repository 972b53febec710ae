import { expect, type Locator, type Page } from '@playwright/test';
import { printedBoard } from '../../../machines/tag-team/boards/catalogue';
import { SCHEME_NAMES } from '../../../src/games/tag-team/wording/card-actions';
import { rules } from '../../../machines/tag-team';
import { summaryOf } from '../../../src/match/summary';
import { dealtFight } from '../../games/tag-team/dealt';
import { start } from '../../machines/tag-team/support';
import { begin } from '../../support/play';
import { fileOf, importText } from './files';

export const half = (page: Page, seat: number) => page.getByRole('region', { name: `${['Amy', 'Zara'][seat]}’s team` });

/** Opens a Fight between these Fighters, after some commands. */
export async function openFight(page: Page, ids: string[], commands: object[] = []) {
  const match = begin(rules, [{ ...start(ids), entry: 'cards' }, ...commands]);
  const id = ids.join('-');
  await importText(page, fileOf([{ summary: summaryOf(match, id, false), entries: match.entries }]));
  await page.goto(`#/match/${id}`);
  await expect(page.getByTestId('phase')).toBeVisible();
}

/** Plays a dealt Fight with the fewest taps that the table allows, and checks every figure after each Turn. */
export async function playDealt(page: Page, ids: string[], seed: number) {
  await openFight(page, ids);
  const count = { taps: 0, turns: 0 };
  const press = (button: Locator) => {
    count.taps++;
    return button.click();
  };
  const tap = (seat: number, name: string | RegExp) =>
    press(half(page, seat).getByRole('button', { name, exact: true }));
  let isBuilding = false;
  const seatOf = (place: number) => place >> 1;

  const steps = dealtFight(ids, seed);
  for (const [index, { command, state }] of steps.entries()) {
    if (command.type === 'pick') {
      if (isBuilding) continue;
      const { seat, play } = command;
      const [proposed] = await half(page, seat).getByTestId('card').allTextContents();
      if (proposed?.trim() === play.card.name) continue;
      if (proposed) await tap(seat, /: other card$/);
      await tap(seat, play.card.name);
    } else if (command.type === 'track') {
      const { name, faces } = printedBoard(ids[command.place]!)!;
      await tap(seatOf(command.place), `${name}: put ${faces[command.face]!.name} in play`);
    } else if (command.type === 'correct' && command.correction.field === 'side') {
      await tap(seatOf(command.correction.target), command.correction.turned ? 'White' : 'Black');
    } else if (command.type === 'instant')
      await tap(seatOf(command.play.place), `Instant I added ${command.play.card.name}`);
    else if (command.type === 'trees') await press(page.getByRole('dialog').getByRole('button', { name: 'Done' }));
    else if (command.type === 'advance') {
      const phase = page.getByTestId('phase');
      const before = (await phase.textContent())!;
      const { decks, clock } = state.context;
      if (clock.turn === 1) {
        const isNew = ({ command: next }: (typeof steps)[number], seat: number) =>
          next.type === 'pick' && next.play.card.id !== decks[seat]!.lastRound[0]?.card.id;
        const newFirst = steps.slice(index + 1, index + 3).findIndex(isNew);
        if (newFirst >= 0) await tap(newFirst, /new card first$/);
        else isBuilding = true;
        continue;
      }
      if (isBuilding) await tap(0, /resolve Turn 1$/);
      else await press(page.getByTestId('advance'));
      isBuilding = false;
      for (const [seat, starred] of command.starred?.entries() ?? []) {
        if (
          await half(page, seat)
            .getByRole('group', { name: /have the star/ })
            .count()
        )
          await tap(seat, starred ? 'Starting Card' : 'A plain copy');
      }
      if (command.targets) await tap(seatOf(ids.indexOf('perceval')), /Active$/);
      for (const id of command.schemes ?? []) await tap(seatOf(ids.indexOf('milady')), SCHEME_NAMES[id]!);
      await expect(phase).not.toHaveText(before);
      count.turns++;
      const shown = await page
        .locator('[data-figures]')
        .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-figures')));
      for (const { name, track, hp, power } of rules.view(state).fighters) {
        expect(shown, before).toContainEqual(
          expect.stringMatching(
            `^${name}: ${track ? `HP ${hp.now}`.replace('-', '−') : 'no Health track'},.* Power ${power.now}\\b`,
          ),
        );
      }
    }
  }
  await expect(page.getByRole('button', { name: 'Rematch' })).toBeVisible();
  return count;
}
