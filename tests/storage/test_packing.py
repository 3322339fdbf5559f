import zlib

from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.storage.packing import Packer

RECORDS = [b'"%d":{"tile":%d},' % (id, id * id) for id in range(6000)]
EDITS = st.tuples(st.integers(0, len(RECORDS) - 1), st.binary(max_size=40))


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.lists(EDITS, min_size=1, max_size=4))
def test_each_of_a_series_of_snapshots_unpacks_alone_with_zlib(edits):
    packer, records = Packer(), list(RECORDS)
    for place, record in edits:
        records[place] = record
        snapshot = b"".join(records)

        assert zlib.decompress(packer.pack(snapshot)) == snapshot


def test_nothing_unpacks_to_nothing():
    assert zlib.decompress(Packer().pack(b"")) == b""
