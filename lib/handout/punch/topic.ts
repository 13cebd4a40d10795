export { foldTopic as punchTopic } from "../fold/topic.ts";
