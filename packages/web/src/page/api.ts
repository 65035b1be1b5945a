/** The page's side of the routes under `/v1/page`. */

export interface Item {
  readonly article_id: string;
  readonly title?: string;
  readonly url?: string;
  readonly teaser?: string;
  readonly image?: string;
  readonly category?: string;
  readonly published_at?: string;
}

export interface List {
  readonly request_id: string;
  readonly items: readonly Item[];
}

export interface BoxRequest {
  readonly placement?: string;
  readonly count?: number;
  readonly article?: string;
}

interface ViewRequest {
  /** The id or URL of the page's article. */
  readonly article: string;
  readonly referrer: string;
  /** Unset where the view has been reported already, and only lists are wanted. */
  readonly view?: 'new' | 'repeat';
  readonly consent: boolean;
  readonly token?: string;
  readonly boxes: readonly BoxRequest[];
}

interface ViewAnswer {
  readonly token: string | null;
  readonly lists: readonly List[];
}

type BoxEvent = { readonly request_id: string } & ({ type: 'seen' } | { type: 'click'; article_id: string });

const TIMEOUT_MILLISECONDS = 10_000;
/** The server is wherever this script came from, which may be a path of the site itself. */
const SCRIPT_URL = (document.currentScript as HTMLScriptElement | null)?.src;

/** Resolves to undefined on any failure. A body labelled as text needs no preflight request. */
async function post<Answer>(route: string, body: object): Promise<Answer | undefined> {
  try {
    const response = await fetch(new URL(`v1/page/${route}`, SCRIPT_URL), {
      method: 'POST',
      body: JSON.stringify(body),
      credentials: 'omit',
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

export const postView = (request: ViewRequest) => post<ViewAnswer>('views', request);

export const postEvent = (event: BoxEvent): void => void post('events', event);
