/** Reports each page view once, and keeps every box's list in step with the page. */
import { postView } from './api.ts';
import { Box } from './box.ts';
import { hasConsent, readerToken, storeToken } from './consent.ts';
import { isRevisit, onNavigation, pageUrl } from './location.ts';

/** A router changes the address, the head and the boxes one after another. They are given this long to settle. */
const SETTLE_MILLISECONDS = 50;
/** The server's limit for one request. */
const MAX_BOXES = 8;

interface PageView {
  readonly serial: number;
  readonly article: string;
  readonly referrer: string;
  /** How it is to be reported. Unset once it has been. */
  kind: 'new' | 'repeat' | undefined;
}

let view: PageView | undefined;
let isScheduled = false;
let wentBack = false;
/** Requests go one at a time, so that a new reader gets one token, and views arrive in order. */
let lastRequest: Promise<void> = Promise.resolve();

function currentView(): PageView {
  const article = document.querySelector('next-read[article]')?.getAttribute('article') || pageUrl();
  if (!view) view = { serial: 0, article, referrer: document.referrer, kind: isRevisit() ? 'repeat' : 'new' };
  else if (article !== view.article)
    view = { serial: view.serial + 1, article, referrer: view.article, kind: wentBack ? 'repeat' : 'new' };
  wentBack = false;
  return view;
}

function update(): void {
  isScheduled = false;
  const current = currentView();
  const { serial, article, referrer } = current;
  const keyOf = (box: Box) => JSON.stringify([serial, box.request]);
  const outdated = [...Box.connected].filter((box) => box.requested !== keyOf(box));
  for (const box of outdated) box.requested = keyOf(box);

  while (current.kind || outdated.length > 0) {
    const boxes = outdated.splice(0, MAX_BOXES);
    const request = { article, referrer, view: current.kind, boxes: boxes.map((box) => box.request) };
    current.kind = undefined;
    lastRequest = lastRequest.then(async () => {
      const consent = hasConsent();
      const answer = await postView({ ...request, consent, token: consent ? readerToken() : undefined });
      if (answer && consent) storeToken(answer.token);
      if (view?.serial === serial) for (const [index, box] of boxes.entries()) box.show(answer?.lists[index]);
    });
  }
}

function schedule(): void {
  if (!isScheduled) setTimeout(update, SETTLE_MILLISECONDS);
  isScheduled = true;
}

/** Reports the current view again, for a reader who has just consented. The boxes keep their lists. */
export function repeatView(): void {
  if (!view) return;
  view.kind ??= 'repeat';
  schedule();
}

export function trackViews(): void {
  Box.onChange = schedule;
  addEventListener('popstate', () => {
    wentBack = true;
  });
  onNavigation(schedule);
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted || !view) return;
    view = { ...view, serial: view.serial + 1, kind: 'repeat' };
    schedule();
  });
  update();
}
