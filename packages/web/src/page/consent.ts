/** The reader's consent, and the one value that it lets the script store: a reader id that the server has signed. */
const STORAGE_KEY = 'nextread';

/** What the site said on this page. Until it says anything, a stored token stands for an earlier consent. */
let answer: boolean | undefined;
/** Serves for this page where the browser blocks storage. */
let unstoredToken: string | undefined;

const hasOptedOut = (): boolean => (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl === true;

/** It is read anew each time, since another tab may have withdrawn the consent. */
export function readerToken(): string | undefined {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? unstoredToken;
  } catch {
    return unstoredToken;
  }
}

export const hasConsent = (): boolean => !hasOptedOut() && (answer ?? readerToken() !== undefined);

/** Stores `token`, or removes the stored one. With no consent, it always removes. */
export function storeToken(token: string | null): void {
  const kept = hasConsent() ? token : null;
  unstoredToken = undefined;
  try {
    if (kept) localStorage.setItem(STORAGE_KEY, kept);
    else localStorage.removeItem(STORAGE_KEY);
    answer = undefined;
  } catch {
    unstoredToken = kept ?? undefined;
  }
}

export function setConsent(given: boolean | undefined): void {
  answer = given;
  if (!hasConsent()) storeToken(null);
}

export const readerId = (): string | null => readerToken()?.split('.')[0] ?? null;
