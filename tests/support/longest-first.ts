import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Whole games in real time, which take a minute or more on any machine. */
const LONGEST = ['resilience/kills', 'resilience/shards', 'demo/command'];

/** The long games start at once, and what runs beside them runs at low priority. The rest comes after. */
export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId, project }: TestSpecification) =>
      LONGEST.some((name) => moduleId.endsWith(`${name}.test.ts`)) ? 0 : project.name === 'pure' ? 1 : 2;
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}
