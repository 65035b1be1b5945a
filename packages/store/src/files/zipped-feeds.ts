/** WordPress.com hands out its export as a zip of XML files. */
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Settings } from '@nextread/shared/settings';
import type { SourceFile } from '../feeds/index.ts';
import { damagedArchive, zipMembers } from './archives.ts';
import { checkFileSize, readStart } from './copy.ts';
import { byName, isData } from './paths.ts';

/** The members of `path`, extracted, if it is a zip of XML files. Otherwise the file itself. A workbook holds other files too. */
export async function unzipFeeds(path: string, input: Settings['input'], newPath: () => string): Promise<SourceFile[]> {
  const isZip = (await readStart(path, 4)).toString('latin1') === 'PK\x03\x04';
  // A zip that cannot be listed is reported by the reader of tables.
  const members = (isZip ? await zipMembers(path).catch(() => []) : []).filter(({ name }) => isData(name));
  const isXml = ({ name }: { name: string }) => name.endsWith('.xml') && name !== '[Content_Types].xml';
  if (members.length === 0 || !members.every(isXml)) return [{ name: path, path }];

  checkFileSize(
    path,
    members.reduce((sum, { size }) => sum + size, 0),
    input,
  );
  const files: SourceFile[] = [];
  for (const { name, bytes } of members.sort((a, b) => byName(a.name, b.name))) {
    const file = { name: `${path}/${name}`, path: newPath() };
    await pipeline(bytes(), createWriteStream(file.path)).catch(damagedArchive(path, 'zip'));
    files.push(file);
  }
  return files;
}
