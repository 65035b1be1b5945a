/** V-SkNN (Ludewig and Jannach, 2018): the latest sessions that are like this one vote for their articles. */
import { HOUR } from '@nextread/shared';
import { KeyIndex } from '../collections/key-index.ts';
import { highest } from '../collections/select.ts';
import type { LiveArticle } from '../context/articles.ts';
import type { LiveContext } from '../context/live-context.ts';
import { lastRead, SESSION_CLICKS } from '../context/query.ts';
import { immediate, type Ranker } from '../recommend/ranker.ts';
import type { RankerSetup } from '../training/setup.ts';

interface PastSession {
  readonly articles: LiveArticle[];
  /** The journal sequence number of its latest click. */
  sequence: number;
  /** Scratch for the query numbered `seenBy`: how alike the two are, and the weight of the latest shared click. */
  seenBy: number;
  similarity: number;
  closeness: number;
}

export function vSknn({ settings }: RankerSetup): Ranker {
  const { sample, neighbours } = settings.rankers['v-sknn'];
  const indexes = new WeakMap<LiveContext, SessionIndex>();
  const voted = new KeyIndex();
  let queries = 0;

  return immediate((query, candidates, scores) => {
    const { context, clicks } = query;
    const index = indexes.getOrInsertComputed(context, () => new SessionIndex(context, sample));
    index.catchUp();

    // Later clicks weigh more: in a line for the similarity, and as 1 / distance for the vote.
    const read = (clicks.length > 0 ? clicks.slice(-SESSION_CLICKS) : [{ article: lastRead(query) }]).reverse();
    const found: PastSession[] = [];
    queries++;
    read.forEach(({ article }, back) => {
      for (const session of index.sessionsWith(article)) {
        if (session.seenBy !== queries) {
          session.seenBy = queries;
          session.similarity = 0;
          session.closeness = 1 / (back + 1);
          found.push(session);
        }
        session.similarity += 1 - back / read.length;
      }
    });
    const latest = best(found, sample, ({ sequence }) => sequence);

    const votes: number[] = [];
    voted.clear();
    for (const { articles, similarity, closeness } of best(latest, neighbours, (session) => session.similarity)) {
      for (const { key } of articles) {
        const row = voted.add(key);
        votes[row] = (row < votes.length ? votes[row]! : 0) + similarity * closeness;
      }
    }
    for (let i = 0; i < scores.length; i++) {
      const row = voted.find(candidates[i]!.key);
      if (row >= 0) scores[i] = votes[row]!;
    }
  });
}

const best = (sessions: PastSession[], count: number, merit: (session: PastSession) => number): PastSession[] =>
  sessions.length <= count ? sessions : highest(sessions.map(merit), count).map((index) => sessions[index]!);

/** Each article's latest sessions of two clicks or more. It is read off the journal, so it needs no saving. */
class SessionIndex {
  private readonly byArticle = new WeakMap<LiveArticle, PastSession[]>();
  /** By the sequence number of their latest click, oldest first. */
  private readonly open = new Map<number, PastSession>();
  private cursor = 0;

  constructor(
    private readonly context: LiveContext,
    private readonly sample: number,
  ) {}

  sessionsWith(article: LiveArticle): readonly PastSession[] {
    return this.byArticle.get(article)?.slice(-this.sample) ?? [];
  }

  catchUp(): void {
    const { journal } = this.context;
    for (this.cursor = Math.max(this.cursor, journal.start); this.cursor < journal.end; this.cursor++) {
      const sequence = this.cursor;
      if (sequence % 2 ** 16 === 0) this.closeIdle(journal.timeAt(sequence));
      const previous = journal.beforeInSession(sequence);
      if (previous < 0) continue;
      const session = this.open.get(previous) ?? { articles: [], sequence, seenBy: 0, similarity: 0, closeness: 0 };
      if (session.articles.length === 0) this.add(session, journal.articleAt(previous));
      this.add(session, journal.articleAt(sequence));
      session.sequence = sequence;
      this.open.delete(previous);
      this.open.set(sequence, session);
    }
  }

  private add(session: PastSession, article: LiveArticle | undefined): void {
    if (!article || session.articles.length >= SESSION_CLICKS) return;
    session.articles.push(article);
    const sessions = this.byArticle.getOrInsert(article, []);
    if (sessions.push(session) >= 2 * this.sample) sessions.splice(0, this.sample);
  }

  private closeIdle(now: number): void {
    const { journal, settings } = this.context;
    for (const sequence of this.open.keys()) {
      if (sequence >= journal.start && now - journal.timeAt(sequence) <= settings.context.sessionHours * HOUR) break;
      this.open.delete(sequence);
    }
  }
}
