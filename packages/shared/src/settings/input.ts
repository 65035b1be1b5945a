import { z } from 'zod';

export const EVENT_LOG_FORMATS = ['adressa', 'lastfm-1k', 'lfm-1b'] as const;
export const DATE_ORDERS = ['dmy', 'mdy'] as const;

const columnName = z.string().min(1).max(1000);

export const inputSettings = z.strictObject({
  columns: z
    .record(z.string(), columnName)
    .default({})
    .describe('Your own name for a column, such as {"timestamp": "event_time", "articles.article_id": "id"}.'),
  where: z
    .array(
      z
        .string()
        .max(5000)
        .regex(/^[^=]*[^=!]!?=/, 'write it as COLUMN=VALUE or COLUMN!=VALUE'),
    )
    .max(1000)
    .default([])
    .describe('Only rows that meet these are read, such as ["clicks.event=pageview", "articles.status!=draft"].'),
  headers: z
    .array(z.array(z.string().max(1000)).min(1))
    .default([])
    .describe('Column names for files with no header row. A file takes the list that has a name for each cell.'),
  ids: z.string().min(1).optional().describe('The file that gives an article id for each row of a NumPy array.'),
  format: z
    .enum(EVENT_LOG_FORMATS)
    .optional()
    .describe('The public data set that the click files belong to. Only lfm-1b has to be named.'),
  listenItem: z
    .enum(['artist', 'track'])
    .default('artist')
    .describe('What stands for the article in a Last.fm listening log.'),
  encoding: z
    .string()
    .refine(isEncoding, 'not an encoding such as utf-8, utf-16 or windows-1252')
    .default('utf-8')
    .describe('The encoding of text files that have no byte-order mark.'),
  dateOrder: z
    .enum(DATE_ORDERS)
    .optional()
    .describe('Whether 03/04/2026 is the 3rd of April (dmy) or March the 4th (mdy).'),
  listSeparator: z
    .string()
    .min(1)
    .max(10)
    .optional()
    .describe(
      'Separates tags, entities and categories written as text. Unset, it is the first of | ; , that the value holds.',
    ),
  unknownArticles: z
    .enum(['keep', 'drop'])
    .default('keep')
    .describe('What becomes of a click on an article that the catalogue lacks.'),
  skipBadRows: z.boolean().default(false).describe('Writes rows that cannot be read to a file, and goes on.'),
  skippedFolder: z.string().min(1).default('.').describe('Where the file of skipped rows goes.'),
  maxRowMegabytes: z.number().min(0.001).max(64).default(8).describe('The longest row of a text file.'),
  maxFileGigabytes: z.number().min(1e-6).max(10_000).default(50).describe('The largest file, once unzipped.'),
  memoryMegabytes: z
    .int()
    .min(128)
    .max(1_000_000)
    .default(512)
    .describe('Memory for reading and sorting files. What does not fit goes to the temporary folder.'),
});

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}
