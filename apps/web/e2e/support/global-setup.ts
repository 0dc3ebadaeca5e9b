import { shortLivedServer } from "./servers";

/** Creating a database is most of a first start, so it is done once, for each file's server to copy. */
export default async function makeTemplate() {
  const server = shortLivedServer();
  await server.start();
  await server.stop();
  process.env.TEMPLATE_DATA = server.dataFolder;
  return () => server.dispose();
}
