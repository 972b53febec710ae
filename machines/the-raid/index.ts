import { chart } from '../kit/chart';
import type { Rules } from '../kit/rules';
import { CAMPAIGN, goesWithCampaign, goesWithGang } from './campaigns/campaign';
import { Rulings, type Context } from './context';
import { decide } from './decide';
import { Event, redact, RULES_VERSION, type Command } from './events';
import { GANG } from './gangs/campaign';
import { effectOf, stepsWithdrawn } from './gangs/effects';
import { GAME_ID, gangOf } from './gangs/gang';
import { machine, type State } from './machine';
import { merge } from './merge';
import type { Refusal } from './refusals';
import { dueAfterResult, standing, view, type View } from './view';

export interface TheRaid {
  state: State;
  command: Command;
  event: Event;
  view: View;
  secret: Pick<Context, 'manifest' | 'hands'>;
  refusal: Refusal;
}

export const rules: Rules<TheRaid> = {
  id: GAME_ID,
  version: RULES_VERSION,
  records: { gang: GANG, campaign: CAMPAIGN, rulings: { schema: Rulings } },
  ...chart(machine, Event),
  decide,
  merge,
  view,
  standing,
  redact,
  secret: ({ context: { manifest, hands } }) => ({ manifest, hands }),
  needs: ({ context: { campaignId, gangs } }, record) =>
    gangs.some((gang) => goesWithGang(gang, record)) || (!!campaignId && goesWithCampaign(campaignId, record)),
  isPending: (state) => dueAfterResult(state) !== undefined,
  reads: ({ context: { campaign, gangs } }) =>
    campaign ? gangs.map((roster) => ({ kind: 'gang', id: roster.id, value: gangOf(roster) })) : [],
  effectOf: ({ context }, event) => effectOf(context, event),
  withdraws: ({ context }, event) => stepsWithdrawn(context, event),
};

// Screens import a game's rules only through this file.
export * from './battle/consequences';
export * from './battle/deeds';
export * from './battle/end-phase';
export * from './battle/fighters';
export * from './battle/recruits';
export * from './battle/stash-boxes';
export * from './before/crews';
export * from './before/next-command';
export * from './before/underdog';
export * from './campaigns/campaign';
export * from './campaigns/turf';
export * from './conflicts';
export * from './context';
export * from './events';
export * from './gangs/campaign';
export * from './gangs/deltas';
export * from './gangs/effects';
export * from './gangs/fields';
export * from './gangs/fighter';
export * from './gangs/gang';
export * from './gangs/league';
export * from './machine';
export * from './post-battle/advancements';
export * from './post-battle/asks';
export * from './post-battle/corrections';
export * from './post-battle/dealings';
export * from './post-battle/decide';
export * from './post-battle/due';
export * from './post-battle/view';
export * from './refusals';
export * from './rewards/choices';
export { stakeWinner } from './rewards/earnings';
export * from './rewards/sheet';
export * from './rewards/taken';
export * from './rewards/view';
export * from './secrets';
export * from './steps';
export * from './view';
