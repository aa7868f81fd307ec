"""`judge deal`."""

import pytest
from harness import ROOT, judge

EXERCISES = [path.parent.name.replace("_", "-") for path in sorted(ROOT.glob("engine/*/*.golden"))]


def deal(exercise, seed):
    return judge("deal", exercise, "--seed", seed, status=0).stdout


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_set_up_plays_in_silence(exercise):
    set_up = deal(exercise, 2**64 - 1)
    assert set_up.endswith("\n")
    assert judge("play", exercise, input=set_up, status=0).stdout == ""


def test_a_seed_is_decimal():
    assert deal("baseball", "042") == deal("baseball", 42) == "secret 817\n"


@pytest.mark.parametrize("seed", ["-1", "+1", "0x10", "1.5", "1e3", "ten", "", 2**64])
def test_a_bad_seed_is_bad_usage(seed):
    done = judge("deal", "baseball", "--seed", seed, status=2)
    assert done.stdout == ""
    assert "--seed" in done.stderr


def test_an_unknown_exercise_lists_the_known_ones():
    assert ", ".join(EXERCISES) in judge("deal", "chess", "--seed", 1, status=2).stderr
