/** The records of an XML document of any size. The parser forgives what exports really hold, and expands no DTD entity. */
import { InputError } from '@nextread/shared';
import type { Document } from './document.ts';

export class XmlElement {
  readonly children: XmlElement[] = [];
  text = '';

  constructor(
    readonly name: string,
    readonly attributes: Readonly<Record<string, string>>,
  ) {}

  /** The children called `name`. A name with no prefix matches under any prefix. */
  all(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name || child.name.endsWith(`:${name}`));
  }

  /** The text of the first descendant along `path`, unless it is empty. */
  textAt(...[name, ...path]: string[]): string | undefined {
    return name === undefined ? this.text.trim() || undefined : this.all(name)[0]?.textAt(...path);
  }
}

/** The elements that lie `depth` levels below the root, each with all that it holds. */
export async function* xmlRecords(document: Document, depth: number): AsyncGenerator<XmlElement> {
  const { Parser } = await import('htmlparser2');
  const open: XmlElement[] = [];
  const finished: XmlElement[] = [];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = new XmlElement(name, attributes);
        if (open.length > depth) open.at(-1)!.children.push(element);
        open.push(element);
      },
      ontext(text) {
        if (open.length > depth) open.at(-1)!.text += text;
      },
      onclosetag() {
        const element = open.pop()!;
        if (open.length === depth) finished.push(element);
      },
    },
    { xmlMode: true },
  );
  for await (const chunk of document.chunks()) {
    parser.write(chunk);
    yield* finished.splice(0);
  }
  if (open.length > 0) throw new InputError(`${document.name}: the XML is cut off inside <${open.at(-1)!.name}>.`);
}
