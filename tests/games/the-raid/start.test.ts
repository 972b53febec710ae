import { expect, test } from 'vitest';
import { blankCampaign, rosterOf, type Roster } from '../../../machines/the-raid';
import { savedCampaigns } from '../../../src/games/the-raid/library/campaigns/saved-campaigns';
import { startCommand } from '../../../src/games/the-raid/setup/start';
import { gang } from '../../records/phone';
import { PLAYERS } from '../../support/rules';
import { freshStorage } from '../../support/storage';

freshStorage();

test('a battle belongs to its gangs’ campaign and has its rulings, until that campaign is deleted', async () => {
  const gangs = ['a', 'b'].map((id) => rosterOf(gang(id, { campaignId: 'x' }))) as [Roster, Roster];
  const begun = async () => {
    const { campaignId, rulings } = (await startCommand([...PLAYERS], gangs, true)) as any;
    return [campaignId, rulings.injuryTable];
  };
  savedCampaigns.put('x', blankCampaign('x', 'Dust Falls', { injuryTable: '2026' }));
  expect(await begun()).toEqual(['x', '2026']);
  savedCampaigns.remove('x');
  expect(await begun()).toEqual([undefined, '2023']);
});
