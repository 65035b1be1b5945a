/** The page script, which the server gives out as `/nextread.js`. */
import { Box } from './box.ts';
import { hasConsent, readerId, setConsent } from './consent.ts';
import { repeatView, trackViews } from './views.ts';

/** The build puts the text of `style.css` here. */
declare const STYLE: string;

declare global {
  interface Window {
    /** Before the script has loaded, a site may put a stub here that keeps the reader's answer in `given`. */
    nextread?: { consent(given: boolean): void; readerId?(): string | null; given?: unknown };
  }
}

function consent(given: unknown): void {
  const hadConsent = hasConsent();
  setConsent(given === true);
  if (!hadConsent && hasConsent()) repeatView();
}

/** A content security policy does not block a constructed style sheet, as it would a `<style>`. */
function addStyle(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
}

/** A page that the browser loads ahead of a click may never be looked at. */
function whenShown(start: () => void): void {
  const wait = (event: string) => document.addEventListener(event, () => whenShown(start), { once: true });
  if (document.readyState === 'loading') wait('DOMContentLoaded');
  else if ((document as { prerendering?: boolean }).prerendering) wait('prerenderingchange');
  else start();
}

// A site may include the script twice. An older browser keeps each element's own content.
if ('adoptedStyleSheets' in document && !customElements.get('next-read')) {
  const given = window.nextread?.given;
  setConsent(given === undefined ? undefined : given === true);
  window.nextread = { consent, readerId };
  addStyle();
  customElements.define('next-read', Box);
  whenShown(trackViews);
}
