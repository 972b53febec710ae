import { range } from '../../machines/kit/lists';
import { filesOf } from '../../src/backup/file-format';
import { summaryOf } from '../../src/match/summary';
import { gang, kindOf, phonesWith } from '../records/phone';

/** A backup of two gangs' battles, each with income and trading. One more waits at its reward sheet, as the match `next`. */
export async function longCampaign(battles: number, renamings: number) {
  const [phone] = phonesWith([gang('a', { credits: 100 }), gang('b', { credits: 100 })], 1);
  const matches = range(0, battles).map((number) => {
    const battle = phone.begin(['a', 'b'], 'Ambush')!.fight();
    if (number < battles) {
      battle
        .apply()
        .skipTo('income')
        .enter(...[0, 1].map((seat) => ({ type: 'collect', seat, amount: 30 })));
      battle.skipTo('trading').enter(...[0, 1].map((seat) => ({ type: 'buy', seat, item: 'Lasgun', price: 15 })));
      for (const seat of number > 5 ? [0, 1] : []) {
        battle.enter(
          { type: 'ask', kind: 'sale', seat, item: 'Lasgun', amount: 15 },
          { type: 'roll', ask: 0, dice: [1] },
        );
      }
      battle.enter({ type: 'end-sequence' });
    }
    const entries = battle.match.entries.map((entry) => ({ ...entry, at: 1e12 + number * 1e6 + entry.seq }));
    const { match } = phone.take(entries);
    return { summary: summaryOf(match, number < battles ? `battle-${number}` : 'next', false), entries };
  });
  const file = (withMatches: boolean) =>
    filesOf({ matches: withMatches ? matches : [], records: phone.library.records(kindOf) }, 0)[0]!.text();
  const backup = await file(true);
  const renamed = [];
  for (const number of range(1, renamings))
    renamed.push(await (phone.edit('a', { name: `Renamed ${number}` }) && file(false)));
  return { backup, renamed };
}
