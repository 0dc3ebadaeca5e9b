import * as services from "@priorwork/services";
import { mutation, query } from "../trpc";

export const discussion = {
  projects: {
    home: query(services.getHome),
  },
  threads: {
    counts: query(services.countThreads),
    on: query(services.getThreadsOn),
    get: query(services.getThread),
    list: query(services.listThreads),
    start: mutation(services.startThread),
    reply: mutation(services.replyToThread),
    editComment: mutation(services.editComment),
    resolve: mutation(services.resolveThread),
    reopen: mutation(services.reopenThread),
  },
  notifications: {
    list: query(services.listNotifications),
    markRead: mutation(services.markNotificationsRead),
  },
};
