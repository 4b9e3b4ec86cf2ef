import type { ComponentChildren } from 'preact';
import type { Question } from '../../lib/trust/review/questions';
import { wordingOf } from './wording';

interface QuestionHeadProps {
  /** Absent once it has been settled. */
  question?: Question;
  /** The firm, and the place within the question. */
  context?: string;
  /** The answers. */
  children: ComponentChildren;
}

/** What is asked, why, and what can be answered. */
export function QuestionHead({ question, context, children }: QuestionHeadProps) {
  const { title, why } = question
    ? wordingOf(question)
    : { title: 'Nothing is left to ask here', why: 'Confirm the record, or go on to the next question.' };
  return (
    <header class="review-question">
      <div aria-live="polite">
        <p class="muted small truncate">{context}</p>
        <h2>{title}</h2>
        <p class="muted">{why}</p>
      </div>
      <div class="review-answers row wrap">{children}</div>
    </header>
  );
}
