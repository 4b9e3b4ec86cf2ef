const STAGE =
  /\b(?:pr[eé][- ]?seed|(?:pre[- ]?)?s[eé]ries?[- ](?:[A-H]\d?\+?|seed)(?![\p{L}])|seed(?: extension|\+)?|angel|amor[cç]age|(?:early|late|later|growth|mid)[- ]stage|pre[- ]ipo|(?:(?:management|leveraged|growth) )?buy[- ]?out|[LM]BO|carve[- ]?out|(?:growth|expansion|development) (?:equity|capital)|recapitali[sz]ation|take[- ]private|public[- ]to[- ]private)/iu;
/** These are stages only where they stand alone. */
const BROAD_STAGE =
  /^(?:growth|venture|early|late|expansion|incubation|incubated|bridge|secondary|start-?up|scale-?up)$/i;
const FUND =
  /^(?:[\p{L}\d&.' ]{0,30}\s)?(?:funds?|fonds|fondo|spv)(?:\s(?:[IVX]{1,5}|\d{1,4}|one|two|three|[A-D]))?$/iu;

/** The funding stage or deal type that the text names, as written. */
export function stageIn(text: string): string | undefined {
  return STAGE.exec(text)?.[0] ?? BROAD_STAGE.exec(text.replace(/,? (?:in |[-–—] )?(?:\p{L}+ )?\d{4}$/u, ''))?.[0];
}

/** Whether the text is a stage and little else. */
export function isStage(text: string): boolean {
  return text.length <= 32 && (stageIn(text)?.length ?? 0) >= text.replace(/\s(?:stage|round)$/i, '').length * 0.7;
}

export const isFund = (text: string): boolean => text.length <= 45 && FUND.test(text);
