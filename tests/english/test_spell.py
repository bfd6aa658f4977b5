import pytest

from liyanna.text.sinhala import is_well_formed


@pytest.mark.parametrize(
    ("english", "sinhala"),
    [
        ("office", "ඔෆිස්"),
        ("Call", "කෝල්"),
        ("PHONE", "ෆෝන්"),
        ("music", "මියුසික්"),
        ("train", "ට්‍රේන්"),
        ("garden", "ගාඩන්"),
        ("tower", "ටවර්"),
        ("café", "කැෆේ"),
        ("don’t", "ඩෝන්ට්"),
        ("whatsapp", "වට්ස්ඇප්"),
        ("bossට", "බොස්ට"),
        ("teacherලා", "ටීචර්ලා"),
        ("office එකට", "ඔෆිස් එකට"),
    ],
)
def test_words_are_spelt_as_sri_lankans_write_them(run, english, sinhala):
    assert run(english, "spell") == sinhala


@pytest.mark.parametrize("word", ["zorblax", "flibbertigibbet", "quexitude", "snapgrid", "aeiouy"])
def test_a_word_in_no_list_is_spelt_too(run, word):
    assert is_well_formed(run(word, "spell"))


def test_an_unlisted_word_follows_english_letter_rules(run):
    assert run("splick", "spell") == "ස්ප්ලික්"
    assert run("snoping", "spell").endswith("පින්")


@pytest.mark.parametrize("english", ["spell", "translate"])
@pytest.mark.parametrize(
    "kept",
    [
        "UNP එක",
        "sms එකක්",
        "tv",
        "NIBM එකට",
        "xkcd",
        "IT අංශය",
        "A එකක්",
        "XVIII",
        "NIC එක",
        "nic එක",
        "EPF ETF",
        "QAB ZOF",
        "SLASSCOM",
        "CVs",
        "MG",
        "gpa එක",
    ],
)
def test_acronyms_and_lone_letters_stay(run, kept, english):
    assert run(kept, english) == kept


def test_shouting_is_not_an_acronym(run):
    assert run("KEEP IT UP", "spell") == run("keep it up", "spell") == "කීප් ඉට් අප්"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("vry gd", "very good"),
        ("plz", "please"),
        ("tnx", "thanks"),
        ("sabcrib", "subscribe"),
        ("goverment", "government"),
        ("hospitl", "hospital"),
        ("beautyful", "beautiful"),
        ("niiiiice", "nice"),
        ("goodjob", "good job"),
        ("PLZ", "please"),
        ("topick", "topic"),
        ("chans", "chance"),
        ("no එක", "number එක"),
        ("4to", "photo"),
        ("4n", "phone"),
        ("2mrw", "tomorrow"),
        ("GR8", "great"),
        ("4give", "forgive"),
    ],
)
@pytest.mark.parametrize("english", ["spell", "translate"])
def test_slips_and_shorthand_give_what_the_word_gives(run, typed, meant, english):
    assert run(typed, english) == run(meant, english)


@pytest.mark.parametrize(
    "word",
    ["zorblax", "pearly", "batten", "papules", "kodak", "sem", "tute", "lec", "brow", "sane", "mime", "gim"],
)
def test_names_and_rare_words_are_not_corrected(modes, word):
    assert modes.reader.read(word).meant == word


@pytest.mark.parametrize(("clipping", "spelt"), [("sem", "සෙම්"), ("uni", "යුනි"), ("pic", "පික්"), ("prac", "ප්‍රැක්")])
def test_a_clipping_is_spelt_as_it_is_said(run, clipping, spelt):
    assert run(clipping, "spell") == spelt


@pytest.mark.parametrize("token", ["5kg", "4g", "4k", "4ms", "2ton", "M8", "1080p", "mp4", "1st", "b12"])
def test_units_and_model_names_stay(run, token):
    assert run(token, "spell") == run(token, "translate") == token
