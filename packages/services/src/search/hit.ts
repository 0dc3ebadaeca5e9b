export const MOST_OF_A_KIND = 6;

/** `page` is the rest of the address, within the target if there is one and else within the project. */
export type Hit = { title: string; detail: string; projectId: string; targetId?: string; page: string };

export const joined = (...parts: (string | null)[]) => parts.filter(Boolean).join(" · ");
