"""A cache is believed only where it is whole and its own."""

from game.storage.cache import CacheFile
from game.storage.folders import cache_folder


def test_the_contents_of_another_cache_are_not_believed():
    one, two = CacheFile("one"), CacheFile("two")
    one.add([1])
    two.add({"two": 2})
    first, second = sorted(cache_folder().iterdir())
    first.write_bytes(first.read_bytes() + second.read_bytes())
    second.write_bytes(first.read_bytes().replace(b"2}", b"3}"))
    assert (list(one.read()), list(two.read())) == ([[1]], [])
