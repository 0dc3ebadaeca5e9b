import type { Verification } from "@priorwork/services/verify";

export const EXIT = { verified: 0, failed: 1, refused: 2, unreproduced: 3, partly: 4 };

export function exitCodeOf({ verified, intact, checks }: Verification): number {
  if (verified) return EXIT.verified;
  if (!intact) return EXIT.failed;
  return checks.some(({ unreproduced }) => unreproduced.length > 0) ? EXIT.unreproduced : EXIT.partly;
}
