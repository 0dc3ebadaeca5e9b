import { CODE_MARK } from "@priorwork/domain/accounts";
import {
  type Caller,
  type Claims,
  getActor,
  type Return,
  revokeSession,
  ServiceError,
  SESSION_LIFETIME,
  signIn,
} from "@priorwork/services";
import { logFault } from "@priorwork/services/log";
import NextAuth, { type NextAuthOptions } from "next-auth";
import CredentialsProvider from "next-auth/providers/credentials";
import type { NextRequest } from "next/server";
import { projectPath } from "@/features/shell/paths";
import { callerOf } from "./caller";
import { oidcProviders, refusedAt, returnFromProvider, wayBackOf } from "./provider";
import { screenWrite } from "./screen-request";
import { limits } from "./settings";
import { refuse } from "./transfer";
import { toHttpError } from "./trpc";
import { reportUnexpected } from "./unexpected";

/** next-auth hands a thrown error's message, and nothing else, to the sign-in form. */
function toSignInForm(error: unknown): never {
  if (!(error instanceof ServiceError)) throw new Error(reportUnexpected(error));
  const { field, message } = error.problems[0] ?? { field: "", message: error.message };
  throw new Error(field === "code" ? CODE_MARK + message : message);
}

// The cookie holds only the id of a session row, as the token's subject. The row decides whether it is still good.
function optionsFor(request: NextRequest, caller: Caller, returned: Return): NextAuthOptions {
  const wayBack = wayBackOf(request);
  return {
    session: { strategy: "jwt", maxAge: SESSION_LIFETIME / 1000 },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    // Its own would print what the provider sent, tokens and claims included.
    logger: {
      error: (code, about) => logFault("error" in about ? about.error : about, `Signing in failed: ${code}`),
    },
    providers: [
      CredentialsProvider({
        credentials: { email: {}, password: {}, code: {} },
        async authorize(credentials, { headers }) {
          const { email = "", password = "", code } = credentials ?? {};
          const { sessionId } = await signIn(caller, {
            email,
            password,
            code,
            userAgent: headers?.["user-agent"],
            client: headers?.["x-forwarded-for"],
            idleMinutes: limits().idleMinutes,
          }).catch(toSignInForm);
          return { id: sessionId };
        },
      }),
      ...oidcProviders(wayBack),
    ],
    callbacks: {
      // An address sends the browser there with its cookie as it was.
      async signIn({ account, profile }) {
        if (account?.type === "credentials") return true;
        const { refusal, session } = Object.assign(
          returned,
          await returnFromProvider(request, caller, profile as Claims),
        );
        if (refusal) return refusedAt(wayBack, refusal);
        return session ? true : wayBack.href;
      },
      jwt: ({ token, account }) => ({
        sub: account?.type === "oauth" ? returned.session?.sessionId : token.sub,
      }),
      async session({ session: { expires } }) {
        const actor = await getActor(caller);
        return actor ? { expires, user: { name: actor.name, email: actor.email } } : { expires };
      },
    },
    events: {
      async signOut() {
        const actor = await getActor(caller);
        if (actor) await revokeSession(caller, { sessionId: actor.sessionId });
      },
    },
  };
}

export async function handleAuth(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  const refusal = screenWrite(request, "application/x-www-form-urlencoded");
  if (refusal) return refuse(refusal);
  // next-auth ends a failed trip to the provider here. Its reader belongs back where they set out from.
  if (request.nextUrl.pathname === "/api/auth/error") {
    return Response.redirect(refusedAt(wayBackOf(request), "failed"));
  }
  // With a logger of our own, next-auth would write to it whatever any visitor posts here.
  if ((await context.params).nextauth[0] === "_log") return new Response(null, { status: 404 });
  try {
    const returned: Return = {};
    const options = optionsFor(request, await callerOf(request.headers), returned);
    const response: Response = await NextAuth(request, context, options);
    const { joined } = returned;
    if (joined) response.headers.set("location", joined.projectId ? projectPath(joined.projectId) : "/");
    return response;
  } catch (error) {
    return refuse(toHttpError(error));
  }
}
