/* exported CHIP_PHRASES, chipLanguage, phrasesIn */

// What the chip and the strip say, as [English, Sinhala]. Each must fit a phone. A backend's problems come with their
// own words. `chrome.i18n` would not do: Chrome has no Sinhala interface, and the embed script runs without it.
const CHIP_PHRASES = {
  name: ["Liyanna", "ලියන්න"],
  convert: ["Convert", "හරවන්න"],
  convertSelection: ["Convert selection", "තේරූ කොටස හරවන්න"],
  converting: ["Converting…", "හරවමින්…"],
  converted: ["Converted", "හැරවුවා"],
  restore: ["Undo", "ආපසු"],
  restoreHelp: ["Bring back what you typed", "ඔබ ලියූ දේ ආපසු ගන්න"],
  check: ["Check {count}", "බලන්න {count}"],
  checkHelp: ["Go to the next doubtful word", "ඊළඟ සැක සහිත වචනයට යන්න"],
  doubtful: ["{word}, doubtful", "{word}, සැක සහිතයි"],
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
  enterHeld: ["Converting the last words first…", "අවසන් වචන හරවමින්…"],
  enterAgain: ["Press Enter again to send.", "යැවීමට නැවත Enter ඔබන්න."],
  nothing: ["There is no Singlish to convert here.", "මෙහි හැරවීමට සිංග්ලිෂ් නැත."],
  noDoubts: ["No word is in doubt.", "සැක සහිත වචන නැත."],
  overtaken: ["The text changed meanwhile. Convert it again.", "පෙළ වෙනස් වුණා. නැවත හරවන්න."],
  retry: ["Try again", "නැවත"],
  settings: ["Settings", "සැකසුම්"],
  copy: ["Copy", "පිටපත් කරන්න"],
  copied: ["Copied. Paste it over your text.", "පිටපත් කළා. ඔබේ පෙළ මත අලවන්න."],
  noRoom: ["The result would not fit this box.", "ප්‍රතිඵලයට මෙහි ඉඩ මදි."],
  cannotEdit: ["This box cannot be changed from outside.", "මෙම කොටුව වෙනස් කළ නොහැක."],
  rejected: ["This box refused a change. Check the text.", "වෙනසක් පිළිගත්තේ නැත. පෙළ පරීක්ෂා කරන්න."],
  unavailable: ["Sinhala conversion is not available now.", "සිංහලට හැරවීම දැන් ක්‍රියා නොකරයි."],
  reload: ["Liyanna stopped answering. Reload this page.", "පිළිතුරක් නැත. පිටුව නැවත පූරණය කරන්න."],
  failed: ["That did not work: {reason}", "එය අසාර්ථකයි: {reason}"],
};

/** @param {PageSettings["language"]} setting */
function chipLanguage(setting) {
  return /^si\b/.test(setting === "auto" ? navigator.language : setting) ? "si" : "en";
}

/**
 * @param {PageSettings["language"]} setting
 * @returns {(phrase: Phrase, values?: Notice["values"]) => string}
 */
function phrasesIn(setting) {
  const column = chipLanguage(setting) === "si" ? 1 : 0;
  return (phrase, values = {}) => CHIP_PHRASES[phrase][column].replace(/{(\w+)}/g, (_, name) => String(values[name]));
}
