from contextlib import ExitStack, closing

import pytest

from tests.phones.rooms import Table


@pytest.fixture
def table():
    """Makes tables whose clock moves only when it is told to."""
    with ExitStack() as tables:
        yield lambda *arguments, **options: tables.enter_context(closing(Table(*arguments, **options).stop_the_clock()))
