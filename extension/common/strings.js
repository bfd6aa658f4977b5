/* exported PHRASES, Problem, languageOf, translator */

// Every phrase of the interface, as [English, Sinhala]. `chrome.i18n` would not do: it follows the browser's own
// language, Chrome has no Sinhala interface, and the embed script runs without it.
const PHRASES = {
  name: ["Liyanna", "ලියන්න"],
  tagline: ["Type Singlish. Get Sinhala.", "සිංග්ලිෂ්වලින් ලියන්න. සිංහලෙන් ලබා ගන්න."],

  // The chip and the candidate list
  convert: ["Convert", "හරවන්න"],
  convertSelection: ["Convert selection", "තේරූ කොටස හරවන්න"],
  convertMenu: ["Convert to Sinhala", "සිංහලට හරවන්න"],
  converting: ["Converting…", "හරවමින්…"],
  converted: ["Converted", "හැරවුවා"],
  restore: ["Undo", "ආපසු"],
  restoreHelp: ["Bring back what you typed", "ඔබ ලියූ දේ ආපසු ගන්න"],
  more: ["Words and options", "වචන සහ විකල්ප"],
  close: ["Close", "වසන්න"],
  words: ["Pick a word to change it", "වෙනස් කිරීමට වචනයක් තෝරන්න"],
  readings: ["Readings of {word}", "{word} සඳහා යෝජනා"],
  english: ["English words", "ඉංග්‍රීසි වචන"],
  keep: ["Keep", "එලෙසම"],
  spell: ["Spell", "සිංහල අකුරින්"],
  translate: ["Translate", "පරිවර්තනය"],
  asYouType: ["Convert as I type", "ලියන අතරතුර හරවන්න"],
  typingOn: ["Converting as you type", "ලියන අතරතුර හරවයි"],
  typingOff: ["No longer converting as you type", "ලියන අතරතුර හැරවීම නැවැත්තුවා"],
  typingKeys: ["Space picks · Esc keeps the Latin", "Space තෝරයි · Esc එලෙසම තබයි"],
  enterHeld: ["Converting the last words first…", "පළමුව අවසන් වචන හරවමින්…"],
  enterAgain: ["Converted. Press Enter again.", "හැරවුවා. නැවත Enter ඔබන්න."],
  enterAsTyped: ["Press Enter again to go on as it is.", "මෙලෙසම ඉදිරියට යාමට නැවත Enter ඔබන්න."],
  nothing: ["There is no Singlish to convert here.", "මෙහි හැරවීමට සිංග්ලිෂ් නැත."],
  overtaken: ["The text changed meanwhile. Convert it again.", "ඒ අතරතුර පෙළ වෙනස් වුණා. නැවත හරවන්න."],
  retry: ["Try again", "නැවත උත්සාහ කරන්න"],
  settings: ["Settings", "සැකසුම්"],

  // What went wrong, and what to do
  unreachable: [
    "Cannot reach {server}. Start the server, or check its address in Settings.",
    "{server} වෙත සම්බන්ධ විය නොහැක. සර්වරය අරඹන්න, නැතහොත් සැකසුම්වල ලිපිනය පරීක්ෂා කරන්න.",
  ],
  slow: ["The server is taking too long. Try again shortly.", "සර්වරය ප්‍රමාදයි. මඳ වේලාවකින් නැවත උත්සාහ කරන්න."],
  needsKey: ["The server wants a valid key. Enter it in Settings.", "සර්වරයට වලංගු යතුරක් අවශ්‍යයි. එය සැකසුම්වල යොදන්න."],
  busy: ["The server is busy. Try again in {seconds} s.", "සර්වරය කාර්යබහුලයි. තත්පර {seconds}කින් නැවත උත්සාහ කරන්න."],
  tooLong: ["This is too long. Select a part and convert that.", "මෙය දිග වැඩියි. කොටසක් තෝරා එය හරවන්න."],
  refused: ["The server refused: {reason}", "සර්වරය ප්‍රතික්ෂේප කළා: {reason}"],
  notLiyanna: [
    "{server} did not answer as a Liyanna server. Check the address in Settings.",
    "{server} ලියන්න සර්වරයක් ලෙස පිළිතුරු දුන්නේ නැත. සැකසුම්වල ලිපිනය පරීක්ෂා කරන්න.",
  ],
  unavailable: [
    "Sinhala conversion is not available. Try again later, or tell this site's owner.",
    "සිංහලට හැරවීම දැන් ක්‍රියා නොකරයි. පසුව උත්සාහ කරන්න, නැතහොත් අඩවියේ හිමිකරුට දන්වන්න.",
  ],
  reload: ["Liyanna stopped answering. Reload this page.", "ලියන්න ප්‍රතිචාර නොදක්වයි. මෙම පිටුව නැවත පූරණය කරන්න."],
  noRoom: ["The result would not fit this box. Shorten the text.", "ප්‍රතිඵලයට මෙම කොටුවේ ඉඩ මදි. පෙළ කෙටි කරන්න."],
  rejected: [
    "This box did not accept the change. Check the text before you post it.",
    "මෙම කොටුව වෙනස පිළිගත්තේ නැත. පළ කිරීමට පෙර පෙළ පරීක්ෂා කරන්න.",
  ],
  newerFormat: [
    "This was saved by a newer Liyanna (format {format}). Update Liyanna to open it.",
    "මෙය සුරැකුවේ නවතම ලියන්න අනුවාදයකින් (ආකෘතිය {format}). විවෘත කිරීමට ලියන්න යාවත්කාලීන කරන්න.",
  ],
  failed: ["That did not work: {reason}", "එය අසාර්ථකයි: {reason}"],

  // The popup
  onSite: ["Use on {site}", "{site} හි භාවිත කරන්න"],
  noSite: ["Extensions cannot work on this page.", "මෙම පිටුවේ දිගු ක්‍රියා නොකරයි."],
  settingsAndDictionary: ["Settings and dictionary", "සැකසුම් සහ ශබ්දකෝෂය"],

  // The options page
  tryIt: ["Try it", "අත්හදා බලන්න"],
  tryHelp: [
    "Type a sentence as you would in a comment, then click the Sinhala that appears. It works the same on Facebook and YouTube.",
    "කමෙන්ටුවක ලියන ලෙසම වාක්‍යයක් ලියා, මතු වන සිංහල පෙළ ක්ලික් කරන්න. Facebook සහ YouTube හිද එලෙසමයි.",
  ],
  server: ["Server", "සර්වරය"],
  serverHelp: [
    "Text goes only to this server, and only when it looks like Singlish or you ask.",
    "පෙළ යවන්නේ මෙම සර්වරයට පමණි; ඒ එය සිංග්ලිෂ් ලෙස පෙනෙන විට හෝ ඔබ ඉල්ලූ විට පමණි.",
  ],
  address: ["Address", "ලිපිනය"],
  key: ["Key (optional)", "යතුර (අවශ්‍ය නම්)"],
  saveAndTest: ["Save and test", "සුරකා පරීක්ෂා කරන්න"],
  testing: ["Connecting…", "සම්බන්ධ වෙමින්…"],
  connected: ["Connected to {server}.", "{server} වෙත සම්බන්ධයි."],
  connectedInClear: [
    "Connected to {server}, without encryption. Use https:// outside your own network.",
    "{server} වෙත සම්බන්ධයි, නමුත් සංකේතනය නැත. ඔබේ ජාලයෙන් පිටත https:// භාවිත කරන්න.",
  ],
  badAddress: [
    "Not saved. Give an address such as https://liyanna.example or http://127.0.0.1:8000.",
    "සුරැකුවේ නැත. https://liyanna.example හෝ http://127.0.0.1:8000 වැනි ලිපිනයක් දෙන්න.",
  ],
  badKey: [
    "Not saved. A key has only Latin letters, digits and punctuation.",
    "සුරැකුවේ නැත. යතුරක තිබිය හැක්කේ ඉංග්‍රීසි අකුරු, ඉලක්කම් සහ විරාම ලකුණු පමණි.",
  ],
  writing: ["Writing", "ලිවීම"],
  asYouTypeHelp: [
    "While this is on, every word you type goes to the server, English too.",
    "මෙය ක්‍රියාත්මක විට, ඉංග්‍රීසි වචනද ඇතුළුව ඔබ ලියන සෑම වචනයක්ම සර්වරයට යැවේ.",
  ],
  language: ["Interface language", "අතුරුමුහුණතේ භාෂාව"],
  auto: ["Automatic", "ස්වයංක්‍රීය"],
  keys: ["Keys", "කෙටිමං"],
  openChip: ["Go to the chip, to change a word or a mode", "වචනයක් හෝ විකල්පයක් වෙනස් කිරීමට තීරුවට යන්න"],
  dictionary: ["Dictionary", "ශබ්දකෝෂය"],
  dictionaryHelp: [
    "Words you correct are ranked your way. Tick “Always” to use one whatever the sentence. This list stays in your browser.",
    "ඔබ නිවැරදි කරන වචනවලට ප්‍රමුඛත්වය ලැබේ. වාක්‍යය කුමක් වුවත් යෙදීමට “සැමවිටම” තෝරන්න. මෙම ලැයිස්තුව ඔබේ බ්‍රවුසරයේ රැඳේ.",
  ],
  typed: ["You type", "ඔබ ලියන දේ"],
  becomes: ["It becomes", "ලැබෙන දේ"],
  always: ["Always", "සැමවිටම"],
  timesChosen: ["Times chosen", "තේරූ වාර"],
  add: ["Add", "එක් කරන්න"],
  remove: ["Remove", "ඉවත් කරන්න"],
  search: ["Search", "සොයන්න"],
  shown: ["Showing {shown} of {total}.", "{total}කින් {shown}ක් පෙන්වයි."],
  noEntries: ["No words yet.", "තවම වචන නැත."],
  export: ["Export", "ගොනුවකට සුරකින්න"],
  import: ["Import", "ගොනුවකින් ගන්න"],
  imported: ["Entries imported: {count}.", "ඇතුළත් කළ වචන: {count}."],
  unchanged: ["Nothing was changed.", "කිසිවක් වෙනස් කළේ නැත."],
  fileTooLarge: ["The file is larger than {megabytes} MB.", "ගොනුව MB {megabytes}ට වඩා විශාලයි."],
  notUtf8: ["The file is not UTF-8 text. Save it as UTF-8.", "ගොනුව UTF-8 පෙළක් නොවේ. එය UTF-8 ලෙස සුරකින්න."],
  notJson: ["The file is not valid JSON: {reason}", "ගොනුව වලංගු JSON නොවේ: {reason}"],
  notDictionary: [
    "This is not a Liyanna dictionary: it needs “format” and “entries”.",
    "මෙය ලියන්න ශබ්දකෝෂයක් නොවේ: “format” සහ “entries” තිබිය යුතුයි.",
  ],
  inEntry: ["Entry {number}:", "අංක {number}:"],
  badTyped: [
    "The typed form must be one word in Latin letters, at most {limit} long.",
    "ලියන දේ ඉංග්‍රීසි අකුරු {limit}කට නොවැඩි එක් වචනයක් විය යුතුයි.",
  ],
  badText: [
    "The result must be one line of 1 to {limit} characters.",
    "ලැබෙන දේ අකුරු 1 සිට {limit} දක්වා එක් පේළියක් විය යුතුයි.",
  ],
  badRank: [
    "It needs either “always”: true, or a whole “count” of 1 or more.",
    "“always”: true හෝ 1ට නොඅඩු පූර්ණ “count” අගයක්, දෙකෙන් එකක් තිබිය යුතුයි.",
  ],
  dictionaryFull: ["A dictionary holds at most {limit} entries.", "ශබ්දකෝෂයක තිබිය හැක්කේ වචන {limit}ක් පමණි."],
};

/** A failure that the user can be told about in either language. */
class Problem extends Error {
  /**
   * @param {Phrase} phrase
   * @param {Notice["values"]} [values]
   */
  constructor(phrase, values) {
    super(phrase);
    /** @type {Notice} */
    this.notice = { phrase, values };
  }

  /**
   * @param {unknown} error
   * @returns {Notice}
   */
  static noticeOf(error) {
    return error instanceof Problem ? error.notice : { phrase: "failed", values: { reason: String(error) } };
  }
}

/**
 * @param {Settings["language"]} setting
 * @returns {Language}
 */
function languageOf(setting) {
  if (setting !== "auto") return setting;
  return /^si\b/.test(navigator.language) ? "si" : "en";
}

/**
 * @param {Settings["language"]} setting
 * @returns {(phrase: Phrase, values?: Notice["values"]) => string}
 */
function translator(setting) {
  const column = languageOf(setting) === "si" ? 1 : 0;
  return (phrase, values = {}) => PHRASES[phrase][column].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}
