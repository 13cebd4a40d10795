import { mappingTableFigure, tableRows } from "../../figure/fold/mapping_table.ts";
import { writingLines } from "../blanks.ts";
import type { Topic } from "../topic.ts";

/** The fold-and-punch worksheet. */
export const foldTopic: Topic = {
  title: (words) => words.handout.fold.title,
  example: ({ words }) => ({
    text: words.fold.tableName(true),
    figure: mappingTableFigure("L", words),
  }),
  questions: ({ words }) => [{
    text: words.fold.tableName(false),
    figure: writingLines(300, 2),
    answer: tableRows("U", words),
  }],
};
