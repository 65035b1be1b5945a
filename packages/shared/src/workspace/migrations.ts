import { FORMAT, type Manifest } from './manifest.ts';

/** A manifest of any released format as the current one. Undefined for a format that this version cannot read. */
export function migrated(manifest: Manifest): Manifest | undefined {
  return manifest.format === FORMAT ? manifest : undefined;
}
