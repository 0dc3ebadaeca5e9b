import { getActor, ServiceError } from "@priorwork/services";
import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { callerOf } from "./caller";
import { appRouter } from "./router";
import { isRefusal } from "./trpc";

export const currentCaller = cache(async () =>
  callerOf(await headers(), "page").then(
    (caller) => ({ ...caller, snapshot: {} }),
    (error: unknown) => {
      if (error instanceof ServiceError) redirect("/slow-down");
      throw error;
    },
  ),
);

/** Who is signed in, or `null`. */
export const currentActor = cache(async () => getActor(await currentCaller()));

export const requireActor = async () => (await currentActor()) ?? redirect("/sign-in");

/** The router, called in process as the visitor. */
export const serverCaller = () => appRouter.createCaller(currentCaller);

/** Awaits a page's query, turning a refusal into the sign-in page or the not-found page. */
export async function orNotFound<Data>(query: Promise<Data>): Promise<Data> {
  try {
    return await query;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.code === "UNAUTHORIZED" ? redirect("/sign-in") : notFound();
  }
}
