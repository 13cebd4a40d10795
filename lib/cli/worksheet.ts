export { command } from "./solve.ts";
