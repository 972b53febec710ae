import type { ComponentChildren, JSX } from 'preact';
import { useTablet } from './screen';

interface Props {
  play: { logPane(): ComponentChildren };
  /** A pane to stand over the log. */
  above?: ComponentChildren;
  /** One element. */
  children: ComponentChildren;
}

/** A step before or after the play, with the match log beside it on a tablet. */
export function WithLog({ play, above, children }: Props): JSX.Element {
  return (
    <div class="with-panes *:first:enlarged">
      {children}
      {useTablet() && (
        <div class="pane-column">
          {above}
          {play.logPane()}
        </div>
      )}
    </div>
  );
}
