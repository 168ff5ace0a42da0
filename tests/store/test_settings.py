import pytest
from support import ask, refusal, run


def write(home, data):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_bytes(data)


def test_a_change_is_kept_with_the_users_comments(home):
    write(home, b'# mine\ntheme = "dark"  # for the evening\n')
    assert run("config", "theme", "light").code == run("config", "high-contrast", "on").code == 0
    assert (home / "settings.toml").read_text() == '# mine\ntheme = "light"  # for the evening\nhigh_contrast = true\n'
    assert (run("config", "theme").out, run("config", "high_contrast").out) == ("light\n", "true\n")


@pytest.mark.parametrize(
    ("key", "value", "named"), [("theme", "pink", "dark, light"), ("colour", "x", "theme"), ("lang", "xx", "en")]
)
def test_a_wrong_key_or_value_names_the_choices(home, key, value, named):
    assert named in refusal("config", key, value)["message"]
    assert not home.exists()


def test_each_bad_line_is_named_and_the_rest_stand(home):
    write(home, b'theme = "light"\nmotion = 7\n<<<<<<< HEAD\nshade = true\nmarks = true\nspeak = True\n')
    ran = run("config", "--json")
    assert [ran.json[key] for key in ("theme", "motion", "marks", "speak")] == ["light", True, True, True]
    assert [line.split()[2] for line in ran.err.splitlines()] == ["2", "3", "4", "6"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_works(home, encoding):
    write(home, '# clé\r\ntheme = "Light"\r\n'.encode(encoding))
    assert run("config", "theme") == (0, "light\n", "")
    assert run("config", "marks", "true").err == ""
    assert "# clé" in (home / "settings.toml").read_text("utf-8")


@pytest.mark.parametrize("damage", [b'theme = "light"\n[[[', b"\0\xff\0\0\x81"])
def test_writing_over_a_damaged_file_keeps_a_copy(home, damage):
    write(home, damage)
    assert "settings.damaged-1.toml" in run("config", "marks", "true").err
    assert (home / "settings.damaged-1.toml").read_bytes() == damage
    assert ask("config", "theme")["theme"] == ("light" if b"light" in damage else "dark")
    assert run("config", "marks") == (0, "true\n", "")


def test_the_usual_puzzle_follows_the_settings():
    run("config", "lang", "es")
    assert (ask("guess")["lang"], ask("guess", "--game", "sutom")["lang"]) == ("es", "fr")
    run("config", "game", "nerdle")
    assert (ask("guess")["game"], ask("guess", "--lang", "it")["game"]) == ("nerdle", "wordle")
