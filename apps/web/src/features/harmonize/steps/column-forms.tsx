"use client";

import { Columns } from "@/ui/layout";
import {
  ChoiceControl,
  ColumnControl,
  MissingCodes,
  NameControl,
  NumberControl,
  UnitControl,
} from "./controls";

const NewColumn = () => (
  <Columns>
    <NameControl field="as" label="Name for the new column" />
    <MissingCodes />
  </Columns>
);

export const DurationForm = () => (
  <>
    <Columns>
      <ColumnControl field="start" label="From" />
      <ColumnControl field="end" label="To" />
      <ColumnControl field="otherwise" label="Or, where that is blank" optional />
    </Columns>
    <ChoiceControl
      field="countFirstDay"
      label="The first date is"
      hint="A day's difference moves events across a cutoff, so check the study's convention."
      options={[
        [false, "Day 0"],
        [true, "Day 1"],
      ]}
    />
    <NewColumn />
  </>
);

export const TimeUnitForm = () => (
  <>
    <Columns>
      <ColumnControl field="column" label="Column of the time" />
      <UnitControl field="from" label="From" />
      <UnitControl field="to" label="To" hint="A year is 365.25 days, a month a twelfth of it." />
    </Columns>
    <NewColumn />
  </>
);

export const ConvertForm = () => (
  <>
    <ColumnControl field="column" label="Column of the measurement" />
    <Columns>
      <NumberControl field="multiply" label="Multiply by" />
      <NumberControl field="add" label="Then add" optional />
      <NameControl field="unit" label="New unit" optional />
    </Columns>
    <NewColumn />
  </>
);

export const ChangeForm = () => (
  <>
    <Columns>
      <ColumnControl field="column" label="Later value" />
      <ColumnControl field="baseline" label="Baseline" />
      <ChoiceControl
        field="percent"
        label="As a"
        options={[
          [false, "Difference"],
          [true, "Percentage"],
        ]}
      />
    </Columns>
    <NewColumn />
  </>
);
