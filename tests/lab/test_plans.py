"""Plans as people type them."""

import json

import msgspec
import pytest

from entrepot import BadInput
from entrepot.lab.forecasts.plans import forecast_file

CLEAN = '{"kind": "port", "steps": [{"buy": "trade_goods", "tons": 100}]}'
TOML = 'Kind = "Port"\r\n[[Steps]]\r\nBuy = " Trade Goods"\r\nTons = 100.0\r\n'


@pytest.fixture
def forecast(tmp_path):
    def forecast(content, name="plan.json"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return msgspec.to_builtins(forecast_file(tmp_path / name))

    return forecast


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (CLEAN.encode("utf-8-sig"), "plan.json"),
        (CLEAN.upper().encode("utf-16"), "PLAN.JSON.txt"),
        (CLEAN.replace("trade_goods", "Trade-Goods"), "plan"),
        (TOML, "my plan.toml"),
    ],
    ids=range(4),
)
def test_encoding_language_case_and_spacing_make_no_difference(forecast, content, name):
    assert forecast(content, name) == forecast(CLEAN)
    assert forecast(content, name)["steps"][0]["gross"] == -100 * 2


@pytest.mark.parametrize(
    ("plan", "complaint"),
    [
        ('{"kind": "prot"}', 'kind: there is no forecast called "prot"\n  Did you mean "port"?'),
        ("{}", "kind: this key is missing"),
        ('{"kind": "port", "stpes": []}', 'Did you mean "steps"?'),
        (CLEAN.replace("100", "1.5"), "steps[0].tons: expected a whole number"),
        (CLEAN.replace("trade_goods", "slver"), 'Did you mean "silver"?'),
        ('{"kind": "port", "prices": {"Furs": 1, "furs": 2}}', "given twice"),
        ('{"kind": "port",\n "tax": }', "line 2"),
        ('{"steps": [' + "0," * 20_000 + "0]}", "at most 10,000 entries"),
        ('{"a":' * 100_000, "nested"),
        ("[1]", "object"),
        (" \n", "the file is empty"),
        ('{"kind": "faith", "turns": null}', "but found null"),
        (json.dumps({"kind": "faith", "turns": 1, "rural": dict.fromkeys(range(251), 1)}), "250"),
    ],
    ids=range(13),
)
def test_a_faulty_plan_names_the_file_the_place_and_the_cause(forecast, plan, complaint):
    with pytest.raises(BadInput, match=r"plan\.json: ") as caught:
        forecast(plan)

    assert complaint in str(caught.value)
