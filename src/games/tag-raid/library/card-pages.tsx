// Each card's own page. What is typed there is saved at once.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { cleanName } from '../../../../machines/kit/names';
import {
  BEAST_HUE,
  beastName,
  BLANK_TOOL,
  CORPORATIONS,
  figuresOf,
  GAME_ID,
  savedBeast,
  savedTag,
  type Corporation,
} from '../../../../machines/tag-raid';
import { ClubMark } from '../../../screens/in-club';
import { Button } from '../../../ui/button';
import { hue } from '../../../ui/hue';
import { navigate } from '../../../ui/navigation';
import { OpenQuestions } from '../../../ui/open-questions';
import { Card, Page } from '../../../ui/page';
import { Problem } from '../../../ui/problem';
import { TextField } from '../../../ui/text-field';
import { useForm } from '../../../ui/use-form';
import { cardQuestionWords } from '../wording/questions';
import { BeastFields, DiceFigures, TagFace } from './card-fields';
import { deleteCard, isAttack, savedBeasts, savedTags, savedTools } from './records';
import { Equipment, nameProblem } from './tools';
import { ToolFields } from './tool-fields';
import type { Library } from './use-library';

const TypedName = v.string();

export const CARDS_PAGE = `#/tools/${GAME_ID}/cards`;

function DeleteButton({ onDelete }: { onDelete: () => void }): JSX.Element {
  function remove(): void {
    navigate(CARDS_PAGE, 'replace');
    onDelete();
  }
  return (
    <Button look="danger" onClick={remove}>
      Delete this card
    </Button>
  );
}

export function TagPage({ library, id }: { library: Library; id: Corporation }): JSX.Element {
  const { tag, hue: colour } = CORPORATIONS[id];
  const card = savedTag(library, id);
  const record = { kind: 'tag', id } as const;
  return (
    <div class="contents" style={hue(colour)}>
      <Page title={tag} back={CARDS_PAGE} wide>
        <OpenQuestions records={savedTags} id={id} reword={cardQuestionWords(library)} />
        <ClubMark of="record" id={id} />
        <div class="split">
          <div class="plate">
            <TagFace library={library} id={id} />
            <DiceFigures
              owner={tag}
              figures={figuresOf(card)}
              onChange={(figures) => library.setFigures(record, figures)}
            />
          </div>
          <Card title="Initial Equipment">
            <p class="leading-tight text-muted">
              It starts each match with these. Lock a card whose slot is Secured, and a death won’t take it.
            </p>
            <Equipment library={library} card={record} />
          </Card>
        </div>
      </Page>
    </div>
  );
}

export function ToolPage({ library, id }: { library: Library; id: string }): JSX.Element {
  const tool = library.tools.get(id) ?? BLANK_TOOL;
  // Only a name that the card can't take waits in the form.
  const refused = useForm(id, 'name', TypedName);
  const [typing, setTyping] = useState<string>();
  const typed = typing ?? refused.value ?? tool.name;
  const ofBeast = isAttack(library, id);
  const problem = nameProblem(cleanName(typed), id, library.tools);

  function rename(text: string): void {
    setTyping(text);
    if (nameProblem(cleanName(text), id, library.tools)) return refused.set(text);
    refused.discard();
    library.editTool(id, { name: cleanName(text) });
  }

  return (
    <Page title={tool.name} back={CARDS_PAGE} wide>
      <OpenQuestions records={savedTools} id={id} reword={cardQuestionWords(library)} />
      <ClubMark of="record" id={id} />
      <ToolFields tool={tool} isAttack={ofBeast} onChange={(change) => library.editTool(id, change)}>
        <TextField label={ofBeast ? 'Attack’s name' : 'Tool’s name'} value={typed} onInput={rename} />
        <Problem>{problem && `${problem} It is still called ${tool.name}.`}</Problem>
      </ToolFields>
      <DeleteButton onDelete={() => deleteCard(savedTools, id, tool, tool.name)} />
    </Page>
  );
}

export function BeastPage({ library, id }: { library: Library; id: string }): JSX.Element {
  const beast = savedBeast(library, id);
  return (
    <div class="contents" style={hue(BEAST_HUE)}>
      <Page title={beastName(beast)} back={CARDS_PAGE}>
        <OpenQuestions records={savedBeasts} id={id} reword={cardQuestionWords(library)} />
        <ClubMark of="record" id={id} />
        <div class="plate tablet:p-6">
          <BeastFields library={library} id={id} open />
        </div>
        {library.beasts.has(id) && (
          <DeleteButton onDelete={() => deleteCard(savedBeasts, id, beast, beastName(beast))} />
        )}
      </Page>
    </div>
  );
}
