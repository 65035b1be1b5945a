/** The options of every command that reads users' files. */
import { DATE_ORDERS, EVENT_LOG_FORMATS } from '@nextread/shared';
import { type Command, Option } from 'commander';
import { type Assignment, collectAssignments } from './options.ts';

export interface InputOptions {
  readonly column?: readonly Assignment[];
  readonly where?: readonly string[];
  readonly header?: readonly string[];
  readonly ids?: string;
  readonly timezone?: string;
  readonly encoding?: string;
  readonly dateOrder?: string;
  readonly format?: string;
  readonly skipBadRows?: boolean;
}

const collect = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export function addInputOptions(command: Command): Command {
  return command
    .option(
      '--column <name=yours>',
      'your name for a column, such as timestamp=event_time or article_id=page.url (repeatable)',
      collectAssignments,
    )
    .option('--where <column=value>', 'read only such rows, or with != all others (repeatable)', collect)
    .option('--header <name,name>', 'the columns of a file that has no header row (repeatable)', collect)
    .option('--ids <file>', 'the article ids of the rows of a NumPy array')
    .option(
      '--timezone <zone>',
      'the zone of local hours and of times with no offset, such as Europe/London (default: UTC)',
    )
    .option('--encoding <name>', 'the encoding of text files, such as windows-1252 (default: utf-8)')
    .addOption(new Option('--date-order <order>', 'how to read a date such as 03/04/2026').choices(DATE_ORDERS))
    .addOption(new Option('--format <name>', 'the public data set that the clicks are from').choices(EVENT_LOG_FORMATS))
    .option('--skip-bad-rows', 'write rows that cannot be read to a file, and go on');
}

/** Those options as a layer of settings, for `givenSettings`. */
export function inputSettings(options: InputOptions): object {
  const { column, where, header, ids, timezone, encoding, dateOrder, format, skipBadRows } = options;
  const columns = column && Object.fromEntries(column);
  const headers = header?.map((names) => names.split(',').map((name) => name.trim()));
  return { timezone, input: { columns, where, headers, ids, encoding, dateOrder, format, skipBadRows } };
}
