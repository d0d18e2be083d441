import pytest

from support import awkward_model, cli, example, save


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    return save(awkward_model(), tmp_path_factory.mktemp("model") / "awkward.pathwise")


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """With its tests stored, so that each export need not search for them again."""
    path = save(example("checkout"), tmp_path_factory.mktemp("model") / "checkout.pathwise")
    for command in ("table", "paths"):
        cli(command, path, "--store")
    return path
