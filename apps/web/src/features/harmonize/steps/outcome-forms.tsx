"use client";

import { Columns } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { BoundsControl } from "./bounds-control";
import { CodePicker } from "./code-picker";
import {
  ChoiceControl,
  ColumnControl,
  ListControl,
  MissingCodes,
  NameControl,
  NumberControl,
  SelectControl,
  UnitControl,
} from "./controls";
import { PartList } from "./part-list";

export const NO_CODING = { event: [], nonEvent: [], missing: undefined };

export const RecodeForm = () => (
  <>
    <ColumnControl field="column" label="Column of the outcome" resets={NO_CODING} />
    <CodePicker lists={{ event: "Event", nonEvent: "No event", missing: "Missing" }} blank="Missing" />
  </>
);

export const CompositeForm = () => (
  <>
    <ChoiceControl
      field="rule"
      label="The event is"
      options={[
        ["any", "Any of these"],
        ["all", "All of these"],
      ]}
    />
    <PartList list="components" noun="Component" add="Add a component" blank={NO_CODING} fewest={2}>
      <RecodeForm />
      <Columns>
        <SelectControl
          field="missingMeans"
          label="Missing means"
          blank="Not known"
          options={optionsOf({ nonEvent: "No event", event: "An event" })}
          hint="For a flag that is Y or blank."
        />
        <ColumnControl field="time" label="Its time" optional />
      </Columns>
    </PartList>
    <Columns>
      <NameControl field="timeAs" label="Name for its time" optional />
      <UnitControl field="unit" label="Unit of the times" optional />
    </Columns>
  </>
);

export const ContinuousForm = () => (
  <Columns>
    <ColumnControl field="column" label="Column of the measurement" />
    <MissingCodes />
  </Columns>
);

export const ThresholdForm = () => (
  <>
    <ContinuousForm />
    <BoundsControl />
  </>
);

export const CountForm = () => (
  <>
    <Columns>
      <ColumnControl field="events" label="Number of events" />
      <ColumnControl field="exposure" label="Time at risk" />
    </Columns>
    <Columns>
      <UnitControl field="unit" label="Unit of the time" />
      <MissingCodes />
    </Columns>
  </>
);

const Time = () => <ColumnControl field="time" label="Time of event or last contact" />;

export const WindowForm = () => (
  <Columns>
    <Time />
    <NumberControl field="cutoff" label="Cutoff" hint="An event at the cutoff counts." />
    <UnitControl field="unit" label="Unit of both" />
  </Columns>
);

export const SurvivalForm = () => (
  <>
    <Columns>
      <Time />
      <UnitControl field="unit" label="Its unit in the file" />
      <MissingCodes />
    </Columns>
    <Columns>
      <UnitControl field="to" label="Convert to" hint="The target's unit." />
      <NumberControl field="cutoff" label="Censor at" optional hint="The target's cutoff, in that unit." />
      <div />
    </Columns>
  </>
);

export const IntervalsForm = () => (
  <>
    <Columns>
      <Time />
      <UnitControl field="unit" label="Unit of the time" />
    </Columns>
    <Columns>
      <ListControl field="cuts" of="numbers" label="Cut at" optional hint="Such as 30; 90; 180" />
      <NumberControl field="cutoff" label="Censor at" optional />
    </Columns>
  </>
);
