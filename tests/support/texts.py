"""Texts of every kind that the splitter tells apart, and seeded random mixtures of them."""

import random

KEPT = (
    r"""
https://a.example/mage_gama?eka=1#hari | www.mage-gama.lk | magegama.com | Kade.Lk | kade.co.uk/ape/badu
youtu.be/mama | sirasa.tv | potha.shop | ape.gama.online | SINDU.FM | gamana.travel | wada.lk:8080 | t.me/mage
ape-kade.me | kade24.one | localhost:8000/mage | localhost:3000 | 10.0.0.1/mama | nimal.mama@gama.example
@nimal.mama | #mage_rata | #ape-gama-2 | #ලංකාව | u/nimal | /r/lankawa | r/ape_gama-2 | sudu_malli
mage_liyuma.docx | gedara-wada.final.pdf | C:\mage\nama | /home/mama/poth | \\gedara\poth | &amp; | &#x1F60A;
<br> | <br /> | </mage-kotuwa> | <!DOCTYPE html> | [b] | [/url]
<a href="/mage gama" title='ape > rata' target=_blank> | <input disabled name=nama required>
<code>mama yanawa</code> | `mama yanawa` | ``mama yanawa`` | ```mama yanawa``` | {gama} | {{ mage.nama }}
${nama} | {0} | {gana:.2f} | $nama | %s | %(nama)s | %1$s | %nama% | {% if nama %} | <%= nama %> | {\an8} | \n
\r\n | \t | \u0d85 | \textbf{} | 12kg | 3 km | 5 m | 20 W | 21st | 11th | 7:15 p.m. | Rs.400 | 28°C | 98 °F
No 12/3 | no. 7 | 45/B | A/L | o/l | Q&A | B.Sc | covid19 | 4to | 2morrow | 4n | 0ya | 3D | B+ | A- | o+ | AB+
C++ | XL2 | M | (c) | [iv] | b) | J.R. | A. B. | U N P | :P | ;-p | xD | T_T | Straße | привет | தமிழ் | 👩🏽‍🌾
🇱🇰
""".strip()
    .replace("\n", " | ")
    .split(" | ")
)
"""Each holds no word, when it stands between two words."""

SENTENCES = [
    "mama gedara yanawa",
    "mt hospital ekt ynn one",
    "Api heta udeta pansal yanawa. Oyath enawada?",
    "ADA HAWASA WAHINAWA WAGE",
    "mage friendla officeeken awa, bossta kiyanna epa",
    "gedi 3k 4.15ta ewanna, padiya 120k witharai",
    "api.heta.enawa.oyath.enna",
    "niyamaaaai machan ela kiri 😂😂 :P",
    "I don't know why the bus is late today",
    "plz mata call ekak denna, phone eke battery low",
    "Nimal aiya Kurunegala gihin Fathima hambuna",
    "gedara ta yanna kalin kade n paan ganna",
    "ammagedaraawa kiyala apihetayanawa",
    "hozdhayi laxkaawa wEdhya kaLu",
    "ṭikak āwa, ෙහාඳ දවසක් oyata",
    "AI eken CV eka hadala HR ekata yawanna",
    "naan veetukku poren neenga eppo varuveenga",
    "kari kudu tikak ganna, huththo kiyanna epa",
    "fan eka dala light bill eka gewanna",
]

_CHARACTERS = (
    "aaeeiioukgtdnpbmyrlwshzxqAEKMTXZ0123459      ..,!?'’/\\@#:-_<>{}`%&=+()[]\n\t"
    "āṭéİſKß\u0301\u0304ක්\u200d\u200cාத中😀🏽❤\ufe0f🇱\ufffc\xa0\x85\u2028\ufeff\x00\ud83d\udc00"
)
_WORDS = " ".join(SENTENCES).split()
_NUMBERS = ["1", "4", "50", "150", "2.5", "2020", "aurudu 30", "salary eka 80", "dawas 2", "$5", "A3", "100%"]
_ENDINGS = ["k", "K", "ta", "kwth", "n", "th", "km", "gbk", "wenida", "g", "d", " k", "k views", "days", ""]


def random_texts(count, seed=0):
    chance = random.Random(seed)
    makers = [
        *[lambda: chance.choice(_WORDS)] * 4,
        lambda: chance.choice([str.upper, str.title])(chance.choice(_WORDS)),
        lambda: "".join(chance.choices("aaaeiiouukgtdnpbmyrlwsh", k=chance.randint(1, 12))),
        lambda: "".join(chance.choices(_CHARACTERS, k=chance.randint(1, 6))),
        lambda: chance.choice(_NUMBERS) + chance.choice(_ENDINGS),
        lambda: chance.choice(KEPT),
    ]
    for _ in range(count):
        pieces = (
            chance.choice(makers)() + chance.choice([*"     .\n", "", ", "]) for _ in range(chance.randint(0, 12))
        )
        # Two halves of a pair that meet are one character, as they are in JSON and JavaScript.
        yield "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
