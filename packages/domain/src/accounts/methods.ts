export const AUTHENTICATION_METHODS = ["password", "passwordAndCode", "provider", "providerAndCode"] as const;
export type AuthenticationMethod = (typeof AUTHENTICATION_METHODS)[number];

/** Each follows "authenticated". */
export const METHOD_WORDS: Record<AuthenticationMethod, string> = {
  password: "by password",
  passwordAndCode: "by password and one-time code",
  provider: "at the identity provider",
  providerAndCode: "at the identity provider and by one-time code",
};

export const methodOf = (first: "password" | "provider", withCode: boolean): AuthenticationMethod =>
  withCode ? `${first}AndCode` : first;

/** Begins a refusal of a sign-in that is about its one-time code. */
export const CODE_MARK = "code:";
