import { getActor, revokeSession, ServiceError, SESSION_LIFETIME, signIn } from "@priorwork/services";
import type { NextAuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import { callerFor } from "./caller";
import { reportUnexpected } from "./unexpected";

/** next-auth hands a thrown error's message to the sign-in form. */
function refuse(error: unknown): never {
  if (!(error instanceof ServiceError)) throw new Error(reportUnexpected(error));
  throw new Error(error.problems[0]?.message ?? error.message);
}

// The cookie holds only the id of a session row, as the token's subject. The row decides whether it is still good.
export const authOptions: NextAuthOptions = {
  session: { strategy: "jwt", maxAge: SESSION_LIFETIME / 1000 },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  providers: [
    CredentialsProvider({
      credentials: { email: {}, password: {} },
      async authorize(credentials, { headers }) {
        const { email = "", password = "" } = credentials ?? {};
        const input = {
          email,
          password,
          userAgent: headers?.["user-agent"],
          client: headers?.["x-forwarded-for"],
        };
        const { sessionId } = await signIn(callerFor(), input).catch(refuse);
        return { id: sessionId };
      },
    }),
  ],
  callbacks: {
    async session({ session: { expires }, token }) {
      const actor = await getActor(callerFor(token.sub));
      return actor ? { expires, user: { name: actor.name, email: actor.email } } : { expires };
    },
  },
  events: {
    async signOut({ token }) {
      const caller = callerFor(token.sub);
      const actor = await getActor(caller);
      if (actor) await revokeSession(caller, { sessionId: actor.sessionId });
    },
  },
};
