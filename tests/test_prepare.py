import pytest

from scripts import page, prepare


@pytest.fixture
def rebuilds(tmp_path, monkeypatch):
    """Runs a stand-in build of a stand-in checkout, and says whether it was needed."""
    monkeypatch.setattr(prepare, "STAMPS", tmp_path / "stamps")
    (tmp_path / "web/node_modules").mkdir(parents=True)
    (tmp_path / "web/main.ts").write_text("one")
    built = tmp_path / "built"

    def run(build=lambda: None):
        builds = []

        def action():
            builds.append(built.write_text("site"))
            build()

        prepare.run_if_changed("page", action, page.input_files(tmp_path), lambda: [built])
        return bool(builds)

    assert run()
    return run


def test_a_step_is_skipped_while_its_files_are_the_same(rebuilds, tmp_path):
    (tmp_path / "web/main.ts").write_text("one")
    (tmp_path / "web/node_modules/cache").write_text("not an input")
    assert not rebuilds()


@pytest.mark.parametrize("name", ["web/main.ts", "web/.npmrc", "LICENSE", "built"])
def test_a_changed_or_new_file_repeats_the_step(rebuilds, tmp_path, name):
    (tmp_path / name).write_text("two")
    assert [rebuilds(), rebuilds()] == [True, False]


@pytest.mark.parametrize("name", ["web/main.ts", "built"])
def test_a_deleted_file_repeats_the_step(rebuilds, tmp_path, name):
    (tmp_path / name).unlink()
    assert rebuilds()


def test_a_failed_step_is_repeated_even_if_its_cause_is_undone(rebuilds, tmp_path):
    def fail():
        raise page.BuildError

    (tmp_path / "web/main.ts").write_text("broken")
    with pytest.raises(page.BuildError):
        rebuilds(fail)
    (tmp_path / "web/main.ts").write_text("one")
    assert rebuilds()
