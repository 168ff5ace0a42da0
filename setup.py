"""All else is in pyproject.toml, which can't add a package outside src/ to those that it finds there."""

from tempfile import TemporaryDirectory

from setuptools import find_packages, setup

# Setuptools would reuse build/, and install modules that have since been removed.
with TemporaryDirectory() as fresh:
    setup(
        packages=[*find_packages("src"), "wordle_desk_words"],
        package_dir={"": "src", "wordle_desk_words": "wordlists"},
        options={"build": {"build_base": fresh}},
    )
