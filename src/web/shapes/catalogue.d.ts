// The module that `loader.js` makes of the catalogue. `build/page_words.rs` compiles its messages.

type MessagePart = string | { argument: string } | { capitalised: MessagePart[] } | MessageChoice;

interface MessageChoice {
  /** The argument that chooses. */
  select: string;
  variants: Record<string, MessagePart[]>;
  otherwise: string;
}

declare module "*/catalogue.js" {
  export const language: string;
  export const messages: Record<string, MessagePart[]>;
}
