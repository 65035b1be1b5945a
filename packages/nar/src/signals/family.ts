/** How live signals are declared. Widths, offsets and explanations all follow from the declarations. */
import type { EmbeddingStore } from '../context/embedding-store.ts';
import type { Query } from '../context/query.ts';
import type { SignalWriter } from './writer.ts';

/** One input of a network. */
export interface SignalColumn {
  readonly family: string;
  /** `family.signal`. Weights are saved under it, so a signal whose definition changes needs a new name. */
  readonly name: string;
  readonly meaning: string;
}

/** Each method adds a signal, and returns the column to write it to. */
export interface SignalDeclarations {
  /** A signal with a value for each candidate. */
  candidate(name: string, meaning: string): number;
  /** A signal with one value for the query. */
  query(name: string, meaning: string): number;
}

/** Writes the declared signals, scaled to lie within a few units of 0. One that it does not write is 0. */
export type WriteSignals = (writer: SignalWriter, query: Query, content: EmbeddingStore) => void;

/** A group of related signals. It declares them, and returns the function that computes them for a query. */
export type SignalFamily = (declare: SignalDeclarations) => WriteSignals;

/** All the signals that one network reads. */
export interface Signals {
  readonly candidateColumns: readonly SignalColumn[];
  readonly queryColumns: readonly SignalColumn[];
  /** The lengths of those two lists. */
  readonly perCandidate: number;
  readonly perQuery: number;
  readonly write: WriteSignals;
}

export function combineSignals(families: Readonly<Record<string, SignalFamily>>): Signals {
  const candidateColumns: SignalColumn[] = [];
  const queryColumns: SignalColumn[] = [];
  const writes = Object.entries(families).map(([family, define]) => {
    const addTo = (columns: SignalColumn[]) => (signal: string, meaning: string) => {
      const name = `${family}.${signal}`;
      if ([...candidateColumns, ...queryColumns].some((column) => column.name === name))
        throw new Error(`The signal ${name} is declared twice.`);
      return columns.push({ family, name, meaning }) - 1;
    };
    return define({ candidate: addTo(candidateColumns), query: addTo(queryColumns) });
  });
  return {
    candidateColumns,
    queryColumns,
    perCandidate: candidateColumns.length,
    perQuery: queryColumns.length,
    write(writer, query, content) {
      for (const write of writes) write(writer, query, content);
    },
  };
}

export const NO_SIGNALS = combineSignals({});

/** The names of a network's signal columns, in order. */
export type SignalNames = Readonly<Record<'candidate' | 'query', readonly string[]>>;

export const signalNames = ({ candidateColumns, queryColumns }: Signals): SignalNames => ({
  candidate: candidateColumns.map(({ name }) => name),
  query: queryColumns.map(({ name }) => name),
});

/** The families that have a column, in order. */
export const familiesOf = ({ candidateColumns, queryColumns }: Signals): string[] => [
  ...new Set([...candidateColumns, ...queryColumns].map(({ family }) => family)),
];
