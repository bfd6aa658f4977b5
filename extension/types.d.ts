// Types shared by the content scripts and the embed script, which are classic. Only the type checker reads this file.

type EnglishMode = import("./service/types.js").EnglishMode;
type Segment = import("./service/types.js").Segment;
type AskOptions = import("./service/types.js").ConvertOptions;
type Phrase = keyof typeof CHIP_PHRASES;

/** What the user may change from a chip. */
interface Modes {
  english: EnglishMode;
  asYouType: boolean;
}

/** The part of the settings that reaches a web page's process. */
interface PageSettings extends Modes {
  language: "en" | "si" | "auto";
  /** Whether to act unasked. */
  enabled: boolean;
  /** Whether text goes to a server. */
  remote: boolean;
  /** Whether to show other people's Singlish in Sinhala. */
  read?: boolean;
}

/** Something to tell the user: one of the chip's own phrases, or a backend's with its `text`. */
interface Notice {
  phrase: string;
  values?: Record<string, string | number>;
  text?: string;
  /** Sinhala that could not be put into the field. */
  copy?: string;
}

type Reply =
  | { segments: Segment[]; suggestions?: string[]; englishModes: EnglishMode[]; notice?: Notice; problem?: never }
  | { problem: Notice };

/** What the code in a page needs from the extension's background, or from a Service of its own. */
interface Backend {
  convert(text: string, options: AskOptions): Promise<Reply>;
  /** Never asks a server. */
  detect(text: string): Promise<{ singlish: boolean }>;
  learn(typed: string, text: string): Promise<unknown>;
  setModes(modes: Partial<Modes>): Promise<unknown>;
  warm?(): Promise<unknown>;
  openSettings?(): Promise<unknown>;
}

/** Offsets into a field's text, in UTF-16 units. */
interface Span {
  start: number;
  end: number;
}

interface Replacement extends Span {
  text: string;
}

/** A word in a field: what was typed (`source`), and what stands or is to stand in its place (`text`). */
interface Word extends Replacement {
  source: string;
  confidence: number;
  /** Best first, the Latin original included. */
  readings: string[];
  /** The user chose this reading, so nothing automatic changes it. */
  chosen?: boolean;
  /** Esc kept it in Latin, and so the letters that are added to it too. */
  escaped?: boolean;
}

interface Change extends Replacement {
  /** The words in the new text, with offsets from its start. */
  words?: Word[];
}

/** Typed text that as-you-type mode has yet to convert. Any change to it makes a new draft. */
interface Draft extends Span {
  source: string;
  /** What the user picked for it. True stands for the best suggestion, before that is known. */
  choice?: string | true;
}

/** Who changed a field: the user by typing, the user otherwise (paste, undo), or the page. */
type Cause = "typing" | "editing" | "page";

type Editor = PlainEditor | RichEditor;
type Command = "convert" | "restore" | "open" | "check" | "toggle";
