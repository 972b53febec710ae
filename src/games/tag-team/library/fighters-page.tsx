import { Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { cardsOf, GAME_ID, isPrinted, type Board } from '../../../../machines/tag-team';
import { ClubMark } from '../../../screens/in-club';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { navigate, route } from '../../../ui/navigation';
import { Card, Page } from '../../../ui/page';
import { useByName } from '../../../ui/use-records';
import { useSheets } from '../../../ui/use-sheets';
import { boardRules, LEGEND, PROVENANCE } from '../wording/board-text';
import { BoardEditor } from './board-editor';
import { BoardFace, BoardGrid } from './boards';
import { CardBuilder } from './card-builder';
import { CardDetails, Folded, RuleList, SchemeDetails } from './explanations';
import { ownBoards, ownCards, useBoards } from './records';
import { OpenQuestions } from '../../../ui/open-questions';

const FIGHTERS_PAGE = `#/tools/${GAME_ID}/fighters`;

const pageOf = ({ id }: Pick<Board, 'id'>): string => `${FIGHTERS_PAGE}/${encodeURIComponent(id)}`;

/** One Fighter: the board, its rules and its cards. */
function FighterPage({ board, boards }: { board: Board; boards: Board[] }): JSX.Element {
  const own = useByName(ownCards);
  const cards = cardsOf(board.id, own ?? []);
  const rules = boardRules(board);
  const sheets = useSheets(
    {
      board: (close) => <BoardEditor boards={boards} id={board.id} onSaved={close} onClose={close} />,
      card: (close, id: string | null) =>
        own && (
          <CardBuilder
            board={board}
            own={own}
            id={id ?? undefined}
            starting={cards.length === 0}
            onSaved={close}
            onClose={close}
          />
        ),
    },
    ['board', 'card'],
  );
  return (
    <Page style={hue(board.hue)} title={board.name} back={FIGHTERS_PAGE} wide>
      <OpenQuestions records={ownBoards} id={board.id} />
      {cards.map(({ id }) => (
        <OpenQuestions key={id} records={ownCards} id={id} />
      ))}
      <ClubMark of="record" id={board.id} parts={cards.map(({ id }) => id)} />
      <div class="split">
        <div class="stack">
          <BoardFace board={board} />
          {rules.length > 0 && (
            <Card title="Special rules">
              <RuleList rules={rules} />
            </Card>
          )}
          <div class="flex flex-wrap gap-2 *:flex-auto">
            <Button onClick={() => sheets.open('board')}>
              <Pencil size={18} /> Edit the board
            </Button>
            <Button look="tinted" onClick={() => sheets.open('card', null)}>
              <Plus size={18} /> New card
            </Button>
          </div>
        </div>
        <div class="stack">
          <h2 class="eyebrow text-muted">Cards</h2>
          {cards.length === 0 && (
            <p class="text-muted">This Fighter has no cards yet. Make them here, or as they are played.</p>
          )}
          <div class="grid grid-cols-1 gap-2 lg:grid-cols-2">
            {cards.map((card) => (
              <CardDetails key={card.id} card={card} board={board}>
                {!isPrinted(card) && (
                  <Button aria-label={`Edit ${card.name}`} onClick={() => sheets.open('card', card.id)}>
                    Edit
                  </Button>
                )}
              </CardDetails>
            ))}
            <SchemeDetails board={board} />
          </div>
          {board.box !== 'home-made' && (
            <p class="text-muted">
              {PROVENANCE} If your card differs, make a new one of the same name, and it takes this one’s place.
            </p>
          )}
        </div>
      </div>
      {sheets.element}
    </Page>
  );
}

function Library({ boards }: { boards: Board[] }): JSX.Element {
  const sheets = useSheets(
    { make: (close) => <BoardEditor boards={boards} id={undefined} onSaved={close} onClose={close} /> },
    ['make'],
  );
  return (
    <Page title="Fighters" wide>
      <OpenQuestions records={ownBoards} />
      <OpenQuestions records={ownCards} />
      <p class="text-lg text-muted">Tap a Fighter to read the cards, add your own, or put the board right.</p>
      <BoardGrid tall boards={boards} onPick={(board) => navigate(pageOf(board))} onMake={() => sheets.open('make')} />
      <Folded title="Legend">
        <RuleList rules={LEGEND} />
      </Folded>
      <p class="text-muted">{PROVENANCE} Fights already begun keep the boards that they started with.</p>
      {sheets.element}
    </Page>
  );
}

export function FightersPage(): JSX.Element | null {
  const boards = useBoards();
  if (!boards) return null;
  const board = boards.find((each) => route.value === pageOf(each));
  return board ? <FighterPage board={board} boards={boards} /> : <Library boards={boards} />;
}
