import { z } from 'zod';
import { ExperimentResults } from '../console/experiment-results.ts';
import { runningExperiment, startExperiment, stopExperiment } from '../experiments/index.ts';
import { HttpError } from '../server/http-error.ts';
import { WorkspaceQueue } from '../server/workspace-queue.ts';
import { type Route, route, type Services } from './route.ts';

export function experimentRoutes({ reloader }: Services): Route[] {
  // Reading the results may wait for an ingest. A start or a stop must not wait behind that.
  const [reads, changes] = [new WorkspaceQueue(reloader), new WorkspaceQueue(reloader)];
  const results = new ExperimentResults();
  const common = { access: 'write', answer: z.unknown() } as const;
  return [
    route({
      ...common,
      method: 'GET',
      url: '/v1/experiments',
      name: 'listExperiments',
      summary: "Give each group's results, as the report's summary does",
      handle: async () => ({ groups: await reads.run((workspace) => results.read(workspace)) }),
    }),
    route({
      ...common,
      method: 'POST',
      url: '/v1/experiments',
      name: 'startExperiment',
      summary: 'Test the ranker that serves against a control. Any other experiment stops',
      body: z.strictObject({
        control: z.string().max(200).optional(),
        share: z.number().gt(0).lt(1).optional(),
      }),
      handle: ({ body }) => changes.run((workspace) => startExperiment(workspace, body)),
    }),
    route({
      ...common,
      method: 'DELETE',
      url: '/v1/experiments/running',
      name: 'stopExperiment',
      summary: 'Stop the running experiment. Its results stay',
      handle: () =>
        changes.run(async (workspace) => {
          const running = runningExperiment(workspace.manifest);
          if (!running) throw new HttpError(404, 'No experiment is running.');
          await stopExperiment(workspace);
          return { id: running.id };
        }),
    }),
  ];
}
