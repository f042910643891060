"""What Python does for a host that cannot run here."""

import sys
from types import SimpleNamespace

import sheepwidgets as sw

VIEW = "application/vnd.jupyter.widget-view+json"


def test_colab_is_told_how_to_draw_a_simulation_and_gets_no_canvas(monkeypatch):
    colab = SimpleNamespace(
        enable_custom_widget_manager=lambda: None, _widgets=SimpleNamespace(_installed_url="manager.js")
    )
    monkeypatch.setitem(sys.modules, "google.colab.output", colab)
    simulation = sw.Simulation(sw.dice("2d6").total)
    data, metadata = simulation._repr_mimebundle_()
    (scene,) = simulation.children
    assert data[VIEW]["model_id"] == scene.model_id
    assert data["text/plain"] == repr(simulation)
    assert metadata[VIEW] == {"colab": {"custom_widget_manager": {"url": "manager.js"}}}
    assert "is a dot" not in str(scene._frame)
    simulation.close()


def test_two_visitors_of_a_marimo_app_share_no_work(monkeypatch, tmp_path):
    app = SimpleNamespace(running_in_notebook=lambda: True, app_meta=lambda: SimpleNamespace(mode="run"))
    monkeypatch.setitem(sys.modules, "marimo", app)
    monkeypatch.chdir(tmp_path)
    first, second = (sw.Workbook("Quiz") for _ in range(2))
    first.add(sw.Exercise("Why?", None)).answer("Because.")
    assert "Because." not in second.add(sw.Exercise("Why?", None)).svg()
    assert list(tmp_path.iterdir()) == []
