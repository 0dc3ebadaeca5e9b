"use client";

import type { Question, ReadOptions } from "@priorwork/data/table";
import { InputProblems } from "@/trpc/problems";
import { Form, FormFooter } from "@/ui/form";
import { CardsField } from "@/ui/form-fields";
import { Notice } from "@/ui/status";
import { type FormValues, useForm } from "@/ui/use-form";

type QuestionProps = {
  question: Question;
  /** Gets the one option that was asked about. Throws to refuse. */
  onAnswer: (answer: ReadOptions) => Promise<unknown> | void;
};

function Answers({ question: { option, message, answers }, onAnswer }: QuestionProps) {
  const form = useForm<FormValues>({
    initial: {},
    async submit(values) {
      const chosen = answers.find(({ value }) => String(value) === values.answer);
      if (!chosen) throw new InputProblems([{ field: "answer", message: "Choose one." }]);
      await onAnswer({ [option]: chosen.value });
    },
  });
  return (
    <Form form={form}>
      <Notice tone="accent" role="status" title="This file can be read in more than one way">
        {message}
      </Notice>
      <CardsField
        name="answer"
        label="Answer"
        hideLabel
        options={answers.map(({ value, label }) => ({ value: String(value), label }))}
      />
      <FormFooter label="Read the file" />
    </Form>
  );
}

/** A reader's question. No answer is ever chosen in advance, not even that of the question before. */
export const QuestionForm = (props: QuestionProps) => <Answers key={props.question.message} {...props} />;
