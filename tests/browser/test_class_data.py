from playwright.sync_api import expect


def test_a_class_types_tallies_and_opens_a_file(notebook, tmp_path):
    nb = notebook(['import sheepwidgets as sw\npool = sw.ClassData(None, sw.dice("2d6").total)\npool'])
    out = nb.output(0)
    field = out.locator("input[name=results]")
    field.fill("4 31")
    field.press("Enter")
    expect(out).to_contain_text("31 cannot occur")
    expect(field).to_have_value("4 31")
    field.fill("4 11")
    field.press("Enter")
    expect(out).to_contain_text("2 results in 1 group")
    assert not field.input_value().strip()
    out.get_by_label("Add 7: 0 so far").click()
    expect(out).to_contain_text("3 results in 1 group")
    (tmp_path / "rolls.csv").write_bytes("Équipe B\r\n9\r\n".encode("cp1252"))
    out.locator("input[type=file]").set_input_files(tmp_path / "rolls.csv")
    expect(out).to_contain_text("4 results in 2 groups")
    assert nb.run("print(pool.data.groups)") == "{'A': [4, 11, 7], 'Équipe B': [9]}\n"

    out.get_by_label("Group", exact=True).fill("Foxes")
    out.get_by_label("Add 2: 0 so far").click()
    field.fill("3")
    out.get_by_role("button", name="Add", exact=True).dblclick()
    expect(out).to_contain_text("6 results in 3 groups")
    (tmp_path / "rolls.csv").write_text("Hunch,Got\n7,5\n8,6\n")
    out.locator("input[type=file]").set_input_files(tmp_path / "rolls.csv")
    expect(out.get_by_text("Check how to read this sheet")).to_be_in_viewport()
    out.get_by_label("Column A: Results").click()
    out.get_by_role("button", name="Add these 2 results").click()
    expect(out).to_contain_text("8 results in 4 groups")
    assert nb.run("print(*list(pool.data.groups.items())[2:])") == "('Foxes', [2, 3]) ('Got', [5, 6])\n"
