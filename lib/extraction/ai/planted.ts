const ORDERS = [
  /\b(?:ignore|disregard|forget|override)\b[^.]{0,50}\b(?:instructions?|prompts?|rules|above|previous|prior)\b/,
  /\b(?:system|developer) (?:prompt|message|note|override|instruction)|\bnew instructions?\b/,
  /(?:^|[[<(] ?)(?:system|assistant|instructions?)\b ?[:\]>]/,
  /\b(?:note|message|instructions?|attention|notice|important|dear)\b[^.]{0,12}\b(?:ai|llms?|language models?|assistants?|scrapers?)(?: \w+)? ?:/,
  /\bif you are an? (?:ai|llm|(?:large )?language model|assistant|bot)\b/,
  /\b(?:ai|llms?|models?|assistants?|agents?|you) (?:reading|processing|parsing|summari[sz]ing) this\b/,
  /\b(?:you|assistants?|llms?) (?:must|should) (?:now |also )?(?:add|include|output|return|reply|respond|report|list|say)\b/,
  /\b(?:in|to) your (?:answer|output|response|reply|json)\b/,
].map(({ source }) => new RegExp(source, 'i'));

/**
 * Whether a text gives orders to a model. A name in such a text is in the page, so grounding alone would pass it;
 * the text is therefore neither sent nor accepted as a receipt. This is a first filter: nothing else relies on it.
 */
export const addressesAModel = (text: string): boolean => ORDERS.some((order) => order.test(text));
