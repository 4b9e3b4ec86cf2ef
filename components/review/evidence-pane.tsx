import { UserRound } from 'lucide-preact';
import type { PageSource } from '../evidence/source-quote';
import { StoredPage } from '../evidence/stored-page';
import { EmptyState } from '../shared/notice';

/** The stored page beside a question, with the words in question marked. */
export function EvidencePane({ source, isLoading }: { source?: PageSource; isLoading?: boolean }) {
  return (
    <section class="review-evidence" aria-label="Evidence">
      {source && <StoredPage source={source} />}
      {!source && !isLoading && (
        <EmptyState icon={UserRound} title="No stored page">
          This was entered by hand.
        </EmptyState>
      )}
    </section>
  );
}
