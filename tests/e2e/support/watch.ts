import type { BrowserContext } from '@playwright/test';

/**
 * Adds to `problems` every uncaught error and policy violation, every request that leaves the site's origin, and
 * every WebSocket to another host than the site's and those that the test has put in `named`.
 */
export async function watch(context: BrowserContext, siteUrl: string, problems: string[], named: string[] = []) {
  const { origin, host } = new URL(siteUrl);

  context.on('weberror', (event) => problems.push(`Page error: ${event.error().stack || event.error().message}`));

  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) problems.push(`Request to another host: ${url.href}`);
  });

  context.on('page', (page) =>
    page.on('websocket', (socket) => {
      if (![host, ...named].includes(new URL(socket.url()).host))
        problems.push(`Socket to another host: ${socket.url()}`);
    }),
  );

  context.on('console', (message) => {
    if (message.text().startsWith('CSP violation: ')) problems.push(message.text());
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`CSP violation: ${event.effectiveDirective} blocked ${event.blockedURI}`);
    });
  });
}
