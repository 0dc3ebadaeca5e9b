import { signInInput } from "@priorwork/domain/records";
import { z } from "zod";
import { anyone, command, DAY, done, forbidden, invalidField, later, refused } from "../use-case";
import { checkPassword } from "./passwords";

export const SESSION_LIFETIME = 7 * DAY;
const LONGEST_USER_AGENT = 300;

export const signIn = command({
  input: signInInput.extend({ userAgent: z.string().default(""), client: z.string().max(100).optional() }),
  allow: anyone,
  async run(scope, { email, password, userAgent, client }) {
    const { user, failure } = await checkPassword(scope, email, password, client);
    if (!user)
      return refused(invalidField("password", "The e-mail address or the password is wrong."), failure);
    if (user.deactivatedAt) throw forbidden("This account has been deactivated. Ask an administrator.");
    const { id: sessionId } = await scope.tx.session.create({
      data: {
        userId: user.id,
        userAgent: userAgent.slice(0, LONGEST_USER_AGENT),
        expiresAt: later(scope.now, SESSION_LIFETIME),
      },
    });
    return done(
      { userId: user.id, sessionId },
      { actor: user, event: { type: "session.started", sessionId } },
    );
  },
});
