// The module that `loader.js` makes of the catalogue. `build/page_words.rs` compiles its messages.

type MessagePart = string | { argument: string } | { capitalised: MessagePart[] } | MessageChoice;

type Messages = Record<string, MessagePart[]>;

interface MessageChoice {
  /** The argument that chooses. */
  select: string;
  variants: Record<string, MessagePart[]>;
  otherwise: string;
}

declare module "*/catalogue.js" {
  export const language: string;
  /** By its code, each language's own name. */
  export const languages: Record<string, string>;
  /** In English. */
  export const messages: Messages;
  export const translation: Messages;
  export function wordsIn(code: string): Promise<Messages>;
  /** Whether a reload would bring another language: the device keeps one as `language`. */
  export function isAnotherWanted(): boolean;
}
