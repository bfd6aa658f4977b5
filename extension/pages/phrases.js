/** The phrases of the extension's own pages, as [English, Sinhala]. */
export const PHRASES = {
  name: ["Liyanna", "ලියන්න"],
  tagline: ["Type Singlish. Get Sinhala.", "සිංග්ලිෂ්වලින් ලියන්න. සිංහලෙන් ලබා ගන්න."],
  language: ["Interface language", "අතුරුමුහුණතේ භාෂාව"],
  auto: ["Automatic", "ස්වයංක්‍රීය"],
  settingsAndDictionary: ["Settings and dictionary", "සැකසුම් සහ ශබ්දකෝෂය"],

  // The first page
  tryIt: ["Try it", "අත්හදා බලන්න"],
  tryHelp: [
    "Type a sentence as you would in a comment, then pick the Sinhala that appears.",
    "කමෙන්ටුවක ලියන ලෙසම වාක්‍යයක් ලියා, මතු වන සිංහල පෙළ තෝරන්න.",
  ],
  ready: ["There is nothing to set up", "සැකසීමට කිසිවක් නැත"],
  readyHelp: [
    "It works the same on Facebook and YouTube. For any other site, turn it on from Liyanna's button in the browser's extensions menu.",
    "Facebook සහ YouTube හිද එලෙසම ක්‍රියා කරයි. වෙනත් අඩවියක් සඳහා, බ්‍රවුසරයේ දිගු මෙනුවේ ලියන්න බොත්තමෙන් එය සක්‍රිය කරන්න.",
  ],

  // The popup
  onSite: ["Use on {site}", "{site} හි භාවිත කරන්න"],
  noSite: ["Extensions cannot work on this page.", "මෙම පිටුවේ දිගු ක්‍රියා නොකරයි."],
  read: ["Show Singlish comments in Sinhala", "සිංග්ලිෂ් කමෙන්ටු සිංහලෙන් පෙන්වන්න"],
  readHelp: ["On the sites that are on. Always converted on this device.", "සක්‍රිය අඩවිවල. සැමවිටම මෙම උපාංගයේ හරවයි."],

  // Where text is converted
  where: ["Where to convert", "හරවන තැන"],
  device: ["On this device", "මෙම උපාංගයේ"],
  deviceHelp: [
    "Works offline. Nothing that you type or teach is sent anywhere.",
    "අන්තර්ජාලය නැතිවද ක්‍රියා කරයි. ඔබ ලියන හෝ උගන්වන කිසිවක් කොහේටවත් නොයවයි.",
  ],
  server: ["On a server", "සර්වරයක"],
  serverHelp: [
    "For its GRU and LSTM engines, or its own models. It is sent text that looks like Singlish, with any English in it; text that you ask to convert; and the dictionary entries for that text.",
    "එහි GRU සහ LSTM එන්ජින් හෝ එහිම ආකෘති සඳහා. සිංග්ලිෂ් ලෙස පෙනෙන පෙළ (එහි ඇති ඉංග්‍රීසිද සමඟ), ඔබ හැරවීමට ඉල්ලන පෙළ සහ එම පෙළට අදාළ ශබ්දකෝෂ වචන සර්වරයට යැවේ.",
  ],
  address: ["Address", "ලිපිනය"],
  key: ["Key (optional)", "යතුර (අවශ්‍ය නම්)"],
  saveAndTest: ["Save and test", "සුරකා පරීක්ෂා කරන්න"],
  notSaved: ["Not saved.", "සුරැකුවේ නැත."],
  unsaved: ["Not saved yet. Press “Save and test”.", "තවම සුරකා නැත. “සුරකා පරීක්ෂා කරන්න” ඔබන්න."],
  testing: ["Connecting…", "සම්බන්ධ වෙමින්…"],
  private: ["Converting on this device. Nothing is sent.", "මෙම උපාංගයේ හරවයි. කිසිවක් නොයවයි."],
  connected: ["Connected to {server}.", "{server} වෙත සම්බන්ධයි."],
  connectedInClear: [
    "Connected to {server}, without encryption: others on your network can read the text and the key.",
    "{server} වෙත සම්බන්ධයි, නමුත් සංකේතනය නැත: ඔබේ ජාලයේ අන් අයට පෙළ සහ යතුර කියවිය හැක.",
  ],

  // Writing
  writing: ["Writing", "ලිවීම"],
  asYouType: ["Convert as I type", "ලියන අතරතුර හරවන්න"],
  asYouTypeSends: [
    "While this is on, every word you type goes to the server, English too.",
    "මෙය ක්‍රියාත්මක විට, ඉංග්‍රීසි වචනද ඇතුළුව ඔබ ලියන සෑම වචනයක්ම සර්වරයට යැවේ.",
  ],
  english: ["English words", "ඉංග්‍රීසි වචන"],
  keep: ["Keep", "එලෙසම"],
  spell: ["Spell", "සිංහල අකුරින්"],
  translate: ["Translate", "පරිවර්තනය"],
  engine: ["Engine", "එන්ජිම"],
  hybrid: ["By the sentence", "වාක්‍යය අනුව"],
  exact: ["Letter for letter", "අකුරෙන් අකුර"],
  gru: ["GRU network", "GRU ජාලය"],
  lstm: ["LSTM network", "LSTM ජාලය"],
  keys: ["Keys", "කෙටිමං"],
  convertKey: ["Convert to Sinhala", "සිංහලට හරවන්න"],
  restoreKey: ["Bring back what you typed", "ඔබ ලියූ දේ ආපසු ගන්න"],
  checkKey: ["Step through the words that may be wrong", "වැරදි විය හැකි වචන එකින් එක බලන්න"],
  chipKey: ["Go to the chip, to change a word or a mode", "වචනයක් හෝ විකල්පයක් වෙනස් කිරීමට තීරුවට යන්න"],

  // The dictionary
  dictionary: ["Dictionary", "ශබ්දකෝෂය"],
  dictionaryHelp: [
    "Words you correct are ranked your way. Tick “Always” to use a word or a phrase whatever the sentence.",
    "ඔබ නිවැරදි කරන වචනවලට ප්‍රමුඛත්වය ලැබේ. වාක්‍යය කුමක් වුවත් යෙදීමට “සැමවිටම” තෝරන්න.",
  ],
  dictionaryStays: ["This list stays in your browser.", "මෙම ලැයිස්තුව ඔබේ බ්‍රවුසරයේ රැඳේ."],
  dictionarySent: [
    "The server is sent the entries for the words that you type, and a few that start like the last one.",
    "ඔබ ලියන වචනවලට අදාළ ඒවාත්, අවසන් වචනය මෙන් ඇරඹෙන කිහිපයකුත් සර්වරයට යැවේ.",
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
  inLatin: ["“{text}” has Latin letters. What should be saved?", "“{text}” හි ඉංග්‍රීසි අකුරු ඇත. සුරැකිය යුත්තේ කුමක්ද?"],
  keepLatin: ["{text} (as it is)", "{text} (එලෙසම)"],
  cancel: ["Cancel", "අවලංගු කරන්න"],
};
