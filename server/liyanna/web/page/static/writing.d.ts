// The server joins writing.js from the extension's content scripts. Only the type checker reads this file.

import type { Notice, Settings } from "../extension/service/types.js";

type Modes = Pick<Settings, "english" | "asYouType" | "language"> & { remote: boolean };

/** See extension/embed/attach.js. */
export function attachWriting(
  field: HTMLTextAreaElement,
  backend: object,
  options: Modes & { strip: Element; onChange(): void },
): {
  configure(modes: Modes): void;
  finish(): Promise<void>;
  convert(): Promise<Notice | null>;
  adopt(start: number): void;
};

export function isDoubtful(word: { confidence: number; chosen?: boolean }): boolean;
