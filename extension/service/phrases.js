/**
 * What can go wrong, as [English, Sinhala]. Those that a chip shows must fit a phone.
 * @satisfies {import("./types.js").Phrases}
 */
export const PROBLEMS = {
  onDevice: ["Converting on this device.", "මෙම උපාංගයේ හරවයි."],
  unreachable: ["Cannot reach {server}.", "{server} වෙත සම්බන්ධ විය නොහැක."],
  slow: ["The server is taking too long.", "සර්වරය ප්‍රමාදයි."],
  needsKey: ["The server wants a valid key.", "සර්වරයට වලංගු යතුරක් අවශ්‍යයි."],
  busy: ["The server is busy for {seconds} s.", "සර්වරය තත්පර {seconds}ක් කාර්යබහුලයි."],
  refused: ["The server refused: {reason}", "සර්වරය ප්‍රතික්ෂේප කළා: {reason}"],
  notLiyanna: ["{server} did not answer as a Liyanna server.", "{server} ලියන්න සර්වරයක් නොවේ."],
  inClear: ["{server} is not encrypted. It needs https://.", "{server} සංකේතනය කර නැත. https:// අවශ්‍යයි."],
  noConsent: ["The browser has not allowed sending text.", "පෙළ යැවීමට බ්‍රවුසරයේ අවසර නැත."],
  tooLong: ["This is too long. Convert it in parts.", "මෙය දිග වැඩියි. කොටස් වශයෙන් හරවන්න."],
  noDevice: ["This needs the converter on the device.", "මෙයට උපාංගයේ පරිවර්තකය අවශ්‍යයි."],
  noModels: ["The converter did not load: {reason}", "පරිවර්තකය පූරණය වුණේ නැත: {reason}"],
  failed: ["That did not work: {reason}", "එය අසාර්ථකයි: {reason}"],

  badAddress: [
    "Give an address such as https://liyanna.example or http://127.0.0.1:8000.",
    "https://liyanna.example හෝ http://127.0.0.1:8000 වැනි ලිපිනයක් දෙන්න.",
  ],
  badKey: [
    "A key has only Latin letters, digits and punctuation.",
    "යතුරක තිබිය හැක්කේ ඉංග්‍රීසි අකුරු, ඉලක්කම් සහ විරාම ලකුණු පමණි.",
  ],
  newerFormat: [
    "Saved by a newer Liyanna (format {format}). Update Liyanna.",
    "සුරැකුවේ නවතම ලියන්න අනුවාදයකින් (ආකෘතිය {format}). යාවත්කාලීන කරන්න.",
  ],
  notStored: [
    "The browser would not store this, so it lasts until the page closes.",
    "බ්‍රවුසරය මෙය සුරැකුවේ නැත. එය රැඳෙන්නේ පිටුව වසන තුරු පමණි.",
  ],

  fileTooLarge: ["The file is larger than {megabytes} MB.", "ගොනුව MB {megabytes}ට වඩා විශාලයි."],
  notUtf8: ["The file is not UTF-8 text. Save it as UTF-8.", "ගොනුව UTF-8 පෙළක් නොවේ. එය UTF-8 ලෙස සුරකින්න."],
  notJson: ["The file is not valid JSON: {reason}", "ගොනුව වලංගු JSON නොවේ: {reason}"],
  notDictionary: [
    "This is not a Liyanna dictionary: it needs “format” and “entries”.",
    "මෙය ලියන්න ශබ්දකෝෂයක් නොවේ: “format” සහ “entries” තිබිය යුතුයි.",
  ],
  inEntry: ["Entry {number}:", "අංක {number}:"],
  badTyped: [
    "The typed form must be a word or a phrase in Latin letters, at most {limit} long.",
    "ලියන දේ ඉංග්‍රීසි අකුරු {limit}කට නොවැඩි වචනයක් හෝ වචන කිහිපයක් විය යුතුයි.",
  ],
  badText: [
    "The result must be one line of 1 to {limit} characters.",
    "ලැබෙන දේ අකුරු 1 සිට {limit} දක්වා එක් පේළියක් විය යුතුයි.",
  ],
  badRank: [
    "It needs “always”: true, or a whole “count” of 1 or more.",
    "“always”: true හෝ 1ට නොඅඩු පූර්ණ “count” අගයක් තිබිය යුතුයි.",
  ],
  dictionaryFull: ["A dictionary holds at most {limit} entries.", "ශබ්දකෝෂයක තිබිය හැක්කේ වචන {limit}ක් පමණි."],
};
