/** The options of every command that reads users' files. */
import { DATE_ORDERS, EVENT_LOG_FORMATS } from '@nextread/shared';
import { type Command, Option } from 'commander';
import { type Assignment, collectAssignments } from './options.ts';

export interface InputOptions {
  readonly column?: readonly Assignment[];
  readonly timezone?: string;
  readonly encoding?: string;
  readonly dateOrder?: string;
  readonly format?: string;
  readonly skipBadRows?: boolean;
}

export function addInputOptions(command: Command): Command {
  return command
    .option(
      '--column <name=yours>',
      'your name for a column, such as timestamp=event_time (repeatable)',
      collectAssignments,
    )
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
export function inputSettings({ column, timezone, encoding, dateOrder, format, skipBadRows }: InputOptions): object {
  return {
    timezone,
    input: { columns: column && Object.fromEntries(column), encoding, dateOrder, format, skipBadRows },
  };
}
