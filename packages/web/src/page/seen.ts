const VISIBLE_SHARE = 0.5;
const VISIBLE_MILLISECONDS = 1000;

/**
 * Calls `onSeen` once, when half of any of `items` has been on the screen for a second without a break, in a tab that is
 * in front. It stops watching when `signal` aborts.
 */
export function whenSeen(items: readonly Element[], signal: AbortSignal, onSeen: () => void): void {
  const visible = new Set<Element>();
  let timer: number | undefined;

  function update(): void {
    if (visible.size > 0 && !document.hidden) timer ??= window.setTimeout(finish, VISIBLE_MILLISECONDS);
    else {
      clearTimeout(timer);
      timer = undefined;
    }
  }

  function stop(): void {
    observer.disconnect();
    document.removeEventListener('visibilitychange', update);
    clearTimeout(timer);
  }

  function finish(): void {
    stop();
    onSeen();
  }

  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries)
        if (intersectionRatio >= VISIBLE_SHARE) visible.add(target);
        else visible.delete(target);
      update();
    },
    { threshold: VISIBLE_SHARE },
  );
  for (const item of items) observer.observe(item);
  document.addEventListener('visibilitychange', update);
  signal.addEventListener('abort', stop);
}
