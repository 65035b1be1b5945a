/** Which article the page shows, also in a single-page site. */

/** The canonical URL, and the path that the page had when it was first seen. */
let canonical: { readonly href: string | undefined; readonly path: string } | undefined;

/** The page's canonical URL. Where there is none, or a router has moved on without changing it, the page's own. */
export function pageUrl(): string {
  const href = document.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
  if (!canonical || href !== canonical.href) canonical = { href, path: location.pathname };
  return href && canonical.path === location.pathname ? href : location.href.split('#')[0]!;
}

/** Calls `listener` whenever `pageUrl` may have changed. Without the Navigation API, a new title is the sign of that. */
export function onNavigation(listener: () => void): void {
  (window as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', listener);
  addEventListener('popstate', listener);
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ['href'] };
  new MutationObserver(listener).observe(document.head, changes);
}

/** Whether this document was loaded by a reload, or by the Back or Forward button. */
export function isRevisit(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward';
}
