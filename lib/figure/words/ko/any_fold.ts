export const anyFold = {};
