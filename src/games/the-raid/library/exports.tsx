import { Download, Printer, Sheet } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameRecord } from '../../../../machines/kit/rules';
import { GAME_ID, goesWithGang, RANKS, type Gang } from '../../../../machines/the-raid';
import { Button, LinkButton } from '../../../ui/button';
import { Card, Page } from '../../../ui/page';
import { offerFile } from '../../../ui/share';
import { exportRecords } from '../../record-file';
import { RANK_NAMES } from '../wording/cards';
import { marksLine } from '../wording/gangs';
import { CardFace } from './card-face';
import { rosterCsv } from './roster/write';
import { GANGS_PAGE, savedGangs } from './saved-gangs';

const stemOf = (name: string): string => name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'gang';

/** Saves those of The Raid's records that are wanted in a Roundkeeper file. */
export async function exportNamed(name: string, isWanted: (record: GameRecord) => boolean): Promise<void> {
  const saved = await savedGangs.all();
  await exportRecords(
    stemOf(name),
    ({ game, kind, id }) => game === GAME_ID && isWanted({ kind, id, value: saved.get(id) }),
  );
}

export function Exports({ gang }: { gang: Gang }): JSX.Element {
  const saveCsv = (): Promise<void> =>
    offerFile(new File([rosterCsv(gang)], `${stemOf(gang.name)}.csv`, { type: 'text/csv' }), 'Exported.');
  return (
    <Card title="Take it with you">
      <div class="flex flex-wrap gap-2 *:flex-auto">
        <Button onClick={() => void exportNamed(gang.name, (record) => goesWithGang(gang, record))}>
          <Download size={18} /> Roundkeeper file
        </Button>
        <Button disabled={gang.fighters.length === 0} onClick={() => void saveCsv()}>
          <Sheet size={18} /> CSV
        </Button>
        <LinkButton href={`${GANGS_PAGE}/${gang.id}/cards`}>
          <Printer size={18} /> Fighter cards
        </LinkButton>
      </div>
      <p class="text-sm text-muted">Both files import back. Only the Roundkeeper file holds the gang’s battles.</p>
    </Card>
  );
}

/** The living fighters' cards, to print and cut out. */
export function PrintableCards({ gang }: { gang: Gang }): JSX.Element {
  const footer = (
    <Button large look="primary" onClick={() => print()}>
      <Printer /> Print
    </Button>
  );
  return (
    <Page title={gang.name} back={`${GANGS_PAGE}/${gang.id}`} footer={footer}>
      <div data-prints class="grid grid-cols-1 gap-3 print:grid-cols-2">
        {gang.fighters
          .filter(({ dead }) => !dead)
          .map((fighter) => (
            <article key={fighter.id} class="break-inside-avoid rounded-2xl border-2 border-line bg-surface p-3">
              <h2 class="text-2xl leading-tight font-bold">{fighter.name}</h2>
              <p class="eyebrow text-tint">
                {[
                  gang.name,
                  ...RANKS.filter((rank) => fighter[rank]).map((rank) => RANK_NAMES[rank]),
                  marksLine(fighter),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
              <CardFace fighter={fighter} />
            </article>
          ))}
      </div>
    </Page>
  );
}
