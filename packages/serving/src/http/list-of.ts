import { z } from 'zod';

/** The length is checked first, so that a list far past the limit is refused at once. */
export const listOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z.preprocess((list, { issues }) => {
    if (Array.isArray(list) && list.length > most)
      issues.push({ code: 'custom', input: list, message: `has ${list.length} items, and the limit is ${most}` });
    return list;
  }, z.array(item).max(most));
