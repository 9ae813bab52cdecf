import pytest

from tests.helpers.server import ALLOWED_ORIGIN, KEY, as_persian, serving


@pytest.fixture(scope="session")
def lenient(with_attributes, tmp_path_factory):
    """A server of two models with attributes, which omits missing ones and allows one origin."""
    persian = as_persian(with_attributes, tmp_path_factory.mktemp("lenient"))
    flags = "--omit_missing_attributes", f"--cors_origins={ALLOWED_ORIGIN}/"
    with serving(with_attributes, persian, *flags, key=KEY) as running:
        yield running
