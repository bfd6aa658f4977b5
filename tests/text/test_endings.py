import itertools

import pytest

from liyanna.tables import read_table
from liyanna.text.endings import read_ending
from liyanna.text.sinhala import is_well_formed

CHAINS = """
k=ක් kwth=ක්වත් KVATH=ක්වත් kd=ක්ද kuth=කුත් kui=කුයි kata=කට kt=කට kin=කින් kk=කක් katawath=කටවත් ath=ත් i=යි
taaa=ට tamai=ටමයි nma=න්ම nm=නම් dhee=දී idn=ඉඳන් idalama=ඉඳලාම wenidata=වෙනිදාට denekuta=දෙනෙකුට nnek=න්නෙක්
ekakwath=එකක්වත් ekenma=එකෙන්ම walatada=වලටද lagenuth=ලාගෙනුත් kenekge=කෙනෙක්ගේ
"""


@pytest.mark.parametrize("pair", CHAINS.split())
def test_chains(pair):
    typed, written = pair.split("=")
    assert read_ending(typed) == written


@pytest.mark.parametrize(
    "typed", ["", "a", "kg", "kkk", "mama", "tata", "wadi", "kwx", "ta ", "ට", "ta" * 5000], ids=len
)
def test_no_letter_is_dropped_to_make_an_ending(typed):
    assert read_ending(typed) is None


def test_a_word_does_not_take_a_numbers_endings():
    assert [read_ending(typed, on_word=True) for typed in ("ya", "na", "weni", "lata")] == [None, None, None, "ලාට"]


def test_every_chain_is_well_formed():
    keys = sorted({spellings.split()[0] for *_, spellings in read_table("ending-chains")})
    read = {read_ending("".join(pair)) for pair in itertools.product(keys, keys, ["", "i", "uth", "en"])} - {None}
    assert len(read) > 500
    assert [ending for ending in read if not is_well_formed(ending)] == []
