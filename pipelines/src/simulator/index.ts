/** A seeded, invented news site. It shows that things work, and says nothing of accuracy on real readers. */
export { writeNewsroom } from './files.ts';
export { type Newsroom, simulateNewsroom } from './newsroom.ts';
export type { NewsroomOptions } from './options.ts';
