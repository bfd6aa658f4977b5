/** The app's phrases, as [English, Sinhala], beside those that it shares with the extension's pages. */
export const PHRASES = {
  sections: ["Sections", "කොටස්"],
  write: ["Write", "ලිවීම"],
  sideBySide: ["Side by side", "දෙපසින්"],
  files: ["Files", "ගොනු"],
  extension: ["Extension", "දිගුව"],
  settings: ["Settings", "සැකසුම්"],
  retry: ["Try again", "නැවත උත්සාහ කරන්න"],

  // The box
  writeHere: ["Type Singlish here", "මෙහි සිංග්ලිෂ්වලින් ලියන්න"],
  copy: ["Copy", "කොපි කරන්න"],
  copied: ["Copied.", "කොපි කළා."],
  selected: ["Selected. Press Ctrl+C, or choose Copy.", "තෝරා ඇත. Ctrl+C ඔබන්න, නැතහොත් Copy තෝරන්න."],
  share: ["Share", "යවන්න"],
  notShared: ["It could not be shared. Copy it instead.", "යැවීමට නොහැකි වුණා. කොපි කරන්න."],
  clear: ["Clear", "මකන්න"],
  bringBack: ["Bring back", "ආපසු ගන්න"],
  earlierText: ["Earlier text", "පෙර පෙළ"],
  empty: ["Write something first.", "පළමුව යමක් ලියන්න."],
  unconverted: ["Some words are not converted yet.", "සමහර වචන තවම හරවා නැත."],
  draftNotKept: ["This browser will not keep your draft.", "මෙම බ්‍රවුසරය ඔබ ලියූ දේ සුරකින්නේ නැත."],

  // Side by side
  singlish: ["Singlish", "සිංග්ලිෂ්"],
  sinhala: ["Sinhala", "සිංහල"],
  example: ["Try an example", "උදාහරණයක්"],
  characters: ["Characters: {count}", "අකුරු: {count}"],
  converting: ["Converting…", "හරවමින්…"],
  readings: ["Other readings", "වෙනත් යෝජනා"],
  pickWord: ["Pick a word for other readings.", "වෙනත් යෝජනා සඳහා වචනයක් තෝරන්න."],
  wavyWords: ["Words with a wavy line may be wrong.", "රැලි ඉර ඇති වචන වැරදි විය හැක."],
  check: ["Check {count}", "බලන්න {count}"],
  doubtful: ["{word}, doubtful", "{word}, සැක සහිතයි"],
  boxFull: [
    "This box converts up to {count} characters. Convert the text in parts, or as a file.",
    "මෙහි හැරවිය හැක්කේ අකුරු {count}ක් පමණි. කොටස් වශයෙන් හෝ ගොනුවක් ලෙස හරවන්න.",
  ],

  // Settings
  gru: ["GRU", "GRU"],
  lstm: ["LSTM", "LSTM"],
  keepHint: ["English words stay as typed.", "ඉංග්‍රීසි වචන ලියූ ලෙසම තබයි."],
  spellHint: [
    "English words are written in Sinhala letters: office → ඔෆිස්.",
    "ඉංග්‍රීසි වචන සිංහල අකුරින් ලියයි: office → ඔෆිස්.",
  ],
  translateHint: [
    "English words are translated where Sinhala has an everyday word.",
    "එදිනෙදා සිංහල වචනයක් ඇති ඉංග්‍රීසි වචන පරිවර්තනය කරයි.",
  ],
  hybridHint: ["Reading by the sentence is the most accurate.", "වාක්‍යය අනුව හැරවීම වඩාත් නිවැරදියි."],
  exactHint: ["Each key gives one fixed letter: kaNa → කණ.", "සෑම යතුරකටම නියමිත අකුරක් ලැබේ: kaNa → කණ."],
  gruHint: [
    "The server's GRU network works alone, a word at a time, and makes more mistakes.",
    "සර්වරයේ GRU ජාලය වචනයෙන් වචනය හරවයි. වැරදි වැඩියි.",
  ],
  lstmHint: [
    "The server's LSTM network works alone, a sentence at a time, and may change or drop words.",
    "සර්වරයේ LSTM ජාලය වාක්‍යයෙන් වාක්‍යය හරවයි. වචන වෙනස් වීමට හෝ හැලීමට ඉඩ ඇත.",
  ],
  wordList: ["English words to always translate", "සැමවිටම පරිවර්තනය කළ යුතු වචන"],
  addFromFile: ["Add from a file…", "ගොනුවකින් එක් කරන්න…"],
  addedWords: ["Added the words of {name}.", "{name} හි වචන එක් කළා."],
  notEnglish: [
    "Only English words can be translated, so these never apply: {words}.",
    "පරිවර්තනය කළ හැක්කේ ඉංග්‍රීසි වචන පමණි. මේවා නොසලකයි: {words}.",
  ],
  tooManyWords: [
    "The list to translate is too long. Keep it to {count} words.",
    "පරිවර්තන ලැයිස්තුව දිග වැඩියි. වචන {count}කට සීමා කරන්න.",
  ],
  learnHelp: [
    "Words that you correct under Write are remembered. The file is the same as the extension's.",
    "“ලිවීම” යටතේ ඔබ නිවැරදි කරන වචන මතක තබා ගනී. ගොනුව දිගුවේ ගොනුවට සමානයි.",
  ],
  times: ["chosen {count}×", "{count} වරක්"],

  // The offline copy
  hereOnly: ["Nothing you type leaves this device.", "ඔබ ලියන කිසිවක් පිටතට නොයයි."],
  sentToServer: ["What you type goes to this server.", "ඔබ ලියන දේ මෙම සර්වරයට යැවේ."],
  getCopy: ["Use offline ({size} MB)", "ඕෆ්ලයින් භාවිතය ({size} MB)"],
  offlineUse: ["Offline use", "ඕෆ්ලයින් භාවිතය"],
  offlineHelp: [
    "The offline copy converts on this device, with no connection. Install the app from the browser's menu, and other apps can share text to it.",
    "ඕෆ්ලයින් පිටපත අන්තර්ජාලය නැතිව මෙම උපාංගයේම හරවයි. බ්‍රවුසරයේ මෙනුවෙන් යෙදුම ස්ථාපනය කළ විට, වෙනත් යෙදුම්වලින් එයට පෙළ යැවිය හැක.",
  ],
  install: ["Install the app", "යෙදුම ස්ථාපනය කරන්න"],
  removeCopy: ["Remove the offline copy", "ඕෆ්ලයින් පිටපත ඉවත් කරන්න"],
  downloading: ["Downloading the converter", "පරිවර්තකය බාගත වෙමින්"],
  updating: ["Downloading an update", "නව අනුවාදය බාගත වෙමින්"],
  amount: ["{done} of {size} MB", "{done} / {size} MB"],
  interrupted: ["The download stopped. It will go on from here.", "බාගැනීම නතර වුණා. මෙතැන් සිට නැවත ඇරඹේ."],
  damaged: [
    "The download was damaged, or the site is being updated. Try again later.",
    "බාගත් දේ දෝෂ සහිතයි, නැතහොත් අඩවිය යාවත්කාලීන වෙමින් පවතී. පසුව උත්සාහ කරන්න.",
  ],
  noSpace: [
    "There is no room for the offline copy. Free some space and try again.",
    "ඕෆ්ලයින් පිටපතට ඉඩ මදි. ඉඩ නිදහස් කර නැවත උත්සාහ කරන්න.",
  ],
  cannotKeep: [
    "An offline copy needs an https:// address, and a browser that lets sites store data.",
    "ඕෆ්ලයින් පිටපතකට https:// ලිපිනයක් සහ දත්ත සුරැකීමට ඉඩ දෙන බ්‍රවුසරයක් අවශ්‍යයි.",
  ],
  loadsEachTime: [
    "This browser keeps no offline copy, so each visit loads up to {size} MB.",
    "මෙම බ්‍රවුසරය ඕෆ්ලයින් පිටපතක් තබා නොගනී. සෑම වරකම {size} MB දක්වා බාගත වේ.",
  ],
  kept: ["Ready. It now works offline.", "සූදානම්. දැන් අන්තර්ජාලය නැතිවද ක්‍රියා කරයි."],
  updateOffered: ["There is an update ({size} MB).", "නව අනුවාදයක් ඇත ({size} MB)."],
  download: ["Download", "බාගන්න"],
  updateReady: [
    "The update starts when you close Liyanna and open it again.",
    "ලියන්න වසා නැවත විවෘත කළ විට නව අනුවාදය ක්‍රියාත්මක වේ.",
  ],
  ok: ["OK", "හරි"],

  // The server
  keyNeeded: [
    "This server needs an API key. Ask the person who runs it.",
    "මෙම සර්වරයට API යතුරක් අවශ්‍යයි. එය පවත්වාගෙන යන අයගෙන් විමසන්න.",
  ],
  useKey: ["Use this key", "මෙම යතුර යොදන්න"],
  remember: ["Remember on this device", "මෙම උපාංගයේ මතක තබා ගන්න"],
  wrongKey: ["The server did not accept that key.", "සර්වරය එම යතුර පිළිගත්තේ නැත."],
  forgetKey: ["Forget the API key", "API යතුර අමතක කරන්න"],
  pause: ["The server asked for a pause. Seconds to go:", "සර්වරය විරාමයක් ඉල්ලුවා. ඉතිරි තත්පර:"],
  noAnswer: [
    "The server does not answer. Check your connection and try again.",
    "සර්වරයෙන් පිළිතුරක් නැත. සම්බන්ධතාව පරීක්ෂා කර නැවත උත්සාහ කරන්න.",
  ],
  tooMuch: [
    "This is more than the server takes at once. Try a smaller part.",
    "සර්වරයට එකවර මෙතරම් ගත නොහැක. කුඩා කොටසක් උත්සාහ කරන්න.",
  ],
  wrongAddress: [
    "The server does not work at this address. Tell the person who runs it.",
    "සර්වරය මෙම ලිපිනයෙන් ක්‍රියා නොකරයි. එය පවත්වාගෙන යන අයට දන්වන්න.",
  ],
  notUnderstood: [
    "The server did not understand this page, and may have been updated. Reload the page.",
    "සර්වරයට මෙම පිටුව තේරුණේ නැත. පිටුව නැවත පූරණය කරන්න.",
  ],
  serverFailed: [
    "The server failed. Try again, and tell the person who runs it if that does not help.",
    "සර්වරයේ දෝෂයක්. නැවත උත්සාහ කරන්න. එසේත් නොහැකි නම් එය පවත්වාගෙන යන අයට දන්වන්න.",
  ],

  // The extension and the embed line
  elsewhere: ["Use it where you write", "ඔබ ලියන තැනම භාවිත කරන්න"],
  onSites: ["On Facebook, YouTube and other sites", "Facebook, YouTube සහ වෙනත් අඩවිවල"],
  extensionHelp: [
    "On a computer, the browser extension converts Singlish inside the comment box, with nothing sent anywhere.",
    "පරිගණකයක, බ්‍රවුසර දිගුව කමෙන්ටු කොටුව තුළම සිංග්ලිෂ් හරවයි. කිසිවක් පිටතට නොයවයි.",
  ],
  downloadExtension: ["Download the extension", "දිගුව බාගන්න"],
  inChrome: [
    "In Chrome or Edge: unzip it, open chrome://extensions, turn on “Developer mode”, and give the folder to “Load unpacked”.",
    "Chrome හෝ Edge හි: zip ගොනුව දිග හැර, chrome://extensions විවෘත කර, “Developer mode” සක්‍රිය කර, ෆෝල්ඩරය “Load unpacked” වෙත දෙන්න.",
  ],
  inFirefox: [
    "In Firefox: open about:debugging, then “This Firefox”, and give the zip to “Load Temporary Add-on”. It stays until Firefox closes.",
    "Firefox හි: about:debugging හි “This Firefox” වෙත ගොස්, zip ගොනුව “Load Temporary Add-on” වෙත දෙන්න. එය Firefox වසන තුරු පවතී.",
  ],
  useThisServer: [
    "To use this server's engines instead, give its options page this address:",
    "ඒ වෙනුවට මෙම සර්වරය භාවිත කිරීමට, දිගුවේ සැකසුම්වලට මෙම ලිපිනය දෙන්න:",
  ],
  onYourSite: ["On your own site", "ඔබේම අඩවියේ"],
  embedHelp: [
    "Add this line to your page, and give each field the attribute data-liyanna.",
    "මෙම පේළිය ඔබේ පිටුවට එක් කර, සෑම කොටුවකටම data-liyanna යොදන්න.",
  ],
  embedOnServer: [
    "The person who runs this server must allow your site.",
    "මෙම සර්වරය පවත්වාගෙන යන අය ඔබේ අඩවියට අවසර දිය යුතුයි.",
  ],
  embedOnDevice: ["It converts on your visitor's device.", "එය ඔබේ අඩවියට එන අයගේ උපාංගයේම හරවයි."],
  serverKeepsNothing: [
    "Liyanna's server keeps none of your text. Your draft, settings and dictionary are kept in this browser.",
    "ලියන්න සර්වරය ඔබේ පෙළ තබා නොගනී. ඔබ ලියූ දේ, සැකසුම් සහ ශබ්දකෝෂය මෙම බ්‍රවුසරයේ සුරැකේ.",
  ],
  hostSeesNothing: [
    "This site's host sees only its files being downloaded. Your draft, settings and dictionary are kept in this browser.",
    "මෙම අඩවියට පෙනෙන්නේ එහි ගොනු බාගැනීම පමණි. ඔබ ලියූ දේ, සැකසුම් සහ ශබ්දකෝෂය මෙම බ්‍රවුසරයේ සුරැකේ.",
  ],
  api: ["API description", "API විස්තරය"],
  fontLicence: ["Font licence", "අකුරු බලපත්‍රය"],
};
