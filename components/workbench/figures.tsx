/** A row of headline figures, by their labels. */
export function Figures({ figures }: { figures: Record<string, string> }) {
  return (
    <dl class="headline-figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt class="muted">{label}</dt>
          <dd class="numeric">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
