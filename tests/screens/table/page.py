"""What a page does with a table, without a browser."""


def send(table, act, value="", data=b""):
    return table.receive({"act": act, "value": str(value), "revision": table.revision}, data)


def settle(table):
    """Ask for steps for as long as the table wants them. Returns how many it took."""
    for steps in range(1000):
        if table.frame()["wait"] is None:
            return steps
        send(table, "advance")
    raise AssertionError("the table never comes to rest")


def elements(data):
    yield data
    for child in data[2:]:
        if isinstance(child, list):
            yield from elements(child)


def text(data):
    return data if isinstance(data, str) else " ".join(map(text, data[2:]))


def offered(table, attribute):
    return {part[1][attribute] for part in elements(table.frame()["scene"]) if attribute in part[1]}
