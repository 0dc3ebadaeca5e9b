import { area, MEMBERS, none, PEOPLE } from "../area";

const asJson = (input: object) => JSON.stringify({ json: input });

export const server = area({
  procedures: {},
  routes: {
    "GET /api/health": [PEOPLE, none],
    "GET /api/auth/[...nextauth]": [PEOPLE, () => ({ nextauth: ["session"] })],
    "POST /api/auth/[...nextauth]": [
      PEOPLE,
      () => ({
        nextauth: ["signout"],
        headers: { "content-type": "application/x-www-form-urlencoded" },
        body: "json=true",
      }),
    ],
    // The procedures have their own rules. These show that the session reaches them.
    "GET /api/trpc/[procedure]": [
      MEMBERS,
      ({ projectId }) => ({ procedure: "cuts.list", projectId, input: asJson({ projectId }) }),
    ],
    "POST /api/trpc/[procedure]": [
      ["lead", "analyst"],
      ({ projectId }) => ({
        procedure: "projects.setBaseline",
        projectId,
        headers: { "content-type": "application/json" },
        body: asJson({ projectId, baseline: [] }),
      }),
    ],
  },
});
