import { getSetupStatus } from "@priorwork/services";
import { callerFor } from "./caller";

export async function handleHealth(): Promise<Response> {
  const headers = { "cache-control": "no-store" };
  try {
    // Reads a table, so that a database with no schema is not called healthy.
    await getSetupStatus(callerFor());
    return Response.json({ status: "ok" }, { headers });
  } catch {
    return Response.json({ status: "unavailable" }, { status: 503, headers });
  }
}
