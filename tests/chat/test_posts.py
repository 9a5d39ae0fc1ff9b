from io import BytesIO
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from chatbot.chat.pictures import board
from chatbot.chat.pictures.drawing import draw
from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.key import key_pages
from chatbot.chat.posts.scene import ChatScene
from chatbot.language.catalogue import Catalogue
from chatbot.messages.text import Span, length, plain, split
from chatbot.wording.history import catch_up, history
from chatbot.wording.names import Names
from engine.actions import MarkWord
from engine.board import Identity
from engine.packs import BUILT_IN
from engine.variant import Coverer, Mode
from engine.views import key_view, public_view
from tests.support.games import BOARD, act, new_game, turn

SAY = Catalogue("en", "telegram", buttons=True)


def scene_of(game):
    return ChatScene(SAY, Names(SAY, {}), "table", (), public_view(game))


@pytest.mark.parametrize("mode", [mode for mode in Mode if mode is not Mode.DUET])
@pytest.mark.parametrize("guesses", [(), ("APPLE",), ("APPLE", "ROSE")])
def test_games_that_differ_only_in_their_hidden_key_look_the_same_to_operatives(mode, guesses):
    def seen(key):
        game = turn(new_game(mode, BOARD.but(key=key), cover=Coverer.SPYMASTER), 2, *guesses)
        scene = scene_of(act(game, "bram", MarkWord("ZEBRA")) if game.clue else game)
        return (
            scene.view,
            board_post(scene),
            draw(board_post(scene).picture),
            history(scene),
            catch_up(scene, ["bram"]),
        )

    hidden = [who for word, who in zip(BOARD.words, BOARD.key, strict=True) if word not in guesses]
    Random(0).shuffle(hidden)
    other = tuple(BOARD.identity(word) if word in guesses else hidden.pop() for word in BOARD.words)
    assert other != BOARD.key
    assert seen(other) == seen(BOARD.key)


def test_history_reads_the_same_whether_or_not_a_clue_has_words_left():
    game = turn(turn(new_game(), 3, "APPLE", "ROSE"), None, "JAM")
    assert plain(history(scene_of(game))).splitlines()[1:] == [
        "🔴 hint 3 → APPLE ✓, ROSE ✗ (bystander)",
        "🔵 hint unlimited → JAM ✓",
    ]


@pytest.mark.parametrize("letters", [4, 24])
def test_the_key_in_a_popup_starts_with_the_assassin_and_loses_no_word(letters):
    words = tuple(word.ljust(letters, "X") for word in BOARD.words)
    game = new_game(board=BOARD.but(words=words))
    pages = key_pages(scene_of(game), key_view(game, "cleo"))
    assert pages[0].startswith(f"💀 Assassin: {words[-1]}\n🟦")
    assert all(length((Span(text=page),)) <= 200 for page in pages)
    assert all(word in "".join(pages) for word in words)


@pytest.mark.parametrize("language", BUILT_IN.languages)
def test_every_deck_word_is_large_enough_for_a_phone(language):
    assert min(board.fit(word)[1] for word in BUILT_IN[language].deck) >= 26


def test_identities_differ_in_shape_and_not_only_in_colour():
    def shape(identity):
        view = scene_of(new_game())
        cards = tuple(card.but(word="X", covered=True, identity=identity) for card in view.view.cards)
        image = Image.open(BytesIO(draw(view.picture("", cards)))).convert("L").crop((60, 120, 160, 200))
        ground = image.getpixel((0, 0))
        return bytes(abs(value - ground) > 60 for value in image.tobytes())

    shapes = [shape(identity) for identity in Identity]
    differences = [sum(map(int.__ne__, a, b)) for place, a in enumerate(shapes) for b in shapes[:place]]
    assert min(differences) > 300


@given(st.lists(st.text("ab😀\n", max_size=30)))
def test_split_text_fits_and_loses_nothing(parts):
    text = tuple(Span(text=part) for part in parts)
    pieces = split(text, 10)
    assert all(length(piece) <= 10 for piece in pieces)
    assert "".join(map(plain, pieces)).replace("\n", "") == plain(text).replace("\n", "")


def test_what_is_inserted_is_never_markup():
    assert SAY("left", name="<b>{ $x }\0name\0")[0] == Span(text="<b>{ $x }\0name\0", typed=True)
