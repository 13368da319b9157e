"""Priority lists."""

from rywal.core.events import Reason
from rywal.core.priorities import Shortlist


def shortlist(*words):
    return Shortlist(words, name=list)


def test_a_rule_narrows_in_order_and_leaves_its_reason():
    words = shortlist("pear", "fig", "plum")

    words.prefer("initial", lambda word: word[0] == "p", letter="p")

    assert words.candidates == ["pear", "plum"]
    assert words.why == [Reason(rule="initial", kept=["pear", "plum"], facts={"letter": "p"})]


def test_a_rule_that_keeps_none_or_all_is_passed_over():
    words = shortlist("pear", "plum")

    words.prefer("none", lambda word: False)
    words.most("all", len)

    assert (words.candidates, words.why) == (["pear", "plum"], [])


def test_an_earlier_rule_outranks_a_later_one_and_ties_pass_on():
    words = shortlist("fig", "pear", "plum", "sloe")

    words.most("longest", len)
    words.prefer("not_p", lambda word: word[0] != "p")

    assert (words.candidates, [reason.rule for reason in words.why]) == (["sloe"], ["longest", "not_p"])


def test_an_empty_list_stays_empty():
    words = shortlist()

    words.most("longest", len)

    assert (words.candidates, words.why) == ([], [])
