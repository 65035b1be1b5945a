/** The editors' rules and placements. */
import type { Settings } from '@nextread/shared';
import {
  changeEditorial,
  type Editorial,
  type EditorialKind,
  editorialHistory,
  editorialOf,
} from '@nextread/store/workspace';
import { z } from 'zod';
import type { Placement, Rule } from '../rules/definitions.ts';
import { HttpError } from '../server/http-error.ts';
import { WorkspaceQueue } from '../server/workspace-queue.ts';
import { id, optional, required, timeIn } from './fields.ts';
import { listOf } from './list-of.ts';
import { type Route, route, type Services } from './route.ts';
import { editorialName, listFields } from './schemas.ts';

/** The most of each kind, and the most bytes that they may all take. */
const LIMITS = { definitions: 2000, bytes: 2 ** 21 };
const MAX_CONDITIONS = 20;

const fieldName = editorialName.refine((name) => name !== 'body', 'cannot be the body');

function ruleSchema({ server, timezone }: Settings): z.ZodType<Rule> {
  const value = z.union([id, z.number(), z.boolean()]);
  const selector = z
    .record(
      fieldName,
      z.union([value, listOf(value, server.maxList)], 'must be text, a number, a flag or a list of them'),
    )
    .refine((conditions) => Object.keys(conditions).length <= MAX_CONDITIONS, `has over ${MAX_CONDITIONS} conditions`);
  const time = optional(timeIn(timezone).transform((time) => new Date(time).toISOString()));
  const common = {
    articles: selector.describe('Selects by any column or field. A list of values means any of them.'),
    on: optional(selector).describe('Selects the current article in the same way.'),
    placements: optional(listOf(editorialName, server.maxList)).describe(
      'The boxes that it holds in. By default, all.',
    ),
    from: time,
    until: time,
  };
  return z
    .discriminatedUnion('action', [
      z.strictObject({ action: z.literal('pin'), ...common, position: z.int().min(1).max(server.maxCount).default(1) }),
      z.strictObject({ action: z.literal('ban'), ...common }),
      z.strictObject({
        action: z.literal('boost'),
        ...common,
        factor: z.number(required('a number')).min(0.001).max(1000),
      }),
    ])
    .refine(({ from, until }) => !from || !until || from < until, { path: ['until'], error: 'must be after "from"' })
    .refine(({ articles, on, placements }) => Object.keys({ ...articles, ...on }).length > 0 || placements, {
      path: ['articles'],
      error: 'selects every article in every list',
    });
}

const placementSchema = (settings: Settings): z.ZodType<Placement> =>
  z.strictObject({
    ...listFields(settings),
    same: optional(listOf(fieldName, MAX_CONDITIONS)).describe(
      'The fields in which items must equal the current article.',
    ),
  });

function checkLimits(editorial: Editorial): void {
  if (
    Math.max(editorial.rules.length, editorial.placements.length) > LIMITS.definitions ||
    JSON.stringify(editorial).length > LIMITS.bytes
  )
    throw new HttpError(
      400,
      `A site may have ${LIMITS.definitions} rules and as many placements, in 2 MiB. Delete some.`,
    );
}

const named = z.looseObject({ name: z.string() });

export function editorialRoutes({ settings, reloader }: Services): Route[] {
  const queue = new WorkspaceQueue(reloader);

  function routesFor(kind: EditorialKind, noun: 'Rule' | 'Placement', body: z.ZodType<Rule | Placement>): Route[] {
    const one = {
      url: `/v1/${kind}/:name`,
      access: 'write',
      params: z.object({ name: editorialName }),
      answer: named,
    } as const;
    const word = noun.toLowerCase();
    return [
      route({
        method: 'GET',
        url: `/v1/${kind}`,
        name: `list${noun}s`,
        summary: `List the ${kind}`,
        access: 'write',
        answer: z.object({ [kind]: z.array(named) }),
        handle: () =>
          queue.run(({ manifest }) => ({
            [kind]: editorialOf(manifest)[kind].map(([name, definition]) => ({ name, ...(definition as object) })),
          })),
      }),
      route({
        ...one,
        method: 'PUT',
        name: `put${noun}`,
        summary: `Add or replace a ${word}. It holds from the next answer`,
        body,
        async handle({ params: { name }, body: after }) {
          await queue.run((workspace) => changeEditorial(workspace, { kind, name, after }, checkLimits));
          return { name, ...after };
        },
      }),
      route({
        ...one,
        method: 'DELETE',
        name: `delete${noun}`,
        summary: `Delete a ${word}`,
        async handle({ params: { name } }) {
          if (await queue.run((workspace) => changeEditorial(workspace, { kind, name, after: null }))) return { name };
          throw new HttpError(404, `There is no ${word} with this name.`);
        },
      }),
    ];
  }

  return [
    ...routesFor('rules', 'Rule', ruleSchema(settings)),
    ...routesFor('placements', 'Placement', placementSchema(settings)),
    route({
      method: 'GET',
      url: '/v1/changes',
      name: 'listChanges',
      summary: 'List the changes to rules and placements, the latest first',
      access: 'write',
      answer: z.object({ changes: z.array(named) }),
      async handle() {
        const changes = await queue.run(editorialHistory);
        return {
          changes: changes.reverse().map((change) => ({ ...change, time: new Date(change.time).toISOString() })),
        };
      },
    }),
  ];
}
