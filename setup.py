"""All else is in pyproject.toml. Setuptools would reuse build/, and install modules that have since been removed."""

from tempfile import TemporaryDirectory

from setuptools import setup

with TemporaryDirectory() as fresh:
    setup(options={"build": {"build_base": fresh}})
