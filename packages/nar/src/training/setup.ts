/** What a ranker is made from. */
import type { Settings } from '@nextread/shared';
import type { CustomInputs } from '../custom/call.ts';
import type { CustomObjects } from '../custom/load.ts';
import type { Vectors } from '../recommend/ranker.ts';
import type { EngineHost } from './engine.ts';

export interface SavedRanker {
  readonly serving: object;
  /** Without it, training starts from the serving weights. */
  readonly training?: object | undefined;
  /** What they were trained under. Only weights from version 0.1.0 need it, since later ones hold it themselves. */
  readonly settings?: Settings | undefined;
}

export interface RankerSetup extends Vectors, CustomInputs {
  readonly settings: Settings;
  /** The name of the vector space that `content` is from. */
  readonly space?: string | undefined;
  readonly saved?: SavedRanker | undefined;
  /** Whether the saved weights will only serve. They then run under their own options, whatever `settings` says. */
  readonly frozen?: boolean;
  readonly objects?: CustomObjects | undefined;
  /** Set by the registry. See `Meaning.modules`. */
  readonly signalModules?: Readonly<Record<string, string>> | undefined;
  /** Where a network's engine runs. Unset, it is on this thread. */
  readonly host?: (() => Promise<EngineHost>) | undefined;
}
