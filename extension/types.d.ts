// Types shared by the extension's classic scripts. Only the type checker reads this file.

/** The detector. `Liyanna.detect(text)` gives `{singlish, probability}`. */
declare var Liyanna: Record<string, any>;
declare function importScripts(...urls: string[]): void;

type Language = "en" | "si";
type EnglishMode = "keep" | "spell" | "translate";
type Phrase = keyof typeof PHRASES;

/** What the user may change from a chip. */
interface Modes {
  english: EnglishMode;
  asYouType: boolean;
}

interface Settings extends Modes {
  server: string;
  key: string;
  language: Language | "auto";
  /** Site → on or off, where the user has said. */
  sites: Record<string, boolean>;
}

/** The part of the settings that reaches a web page's process. */
interface PageSettings extends Modes {
  language: Settings["language"];
  /** Whether to act unasked. */
  enabled: boolean;
}

/** A dictionary entry either always wins, or counts how often it was chosen. */
interface Entry {
  typed: string;
  text: string;
  always?: true;
  count?: number;
}

interface RecordStorage {
  read(key: string): Promise<any>;
  /** Replaces a record in one step, so that two writers lose nothing. */
  update(key: string, change: (record: any) => object): Promise<void>;
}

interface Segment {
  source: string;
  text: string;
  kind: "sinhala" | "english" | "other";
  alternatives: string[];
}

/** Something to tell the user. */
interface Notice {
  phrase: Phrase;
  values?: Record<string, string | number>;
}

type Reply = { segments: Segment[]; englishModes: EnglishMode[]; problem?: never } | { problem: Notice };

/** What the code in a page needs from the extension's background, or from the embed script. */
interface Backend {
  convert(text: string, context: string): Promise<Reply>;
  learn(typed: string, text: string): Promise<unknown>;
  setModes(modes: Partial<Modes>): Promise<unknown>;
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
  english: boolean;
  /** Best first, the Latin original included. */
  readings: string[];
  /** The user chose this reading, so nothing automatic changes it. */
  chosen?: boolean;
}

/** Typed text that as-you-type mode has yet to convert. Any change to it makes a new draft. */
interface Draft extends Span {
  source: string;
  state: "new" | "asked" | "answered" | "failed";
  /** The answer, with offsets from the draft's start. */
  words: Word[];
  /** The converted word before the draft, when the answer merges the two. */
  lead?: Word;
}

/** Who changed a field: the user by typing, the user otherwise (paste, undo), or the page. */
type Cause = "typing" | "editing" | "page";

type Editor = PlainEditor | RichEditor;
type Command = "convert" | "restore" | "open" | "toggle";
