export const reviewEvents = [];
