import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { saveFailure, writesSettled } from '../storage/queue';
import { Button, LinkButton } from '../ui/button';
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

interface BoundaryProps {
  children: ComponentChildren;
  /** Further ways out; `retry` shows the screen again. */
  remedies?: (retry: () => void) => ComponentChildren;
}

async function reload(): Promise<void> {
  await writesSettled();
  if (!saveFailure.peek()) location.reload();
}

/** Stands in for a screen that throws, so the page is never blank. */
export function Boundary({ children, remedies }: BoundaryProps): JSX.Element {
  const [error, retry]: [unknown, () => void] = useErrorBoundary();
  if (!error) return <>{children}</>;
  return (
    <Message
      title="This screen failed"
      extra={
        <>
          <p class="text-muted">{error instanceof Error ? error.message : 'The cause is unknown.'}</p>
          <Button look="primary" onClick={retry}>
            Try again
          </Button>
          {remedies?.(retry)}
          {/* Only a reload mends a file that wouldn't load, but it would drop unsaved taps. */}
          {!saveFailure.value && <Button onClick={() => void reload()}>Reload the app</Button>}
        </>
      }
    >
      Your matches are untouched.
    </Message>
  );
}
