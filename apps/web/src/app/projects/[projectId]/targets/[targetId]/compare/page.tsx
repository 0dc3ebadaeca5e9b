import { type Query, readChoice } from "@/features/compare/address";
import { ComparisonView } from "@/features/compare/comparison-view";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Compare" };

export default async function Compare({ params, searchParams }: InTarget & { searchParams: Promise<Query> }) {
  const { target, place } = await loadTarget(await params);
  const choice = readChoice(await searchParams);
  const comparison = await orNotFound(serverCaller().compare.get({ ...place, ...choice }));
  return (
    <Page width="full">
      <PageHeader eyebrow={target.definition.name} title="Compare" />
      <ComparisonView {...{ place, choice, comparison }} />
    </Page>
  );
}
