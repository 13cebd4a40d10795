export const handout = {};
