/** Pages load nothing from elsewhere, and run no script but our own files. `sockets` is where they may connect. */
export function contentPolicy(sockets: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self'",
    "img-src 'self' data:",
    `connect-src ${sockets}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The built file for an address: an asset or one of `pages`, and never anything outside the renderer's folder. */
export function fileFor(pathname: string, pages: Record<string, string>): string | undefined {
  return /^\/assets\/\w[\w.-]*$/.test(pathname) ? pathname : pages[pathname];
}
