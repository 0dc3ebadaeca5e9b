export const discussionEvents = [];
