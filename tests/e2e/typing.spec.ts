// Nothing that is typed is dropped: every field of every screen gets a marker, and the screen is left by every route.
import type { Page } from '@playwright/test';
import { nextCommand } from '../../machines/the-raid/before/next-command';
import { filesOf } from '../../src/backup/file-format';
import { summaryOf } from '../../src/match/summary';
import { gang, kindOf, phonesWith, type Battle } from '../records/phone';
import { openSample, saved } from './support/app';
import { importText } from './support/files';
import { expect, test } from './support/fixtures';
import { ADVANCE, fieldsOf, follow, storedValues, surface, typeMarkers, valuesOf } from './support/markers';
import { openOwn } from './support/own';

type Start = (page: Page) => Promise<unknown>;

interface Screen {
  start: Start;
  /** The taps that show its fields, each time that it is returned to. */
  open?: string[];
  /** The taps that bring out its optional fields, once. */
  extend?: string[];
  /** The taps to another tab or gang, and back. */
  aside?: string[];
  /** The large button, after which all that was typed is in a match or a record. */
  finish?: string[];
  /** The large button can't take it along, so it asks instead. */
  asks?: boolean;
}

const at =
  (route: string, ...taps: string[]): Start =>
  async (page) => {
    await page.goto('#/');
    await (route.startsWith('sample/') ? openSample(page, route.slice(7)) : page.goto(`#/${route}`));
    await follow(page, ...taps);
  };

/** A battle between two saved gangs, played as far as `play` takes it. Without a scenario, it is The Raid. */
const battleOf =
  (scenario?: string) =>
  (play: (begun: Battle) => Battle, route = 'match/battle', ...taps: string[]): Start =>
  async (page) => {
    const gangs = ['Rats', 'Moths'].map((name) => gang(name, { credits: 500, stash: ['Autogun'] }, { xp: 20 }));
    const [phone] = phonesWith(gangs, 1);
    const { match } = play(phone.begin(['Rats', 'Moths'], scenario)!);
    const matches = [{ summary: summaryOf(match, 'battle', false), entries: match.entries }];
    await importText(page, await filesOf({ matches, records: phone.library.records(kindOf) }, 0)[0]!.text());
    await at(route, ...taps)(page);
  };
const [battle, raid] = [battleOf('Ambush'), battleOf()];
const afterBattle = (step: string) => battle((begun) => begun.fight().apply().skipTo(step));
const ended = (begun: Battle) => begun.fight().apply().enter({ type: 'end-sequence' });
const roll = (...dice: number[]) => ({ type: 'roll', ask: 0, dice });
const captured = (begun: Battle) =>
  begun.fight(2).apply().skipTo('injuries').enter(roll(5, 5)).skipTo('captives').enter(roll(1));
const skilled = (begun: Battle) =>
  begun
    .fight()
    .apply()
    .skipTo('advancements')
    .enter({ type: 'advance', seat: 0, id: 'Rats0', advancement: 'chosen-primary' });

function atUnderdog(begun: Battle) {
  while (begun.view.step !== 'underdog') begun.enter(nextCommand(begun.view, (sides) => sides));
  return begun;
}

const previewed: Start = async (page) => {
  await at('tools/the-raid/gangs', 'Import$')(page);
  await page.getByRole('textbox').fill('Vex, Leader, 245');
  await follow(page, 'Preview');
  await expect(page.getByLabel('Gang name')).toBeVisible();
  await follow(page, 'Close');
};

const newCampaign: Start = async (page) => {
  await at('tools/the-raid/gangs/campaigns', 'New campaign')(page);
  await expect(page.getByLabel('Campaign name')).toBeVisible();
};

const SCREENS: Record<string, Screen> = {
  'Tag Team’s setup': { start: at('new/tag-team'), finish: ['Start the Fight'] },
  'a Fighter’s figures': { start: at('sample/tag-team'), open: ['Excalibur: HP'], aside: ['Add', 'Board'] },
  'Tag Team’s clock': { start: at('sample/tag-team'), open: ['Menu', 'Round length and Turn'] },
  'a Fighter’s board': { start: at('tools/tag-team/fighters/golem'), open: ['Edit the board'], finish: ['Save board'] },
  'a Fighter’s card': {
    start: at('tools/tag-team/fighters/joan'),
    open: ['New card'],
    extend: ['Add Heal'],
    finish: ['Save card'],
  },

  'TAG Raid’s setup': { start: at('new/tag-raid'), finish: ['Start the match'] },
  'a TAG’s card': { start: at('tools/tag-raid/cards/tag/rocaworks') },
  'a MegaBeast’s card': { start: at('tools/tag-raid/cards', 'New MegaBeast') },
  'a Tool': { start: at('tools/tag-raid/cards'), open: ['New Tool'], finish: ['Save Tool'] },
  'a player’s Orders': { start: at('sample/tag-raid'), open: ['Amy: \\d', 'Orders'], aside: ['Units', 'Orders'] },
  'a player’s Units': { start: at('sample/tag-raid'), open: ['Amy: \\d', 'Correct'], aside: ['Units', 'Correct'] },
  'a player’s card': { start: at('sample/tag-raid'), open: ['Amy: \\d', 'Card'], aside: ['Units', 'Card'] },
  'the MegaBeast in play': { start: at('sample/tag-raid'), open: ['Stoorworm: W'] },
  'the Timeline': { start: at('sample/tag-raid'), open: ['Timeline'] },
  'a pinned Event': { start: at('sample/tag-raid'), open: ['Pinned'], finish: ['Done'] },
  'a roll’s MODs': { start: at('sample/tag-raid'), open: ['Roll against Amy', 'Bo: SV'] },
  'the figures of a roll’s target': { start: at('sample/tag-raid'), open: ['Roll against Amy', 'Amy: SV'] },
  'the dice without a match': { start: at('tools/tag-raid/dice', 'Against Rockeater'), open: ['.*: (no )?SV'] },
  'an earlier step': {
    start: at('sample/tag-raid'),
    open: ['Menu', 'Match log', 'Change: Bo wounds Zara'],
    extend: ['Units from a card'],
  },

  'The Raid’s setup': {
    start: at('new/the-raid', 'Another scenario'),
    aside: ['Campaign battle', 'One-off battle'],
    finish: ['Go to round 1'],
  },
  'the Underdog’s extra cards': {
    start: raid(atUnderdog, 'match/battle', 'Rats'),
    finish: [ADVANCE],
  },
  'the manifest': {
    start: at('sample/the-raid', 'Manifest', 'Change the manifest', 'Only I', 'An item', 'Close'),
    open: ['Manifest', 'Only I'],
    finish: ['Seal the manifest'],
  },
  'a condition': { start: at('sample/the-raid'), open: ['Vesna: card'] },
  'a fighter in battle': { start: at('sample/the-raid'), open: ['(Vesna|Zq\\d+x): ', '.*: card$', 'Edit or correct'] },
  'a recruit': { start: at('sample/the-raid'), open: ['Menu', 'Add a fighter'], finish: ['Add to the battle'] },
  'a Tactics card’s name': { start: at('sample/the-raid'), open: ['Attacker, ', 'Name or look', 'Only I'] },
  'a battle’s corrections': { start: at('sample/the-raid'), open: ['Menu', 'Corrections'] },
  'a reason for Victory Points': {
    start: battle((begun) => begun.enter({ type: 'next' })),
    open: ['Add VP: Rats'],
    finish: ['\\+2'],
  },
  'a reward sheet': { start: battle((begun) => begun.fight()), open: [], finish: ['Apply to both gangs'] },
  'the adjustments to a reward sheet': {
    start: battle((begun) => begun.fight(2), 'match/battle', 'Edit Rats', 'Rats 2: Recovery', 'Edit Rats'),
    open: ['Edit Rats'],
    finish: ['Apply to both gangs'],
  },
  'a ransom': { start: battle(captured), finish: [ADVANCE], asks: true },
  income: { start: afterBattle('income'), aside: ['Moths', 'Rats'], finish: ['Moths', ADVANCE] },
  hiring: { start: afterBattle('hiring'), aside: ['Moths', 'Rats'], finish: ['Moths', ADVANCE], asks: true },
  trading: { start: afterBattle('trading'), aside: ['Moths', 'Rats'], finish: ['Moths', ADVANCE], asks: true },
  'a sale': {
    start: battle((begun) => begun.fight().apply().skipTo('trading'), 'match/battle', 'Autogun'),
    finish: [ADVANCE, ADVANCE],
    asks: true,
  },
  'a new skill': { start: battle(skilled), finish: ['Add it'] },
  'a gang': { start: battle(ended, 'tools/the-raid/gangs/Rats') },
  'a gang’s fighter': { start: battle(ended, 'tools/the-raid/gangs/Rats'), open: ['Rats 0|Zq\\d+x.*XP'] },
  'a campaign': { start: newCampaign },
  'a pasted roster': { start: at('tools/the-raid/gangs'), open: ['Paste|Import$'] },
  'a roster’s preview': { start: previewed, open: ['Import$'], finish: ['Save gang'] },

  'an own game’s setup': {
    start: at('new/own', 'Life counter'),
    aside: ['Score sheet', 'Life counter'],
    finish: ['Start the match'],
  },
  'a quick match with roles': { start: at('new/own', 'Roles'), finish: ['Start the match'] },
  'a shelf game’s setup': { start: at('new/own/commander', 'Commander'), finish: ['Start the match'] },
  'the search': { start: at('games') },
  'a pasted link': { start: at('tools/own/games/paste') },
  'a role in an own game': { start: at('sample/own'), open: ['Players'], finish: ['Close'] },
  'a late player': {
    start: (page) => openOwn(page, 'skyjo', 3).then(() => follow(page, 'Menu', 'Players', 'Add a player', 'Close')),
    open: ['Menu', 'Players'],
    finish: ['Join the match'],
  },
  'a role after the result': {
    start: (page) => openOwn(page, 'commander', 2, [{ type: 'declare', winners: [0] }]),
    open: ['Players and roles'],
    finish: ['Close'],
  },
  'an own game’s editor': {
    start: at('tools/own/games/new'),
    extend: ['Add a phase', 'Add a track', 'Add a score line', 'It ends after', 'It ends when'],
    finish: ['Save'],
  },

  'a new player for a seat': { start: battle(ended, 'history/battle'), open: ['.*[cC]hange'], finish: ['Add'] },
  'a player’s new name': { start: battle(ended, 'statistics'), open: ['Amy', 'Rename, merge'], finish: ['Rename'] },

  'a new club': { start: at('club') },
  'a club’s names': { start: at('club', ADVANCE), open: ['Rename'] },
  'a pasted invitation to a club': { start: at('club/join') },
  'a recovery code': { start: at('club/restore') },
};

for (const [name, { start, open = [], extend = [], aside, finish, asks }] of Object.entries(SCREENS)) {
  test(`what is typed in ${name} is kept`, async ({ page }) => {
    await start(page);
    const address = page.url();
    await follow(page, ...open, ...extend);

    /** Goes back to the screen as a player would, unless it is showing. */
    async function comeBack() {
      if (page.url() !== address) await page.goto(address);
      await expect(page.getByRole('main')).toBeVisible();
      if (open.length === 0) return;
      while ((await page.getByRole('dialog').count()) > 0) await follow(page, 'Close');
      await follow(page, ...open);
    }

    // A reload asks first while a number is still being saved. The player stays, and tries again.
    let asked = false;
    page.on('dialog', (question) => ((asked = true), question.dismiss()));
    async function reload() {
      const loaded = page.waitForEvent('load');
      // Without the note of which sheet was open, every screen is returned to in the same way.
      await page.evaluate(() => (sessionStorage.clear(), location.reload()));
      if (asked) await saved(page).then(() => page.evaluate(() => location.reload()));
      await loaded;
    }

    /** The fields, once they show. A table can show what was typed before its sheet has opened. */
    async function shownFields() {
      await expect((await fieldsOf(page)).first()).toBeVisible();
      return fieldsOf(page);
    }

    async function back() {
      const field = await (await fieldsOf(page)).first().elementHandle();
      await page.goBack();
      await field!.waitForElementState('hidden');
    }

    await shownFields();
    const isSheet = (await page.getByRole('dialog').count()) > 0;
    const routes = {
      Back: back,
      ...(isSheet && { Close: () => follow(page, 'Close') }),
      ...(aside && { 'another tab': () => follow(page, ...aside) }),
      'a reload': reload,
    };
    for (const [turn, [route, leave]] of Object.entries(routes).entries()) {
      const shown = await typeMarkers(await shownFields(), turn);
      await leave();
      if (route !== 'another tab') await comeBack();
      // A name that was typed for a list may have joined the list.
      await expect(async () => {
        const [now, words] = [await valuesOf(await fieldsOf(page)), await surface(page).innerText()];
        const isKept = (value: string, place: number) =>
          now[place] === value || (value.startsWith('Zq') && words.includes(value));
        expect(
          shown.filter((value, place) => !isKept(value, place)),
          `lost by ${route}, from ${shown.join()}`,
        ).toEqual([]);
      }).toPass({ timeout: 5000 });
    }

    if (!finish) return;
    const fields = await shownFields();
    const rare = (await typeMarkers(fields, (await fields.count()) - 1)).filter(
      (value) => value.startsWith('Zq') || Number(value) > 40,
    );
    await follow(page, ...finish);
    if (asks) return expect(page.getByRole('dialog')).toContainText(rare[0]!);
    await expect(async () => {
      const stored = await storedValues(page);
      expect(
        rare.filter((value) => !stored.has(value)),
        `lost by ${finish.join()}`,
      ).toEqual([]);
    }).toPass({ timeout: 5000 });
  });
}
