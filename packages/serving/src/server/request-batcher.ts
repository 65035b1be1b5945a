import { randomUUID } from 'node:crypto';
import { sessionQuery } from '@nextread/nar';
import type { ClickContext } from '@nextread/shared';
import type { LoggedAnswer } from '@nextread/store/log';
import type { Answer, ListOptions } from '../recommender/list.ts';
import { OVERLOADED } from './http-error.ts';
import type { LoadShedder } from './load-shedder.ts';
import type { ServingState } from './serving-state.ts';

/** A larger batch saves little, and would hold up clicks and refusals. */
const MAX_BATCH = 64;
/** How many connections may wait to be accepted, and so how many turns a batch may be put off for. */
export const BACKLOG = 4096;

export interface ListRequest {
  readonly sessionId?: string | undefined;
  readonly session?: readonly string[] | undefined;
  readonly userId?: string | undefined;
  readonly context?: ClickContext | undefined;
  /** The box, whose stored options and rules apply. */
  readonly placement?: string | undefined;
  /** What is left out is the placement's, or else the default. */
  readonly controls?: Omit<ListOptions, 'placement' | 'fresh'> | undefined;
  /** A test call, which is in no experiment. */
  readonly isTest?: boolean | undefined;
  /** Whether the caller will report that the box was seen. */
  readonly reportsSeen?: boolean | undefined;
}

export interface ServedAnswer extends Answer {
  readonly request_id: string;
  readonly group: string;
}

interface Begun {
  finish(): ServedAnswer | Promise<ServedAnswer>;
  /** What the log holds beside the answer. */
  readonly facts: Pick<LoggedAnswer, 'placement' | 'exposure' | 'reportsSeen'>;
}

interface Waiting {
  readonly request: ListRequest;
  /** The state into which the request's articles were loaded. */
  readonly state: ServingState;
  readonly since: number;
  resolve(answer: ServedAnswer): void;
  reject(error: unknown): void;
}

/** Answers together the requests that come in one turn of the event loop, so batches grow with the load. */
export class RequestBatcher {
  private readonly waiting: Waiting[] = [];
  private isDeferred = false;

  constructor(
    private readonly reloader: { readonly state: ServingState },
    /** Told of each batch before its answers are sent. */
    private readonly record: (answers: readonly LoggedAnswer[]) => void,
    private readonly shedder: LoadShedder,
  ) {}

  /** False where a new request should be refused, since it would wait too long. */
  hasRoom(): boolean {
    const now = performance.now();
    return this.shedder.admits(this.waiting.length, this.waiting[0]?.since ?? now, now);
  }

  async ask(request: ListRequest): Promise<ServedAnswer> {
    const { state } = this.reloader;
    await state.recommender.prepare(request.session ?? [], optionsOf(request));
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ request, state, since: performance.now(), resolve, reject }) === 1)
        this.schedule(BACKLOG);
    });
  }

  /**
   * Puts the next batch off for a turn. Node accepts one connection a turn, so if every turn scored a batch, a burst of
   * new connections would wait for seconds, where no limit sees them.
   */
  delay(): void {
    this.isDeferred = true;
  }

  private schedule(delays: number): void {
    setImmediate(() => {
      if (this.isDeferred && delays > 0) this.schedule(delays - 1);
      else this.answerBatch();
      this.isDeferred = false;
    });
  }

  private answerBatch(): void {
    const start = performance.now();
    while (this.waiting[0] && this.shedder.isTooLate(this.waiting[0].since, start))
      this.waiting.shift()!.reject(OVERLOADED);
    const batch = this.waiting.splice(0, MAX_BATCH);
    if (batch.length === 0) return;
    const time = this.reloader.state.recommender.workspace.clock();
    const logged: LoggedAnswer[] = [];
    const entryOf = (
      { request_id, group, model, source, items }: ServedAnswer,
      facts: Begun['facts'],
    ): LoggedAnswer => ({
      request_id,
      time,
      group,
      model,
      source,
      items: items.map(({ article_id }) => article_id),
      pinned: items.filter(({ pinned }) => pinned).map(({ article_id }) => article_id),
      ...facts,
    });
    const begun = batch.flatMap(({ request, state, resolve, reject }) => {
      if (state === this.reloader.state)
        return [{ started: attempt(() => begin(state, request), reject), resolve, reject }];
      this.ask(request).then(resolve, reject);
      return [];
    });
    for (const { started, resolve, reject } of begun) {
      if (!started) continue;
      const answer = attempt(started.finish, reject);
      if (answer instanceof Promise) {
        const recorded = (late: ServedAnswer) => {
          this.record([entryOf(late, started.facts)]);
          resolve(late);
        };
        answer.then(recorded).catch(reject);
      } else if (answer) {
        logged.push(entryOf(answer, started.facts));
        resolve(answer);
      }
    }
    if (logged.length > 0) this.record(logged);
    this.shedder.recordBatch(batch.length, performance.now() - start);
    if (this.waiting.length > 0) this.schedule(BACKLOG);
  }
}

const optionsOf = ({ controls, placement }: ListRequest): ListOptions => ({ placement, ...controls });

function attempt<Result>(work: () => Result, onError: (error: unknown) => void): Result | undefined {
  try {
    return work();
  } catch (error) {
    onError(error);
    return undefined;
  }
}

function begin(state: ServingState, request: ListRequest): Begun {
  const { recommender } = state;
  const { context } = recommender;
  const { sessionId, session: list } = request;
  const person = context.readers.personOf(request.userId, context.now);
  const userId = state.isForgotten(person) ? undefined : person;
  const isNamed = userId !== undefined || sessionId !== undefined;
  const session = isNamed ? context.sessions.find({ sessionId, userId }, context.now) : undefined;
  const query =
    session && !list
      ? sessionQuery(context, session, userId)
      : recommender.queryOf(list ?? [], userId, request.context);

  // Nothing is kept on a reader who asked to be forgotten, not even under their session.
  const isCounted = userId === person && !request.isTest;
  const { group, control, exposure } = state.assigner.assign(isCounted ? { userId, sessionId } : {}, session);
  const { freshShare: share, freshHours: hours, freshClicks: clicks } = context.settings.server;
  const fresh = share > 0 ? { share, hours, clicks } : undefined;
  const finish = recommender.answer(query, { fresh, ...optionsOf(request) }, control);
  const served = (answer: Answer): ServedAnswer => Object.assign(answer, { request_id: randomUUID(), group });
  return {
    facts: { placement: request.placement, exposure, reportsSeen: request.reportsSeen },
    finish() {
      const answer = finish();
      return answer instanceof Promise ? answer.then(served) : served(answer);
    },
  };
}
