import { InputError } from '@nextread/shared';
import { type CustomInputs, checkedCall } from '../custom/call.ts';
import { type CustomObjects, loadCustom } from '../custom/load.ts';
import type { CustomSignal } from '../custom/types.ts';
import type { SignalFamily } from './family.ts';

export interface LoadedSignal {
  /** The path of its module, or its key among the objects given. */
  readonly source: string;
  readonly signal: CustomSignal;
}

export async function loadSignals(sources: readonly string[], objects?: CustomObjects): Promise<LoadedSignal[]> {
  const loaded: LoadedSignal[] = [];
  for (const source of new Set(sources)) {
    const signal = await loadCustom('signal', source, objects);
    const twin = loaded.find((other) => other.signal.name === signal.name);
    if (twin) throw new InputError(`${source}: the signal has the name "${signal.name}", as does ${twin.source}.`);
    loaded.push({ source, signal });
  }
  return loaded;
}

/** Users' own signals, a column each. `asinh` leaves small values nearly as they are, and is a logarithm for large ones. */
export const customFamily =
  (loaded: readonly LoadedSignal[], inputs: CustomInputs): SignalFamily =>
  (declare) => {
    const columns = loaded.map(({ source, signal }) => ({
      signal,
      column: declare.candidate(signal.name, `A user's signal, from ${source}.`),
      call: checkedCall(`The signal "${signal.name}" (${source})`, signal.values.bind(signal), inputs),
    }));

    return (writer, query) => {
      const { candidates } = writer;
      for (const { signal, column, call } of columns) {
        const values = query.clicks.length > 0 || signal.handlesEmptySession ? call(query, candidates) : undefined;
        for (let row = 0; row < candidates.length; row++)
          writer.candidateSignal(row, column, values ? Math.asinh(values[row]!) : 0);
      }
    };
  };
