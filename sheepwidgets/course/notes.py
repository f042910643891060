"""A lesson's opening and ending, and the teacher's notes, around the parts that its source gives."""

from sheepwidgets.course.plan import Plan, Prose


def opening(plan: Plan, number: int) -> Prose:
    def markdown() -> str:
        line = plan.stock("opening", number=number, idea=plan.text("idea"))
        return f"# {plan.text('title')}\n\n{line}"

    return Prose("title", markdown, plan.is_fixed("title", "idea"))


def notes(plan: Plan) -> Prose:
    def markdown() -> str:
        us, england, france = plan.curriculum
        phases = [plan.stock(f"phase.{name}") for name in plan.minutes]
        minutes = list(plan.minutes.values())
        timing = [
            _row(["", *phases, plan.stock("notes.total")]),
            _row(["---"] * (len(phases) + 2)),
            _row([plan.stock("notes.minutes"), *map(str, minutes), str(sum(minutes))]),
        ]
        sections = {
            "aims": plan.text("notes.aims"),
            "curriculum": plan.stock("notes.references", us=us, england=england, france=france),
            "timing": "\n".join(timing),
            "misconceptions": plan.text("notes.misconceptions"),
            "paper": plan.text("notes.paper"),
        }
        parts = [f"### {plan.stock(f'notes.{name}')}\n\n{text.strip()}" for name, text in sections.items()]
        return "\n\n".join([f"## {plan.stock('notes.title')}", plan.stock("notes.use"), *parts])

    return Prose("notes", markdown, plan.is_fixed("notes.aims", "notes.misconceptions", "notes.paper"), True)


def key(plan: Plan) -> str:
    answers = [
        f"#### {number}. {plan.wording(ask, 'text')}\n\n{plan.answer(ask)}"
        for number, ask in plan.questions.items()
    ]
    return "\n\n".join([f"## {plan.stock('notes.key', title=plan.text('title'))}", *answers])


def _row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"
