import type { BrowserContext } from '@playwright/test';

/** Adds to `problems` every uncaught error, policy violation and request that leaves the site's origin. */
export async function watch(context: BrowserContext, siteUrl: string, problems: string[]) {
  const { origin } = new URL(siteUrl);

  context.on('weberror', (event) => problems.push(`Page error: ${event.error().stack || event.error().message}`));

  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) problems.push(`Request to another host: ${url.href}`);
  });

  context.on('console', (message) => {
    if (message.text().startsWith('CSP violation: ')) problems.push(message.text());
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`CSP violation: ${event.effectiveDirective} blocked ${event.blockedURI}`);
    });
  });
}
