import type { ComponentChildren, JSX } from 'preact';
import { LinkButton } from '../ui/button';
import { Card, Page } from '../ui/page';

interface Props {
  title: string;
  back?: string;
  children: ComponentChildren;
  /** What the player can do about it, besides going home. */
  extra?: ComponentChildren;
}

/** A whole screen that explains why the one asked for can't be shown. */
export function Message({ children, extra, ...page }: Props): JSX.Element {
  return (
    <Page {...page}>
      <Card>
        <p class="text-lg">{children}</p>
        {extra}
        <LinkButton href="#/">Home</LinkButton>
      </Card>
    </Page>
  );
}
