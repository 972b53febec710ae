import type { Definition, Recipe } from '../../../machines/own';
import { BLANK, type Draft, type NamedList } from '../../../src/games/own/library/draft';
import * as edit from '../../../src/games/own/library/edits';
import { withIds } from '../../../src/games/own/library/figure-ids';
import { finished } from '../../../src/games/own/library/finish-draft';
import { opened } from '../../../src/games/own/library/open-draft';

/** The editor without its screen. It keeps a draft as the screen does. */
export class Editor {
  private stored: Draft;

  constructor(private readonly original: Definition = BLANK) {
    this.stored = opened(original);
  }

  get draft() {
    return withIds(this.stored, this.original);
  }

  get game() {
    return finished(this.draft);
  }

  change(how: (draft: Draft) => Draft) {
    this.stored = how(this.draft);
    return this;
  }

  /** Clears a name, and types another a letter at a time. */
  rename(list: NamedList, place: number, name: string) {
    for (let length = 0; length <= name.length; length++)
      this.stored = edit.withItem(this.stored, list, this.stored[list][place]!.key, { name: name.slice(0, length) });
    return this;
  }

  add(list: NamedList, name: string) {
    return this.change((draft) => edit.withNew(draft, list)).rename(list, this.stored[list].length - 1, name);
  }

  addLine(name: string) {
    return this.change(edit.withNewLine).rename('scores', this.stored.scores.length - 1, name);
  }

  count(line: number, id: string) {
    return this.change((draft) => edit.withCounted(draft, draft.scores[line]!, id));
  }

  score(line: number, kind: Recipe['kind']) {
    return this.change((draft) =>
      edit.withKind(draft, draft.scores[line]!, edit.recipeIn(draft, draft.scores[line]!)!.id, kind),
    );
  }

  wins(wins: Draft['wins']) {
    return this.change((draft) => edit.withWins(draft, wins));
  }
}
