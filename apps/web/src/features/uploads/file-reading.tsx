"use client";

import { Form, FormFooter } from "@/ui/form";
import { Row } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { useForm } from "@/ui/use-form";
import { Progress } from "./progress";
import { QuestionForm } from "./question-form";
import { ReadingForm } from "./reading-form";
import type { OpenFile } from "./use-files";

function Retry({ file }: { file: OpenFile }) {
  return (
    <Form form={useForm({ initial: {}, submit: () => file.read(file.choices) })}>
      <FormFooter label="Try again" />
    </Form>
  );
}

/** Where the reading of a file stands, until it has been read: under way, waiting for an answer, or refused. */
export function FileReading({ file, mayEdit }: { file: OpenFile; mayEdit: boolean }) {
  const { name, status, choices, question, job } = file;
  if (status === "reading")
    return <Progress label={`Reading ${name}`} fraction={job?.progress || undefined} />;
  if (question && mayEdit) {
    return <QuestionForm question={question} onAnswer={(answer) => file.read({ ...choices, ...answer })} />;
  }
  if (question) return <Notice title="Waiting for an answer">{question.message}</Notice>;
  if (status !== "refused" && status !== "failed") return null;
  return (
    <>
      <Notice tone="danger" role="alert" title="This file cannot be read">
        {file.refusal}
      </Notice>
      {mayEdit && status === "failed" && <Retry file={file} />}
      {mayEdit && status === "refused" && (
        <Row>
          <ReadingForm name={name} options={choices} onChange={(next) => file.read(next)} />
        </Row>
      )}
    </>
  );
}
