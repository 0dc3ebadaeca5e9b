import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import NextAuth from "next-auth";
import type { NextRequest } from "next/server";
import { authOptions } from "@/server/auth";
import { screenWrite } from "@/server/screen-request";

async function handle(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  const refusal = screenWrite(request, "application/x-www-form-urlencoded");
  if (refusal)
    return Response.json({ message: refusal.message }, { status: getHTTPStatusCodeFromError(refusal) });
  return NextAuth(request, context, authOptions);
}

export { handle as GET, handle as POST };
