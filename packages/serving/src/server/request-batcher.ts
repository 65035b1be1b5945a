import { randomUUID } from 'node:crypto';
import { type Controls, listQuery, readerKey, sessionQuery } from '@nextread/nar';
import { type ClickContext, mix, toUnit } from '@nextread/shared';
import type { LoggedAnswer } from '@nextread/store/log';
import type { Answer } from '../recommender/recommender.ts';
import type { ServingState } from './serving-state.ts';

const GROUP_STREAM = 0x6162;
/** A larger batch saves little, and would hold up clicks and refusals. */
const MAX_BATCH = 64;
/** How many connections may wait to be accepted, and so how many turns a batch may be put off for. */
export const BACKLOG = 4096;

export interface Question {
  readonly sessionId?: string | undefined;
  readonly session?: readonly string[] | undefined;
  readonly userId?: string | undefined;
  readonly context?: ClickContext | undefined;
  readonly controls: Controls;
}

export interface ServedAnswer extends Answer {
  readonly request_id: string;
  readonly group: string;
}

interface Waiting {
  readonly question: Question;
  resolve(answer: ServedAnswer): void;
  reject(error: unknown): void;
}

/** Answers together the questions that come in one turn of the event loop, so batches grow with the load. */
export class RequestBatcher {
  private readonly waiting: Waiting[] = [];
  private isDelayed = false;

  constructor(
    private readonly live: { readonly edition: ServingState },
    /** Told of each batch before its answers are sent. */
    private readonly record: (answers: readonly LoggedAnswer[]) => void,
  ) {}

  async ask(question: Question): Promise<ServedAnswer> {
    const { session = [], controls } = question;
    await this.live.edition.recommender.prefetch([...session, ...(controls.candidates ?? [])]);
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ question, resolve, reject }) === 1) this.schedule(BACKLOG);
    });
  }

  /**
   * Puts the next batch off for a turn. Node accepts one connection a turn, so if every turn scored a batch, a burst of
   * new connections would wait for seconds, where no limit sees them.
   */
  delay(): void {
    this.isDelayed = true;
  }

  private schedule(delays: number): void {
    setImmediate(() => {
      if (this.isDelayed && delays > 0) this.schedule(delays - 1);
      else this.answerBatch();
      this.isDelayed = false;
    });
  }

  private answerBatch(): void {
    const time = this.live.edition.recommender.workspace.clock();
    const logged: LoggedAnswer[] = [];
    const entryOf = ({ request_id, group, model, source, items }: ServedAnswer): LoggedAnswer => ({
      request_id,
      time,
      group,
      model,
      source,
      items: items.map(({ article_id }) => article_id),
    });
    const begun = this.waiting.splice(0, MAX_BATCH).map(({ question, resolve, reject }) => {
      const finish = attempt(() => begin(this.live.edition, question), reject);
      return { finish, resolve, reject };
    });
    for (const { finish, resolve, reject } of begun) {
      const answer = finish && attempt(finish, reject);
      if (answer instanceof Promise) {
        const recorded = (late: ServedAnswer) => {
          this.record([entryOf(late)]);
          resolve(late);
        };
        answer.then(recorded).catch(reject);
      } else if (answer) {
        logged.push(entryOf(answer));
        resolve(answer);
      }
    }
    if (logged.length > 0) this.record(logged);
    if (this.waiting.length > 0) this.schedule(BACKLOG);
  }
}

function attempt<Result>(work: () => Result, onError: (error: unknown) => void): Result | undefined {
  try {
    return work();
  } catch (error) {
    onError(error);
    return undefined;
  }
}

function begin(edition: ServingState, question: Question): () => ServedAnswer | Promise<ServedAnswer> {
  const { recommender } = edition;
  const { context } = recommender;
  const { sessionId, session: list } = question;
  const person = context.readers.personOf(question.userId, context.now);
  const userId = edition.isForgotten(person) ? undefined : person;
  const isNamed = userId !== undefined || sessionId !== undefined;
  const session = isNamed ? context.sessions.find({ sessionId, userId }, context.now) : undefined;
  const query =
    session && !list
      ? sessionQuery(context, session, userId)
      : listQuery(context, list ?? [], userId, question.context);
  const reader = userId === undefined && session ? session.reader : readerKey({ userId, sessionId });

  const { seed, server, workspace } = context.settings;
  const isInExperiment = isNamed && server.baselineShare > 0;
  const isControl = isInExperiment && toUnit(mix(mix(seed, GROUP_STREAM), reader | 0)) < server.baselineShare;
  const role = isControl ? 'control' : isInExperiment ? 'treatment' : 'no experiment';
  const group = `${isControl ? server.baseline : workspace.ranker} (${role})`;
  const finish = recommender.answer(query, question.controls, isControl ? edition.baseline : undefined);
  const served = (answer: Answer): ServedAnswer => ({ ...answer, request_id: randomUUID(), group });
  return () => {
    const answer = finish();
    return answer instanceof Promise ? answer.then(served) : served(answer);
  };
}
