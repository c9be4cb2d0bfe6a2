"""Nearly every test makes an app of its own, and each would compile the templates again."""

from unittest.mock import patch

from flask import Flask
from jinja2 import FileSystemBytecodeCache

FOLDER = "TESTS_COMPILED_TEMPLATES"
"""The variable that tells a forked server where they are."""


def compiled_once(folder):
    create = Flask.create_jinja_environment

    def with_cache(app):
        environment = create(app)
        environment.bytecode_cache = FileSystemBytecodeCache(folder)
        return environment

    return patch.object(Flask, "create_jinja_environment", with_cache)
