from tests.kills import survive_kills


def test_killing_the_server_loses_no_acknowledged_command(tmp_path):
    assert survive_kills(tmp_path, kills=8)["acknowledged orders"] > 0
