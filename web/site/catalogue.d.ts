// What bridge/native/catalogue.c writes.

interface Example {
  rule: string;
  description: string;
  /** Only an example that gets a link has them. */
  piles?: string;
}

declare const examples: Example[];
export default examples;
