export { foldTopic as trominoTopic } from "../fold/topic.ts";
