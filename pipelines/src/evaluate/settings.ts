import { type CustomObjects, type CustomRanker, type CustomSignal, chosenRankers } from '@nextread/nar';
import { resolveCustomCode } from '@nextread/serving/models';
import {
  checkTimeZone,
  InputError,
  mergeSettings,
  resolveSettings,
  type Settings,
  type SettingsInput,
} from '@nextread/shared';

export interface StudyChoices {
  /** Names, paths of modules, or rankers of your own. It takes the place of `settings.replay.rankers`. */
  readonly rankers?: readonly (string | CustomRanker)[] | undefined;
  /** Paths of modules, or signals of your own. It takes the place of `settings.rankers.dainn.customSignals`. */
  readonly signals?: readonly (string | CustomSignal)[] | undefined;
  readonly settings?: SettingsInput | undefined;
}

/** A study's settings, and the objects that they refer to. Skipped rows go to the folder `out`. */
export async function studySettings(
  { settings: given = {}, ...choices }: StudyChoices,
  out: string,
): Promise<{ settings: Settings; objects: CustomObjects }> {
  const objects = new Map<string, unknown>();
  const sourcesOf = (option: 'rankers' | 'signals') =>
    choices[option]?.map((choice, index) => {
      if (typeof choice === 'string') return choice;
      objects.set(`${option}[${index}]`, choice);
      return `${option}[${index}]`;
    });
  const chosen = {
    replay: { rankers: sourcesOf('rankers') },
    rankers: { dainn: { customSignals: sourcesOf('signals') } },
  };
  const resolved = await resolveCustomCode(mergeSettings(given, chosen), objects);
  const settings = resolveSettings({ input: { skippedFolder: out } }, resolved);
  checkTimeZone(settings);
  if (choices.signals?.length && !chosenRankers(settings).includes('dainn'))
    throw new InputError(
      'Signals are inputs of dainn, which is not among the rankers. A variant takes "customSignals".',
    );
  return { settings, objects };
}
