export const anyFloor = {};
