// The service's types. Only the type checker reads this file.

export type Language = "en" | "si";
export type EnglishMode = "keep" | "spell" | "translate";
export type EngineName = "hybrid" | "exact" | "gru" | "lstm";
/** Phrase → [English, Sinhala]. */
export type Phrases = Record<string, string[]>;
export type Values = Record<string, string | number>;

/** Something to tell the user. `text` says it in their language. */
export interface Notice {
  phrase: string;
  values?: Values;
  text: string;
}

export interface Connection {
  server: string;
  key: string;
}

export interface Settings extends Connection {
  runtime: "device" | "server";
  engine: EngineName;
  english: EnglishMode;
  asYouType: boolean;
  /** Show other people's Singlish in Sinhala. */
  read: boolean;
  language: Language | "auto";
  /** Site → on or off, where the user has said. */
  sites: Record<string, boolean>;
}

/** A dictionary entry always wins, or ranks by how often it was chosen. One that always wins may keep its count. */
export interface Entry {
  typed: string;
  text: string;
  always?: true;
  count?: number;
}

export interface RecordStorage {
  read(key: string): Promise<any>;
  /** Replaces a record in one step, so that two writers lose nothing. */
  update(key: string, change: (record: any) => object): Promise<void>;
  /** Reports every change to a record, whoever makes it. */
  watch(key: string, listener: () => void): void;
}

export interface Segment {
  source: string;
  text: string;
  kind: "sinhala" | "english" | "other";
  alternatives: string[];
  confidence: number;
}

/** The options of /v1/convert. */
export interface EngineOptions {
  english?: EnglishMode;
  engine?: EngineName;
  alternatives?: number;
  context?: string;
  dictionary?: Record<string, string>;
  prefer?: Record<string, Record<string, number>>;
  translate?: string[];
  unfinished?: boolean;
  suggestions?: number;
  only_singlish?: boolean;
}

export interface Conversion {
  text: string;
  segments: Segment[];
  suggestions?: string[];
}

export interface Detection {
  singlish: boolean;
  probability: number;
}

export interface Offer {
  engines: EngineName[];
  englishModes: EnglishMode[];
}

/** Somewhere to convert. Each method rejects with a Problem. */
export interface Engine {
  describe(signal?: AbortSignal): Promise<Offer>;
  convert(text: string, options?: EngineOptions, signal?: AbortSignal): Promise<Conversion>;
  detect(text: string, signal?: AbortSignal): Promise<Detection>;
}

/** What `openConverter` gives, or a stand-in for one in a worker. */
export interface Converter {
  convert(text: string, options: EngineOptions): Conversion | Promise<Conversion>;
  detect(text: string): Detection | Promise<Detection>;
}

export interface ConvertOptions extends Omit<EngineOptions, "dictionary" | "prefer" | "only_singlish"> {
  onlySinglish?: boolean;
  /** Never use the server: the text is not the user's own. */
  onDevice?: boolean;
}

/** An answer, with whether a server gave it and, if the chosen one did not, why. */
export type Reply<Answer> = (Answer & { remote: boolean; notice?: Notice; problem?: never }) | { problem: Notice };
