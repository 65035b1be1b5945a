import { VERSION } from '@nextread/shared';
import { z } from 'zod';
import type { Route } from './routes.ts';
import { ANSWERS } from './schemas.ts';

/** `refusals` are the route's own errors, by status. */
export type Operation = Omit<Route, 'handle'> & { readonly refusals?: Readonly<Record<number, string>> };

function jsonSchemaOf(schema: z.ZodType) {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

const contentOf = (schema: z.ZodType, type = 'application/json') => ({ [type]: { schema: jsonSchemaOf(schema) } });

function parametersOf(schema: z.ZodType | undefined, place: 'path' | 'query') {
  const { properties = {} } = schema ? jsonSchemaOf(schema) : {};
  return Object.entries(properties).map(([name, schema]) => ({ name, in: place, required: place === 'path', schema }));
}

function operationOf({ name, summary, access, body, params, query, answer, contentType, refusals = {} }: Operation) {
  const refusal = (description: string) => ({ description, content: contentOf(ANSWERS.error) });
  return {
    operationId: name,
    summary,
    security: access ? [{ key: [] }] : [],
    parameters: [...parametersOf(params, 'path'), ...parametersOf(query, 'query')],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      200: { description: 'Done.', content: contentOf(answer, contentType) },
      ...(access && {
        400: refusal('A field is wrong, or past its limit. Nothing was stored.'),
        401: refusal('The key is missing or wrong.'),
        503: refusal('The server is overloaded or cannot write. Try again.'),
      }),
      ...(access === 'write' && { 403: refusal('The key is the read-only one.') }),
      ...Object.fromEntries(Object.entries(refusals).map(([status, meaning]) => [status, refusal(meaning)])),
      ...(body && { 413: refusal('The body is too large.') }),
    },
  };
}

/** The OpenAPI 3.1 document, with this server's own limits and defaults. */
export function openApiOf(routes: readonly Operation[]): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = route.url.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'nextread', version: VERSION },
    paths,
    components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
  };
}
