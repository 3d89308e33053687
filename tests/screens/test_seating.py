"""Which phone gets the seat of a name that was typed, and so its card."""

from gm.screens.phones.pages import Pages, Seat
from gm.screens.phones.seating import Screen, Seating
from gm.screens.phones.tokens import Tokens


def table(*players):
    return Pages("en", seats=dict.fromkeys(players, Seat()))


def phones(count, *players):
    seating = Seating(table(*players), Tokens({}), lambda item: True)
    seating.screens.update(screens := [Screen(admitted=True) for _ in range(count)])
    return seating, screens


def test_a_seat_goes_to_the_phone_that_asked_last_and_not_to_those_turned_down():
    seating, screens = phones(30, "Ann")
    assert all(seating.sign_up(screen, "zoe") for screen in screens)
    seating.follow(table("Ann", "Zoé"))
    assert [screen for screen in screens if screen.player] == screens[-1:]

    seating.leave(screens[-1])
    seating.follow(table("Ann", "Zoé"))
    assert not any(screen.player for screen in screens)


def test_a_newcomers_card_never_goes_to_a_namesake_who_has_left():
    seating, (old, new) = phones(2, "Ann", "Tom")
    seating.sit(old, "Tom")
    token = old.outbox[-1]["token"]
    seating.follow(table("Ann"))
    assert not seating.sign_up(new, "Tom") and new.outbox.pop()["why"] == "name_taken"

    seating.screens.remove(old)
    assert seating.sign_up(new, "Tom")
    seating.follow(table("Ann"))
    assert seating.tokens.holder(token) == "Tom"  # until the table agrees
    seating.follow(table("Ann", "Tom"))
    assert new.player == "Tom" and not seating.tokens.holder(token)
