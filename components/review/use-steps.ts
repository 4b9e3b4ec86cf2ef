import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isRecordCause } from '../../lib/model/question';
import type { Question } from '../../lib/trust/review/questions';

/** What is on show at one time: a whole question, or one record of a question whose records are judged one by one. */
export interface Step {
  /** The question's key or the record's id. */
  id: string;
  question: Question;
}

interface Steps {
  questions: Question[];
  /** What is on show, and its step unless it has been settled. */
  id?: string;
  step?: Step;
  previous?: Step;
  next?: Step;
  /** Without an id, it shows the first step. */
  show: (id: string | undefined) => void;
}

export const stepsOf = (question: Question): Step[] =>
  isRecordCause(question.cause)
    ? question.rows.map(({ holding }) => ({ id: holding.id, question }))
    : [{ id: question.key, question }];

/**
 * The reviewer's place among questions that change under them. What is on show stays until they move on, also when a
 * crawl puts others before it or an edit settles it, so that no key acts on what they have not seen. A question that has
 * been listed stays while it has rows, however few.
 */
export function useSteps(all: readonly Question[] | undefined): Steps {
  const listed = useRef(new Set<string>()).current;
  const [questions, steps] = useMemo(() => {
    for (const { key, isWorthAsking } of all ?? []) if (isWorthAsking) listed.add(key);
    const asked = all?.filter(({ key }) => listed.has(key)) ?? [];
    return [asked, asked.flatMap(stepsOf)] as const;
  }, [all]);
  const [picked, setPicked] = useState<{ id: string; index: number }>();
  const indexOf = (id: string | undefined) => steps.findIndex((step) => step.id === id);
  const id = picked?.id ?? steps[0]?.id;
  const found = indexOf(id);
  const index = found >= 0 ? found : (picked?.index ?? 0);
  useLayoutEffect(() => setPicked(id ? { id, index } : undefined), [all]);
  return {
    questions,
    id,
    step: steps[found],
    previous: steps[index - 1],
    next: steps[found >= 0 ? index + 1 : index],
    show: (wanted) =>
      setPicked(wanted ? { id: wanted, index: indexOf(wanted) < 0 ? index : indexOf(wanted) } : undefined),
  };
}
