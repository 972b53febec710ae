import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { notify } from './notices';

const LOOKS = {
  primary: 'bg-accent text-on-accent',
  plain: 'bg-raised text-ink',
  tinted: 'bg-wash text-tint',
  quiet: 'text-ink',
  danger: 'bg-raised text-bad',
};

interface Styling {
  look?: keyof typeof LOOKS;
  /** 56 px instead of 44, for the commonest taps. */
  large?: boolean;
  class?: string;
}

function classes({ look = 'plain', large, class: extra = '' }: Styling): string {
  const size = large ? 'min-h-14 rounded-2xl text-xl' : 'min-h-11 rounded-xl text-[1.0625rem]';
  return `press inline-flex min-w-11 items-center justify-center gap-2 px-3 text-center leading-tight font-bold ${size} ${LOOKS[look]} ${extra}`;
}

type ButtonProps = Styling & Omit<ComponentProps<'button'>, 'class'>;

export function Button({ look, large, class: extra, ...rest }: ButtonProps): JSX.Element {
  return <button type="button" class={classes({ look, large, class: extra })} {...rest} />;
}

/** Finishes a form. While a field on its sheet or page refuses what was typed, it leads there instead of saving the old value. */
export function SubmitButton({
  onClick,
  ...rest
}: Omit<ButtonProps, 'onClick'> & { onClick: () => void }): JSX.Element {
  function submit({ currentTarget }: { currentTarget: HTMLElement }): void {
    const refused = currentTarget.closest('dialog, main')?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!refused) return onClick();
    refused.closest('details')?.setAttribute('open', '');
    refused.scrollIntoView({ block: 'center' });
    refused.focus({ preventScroll: true });
    notify('Nothing is saved yet. Mend this number first.');
  }

  return <Button look="primary" onClick={submit} {...rest} />;
}

type LinkProps = Styling & { href: string; label?: string; external?: boolean; children: ComponentChildren };

export function LinkButton({ href, label, external, children, ...styling }: LinkProps): JSX.Element {
  const away = external ? { target: '_blank', rel: 'noreferrer' } : {};
  return (
    <a href={href} aria-label={label} class={classes(styling)} {...away}>
      {children}
    </a>
  );
}
